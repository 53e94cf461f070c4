package options

import (
	"strings"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/minefield"
)

// gamePage has the rules of the next game, and the player's name.
type gamePage struct {
	draft          *settings.Settings
	name, bv3Range ui.Field
}

func newGamePage(draft *settings.Settings) *gamePage {
	return &gamePage{draft, ui.NewField(draft.Name, settings.MaxName), ui.NewField(draft.Range.String(), 20)}
}

// noGuess is a choice of boards.
type noGuess struct {
	on    bool
	grade edition.Grade
}

func noGuessName(words *locale.Catalog, n noGuess) string {
	switch {
	case !n.on:
		return words.Text("options.off")
	case n.grade == "":
		return words.Text("options.any_grade")
	}
	return caption.Grade(words, n.grade)
}

func firstClickName(words *locale.Catalog, rule minefield.FirstClick) string {
	if rule == minefield.Opening {
		return words.Text("options.first_opening")
	}
	return words.Text("options.first_safe")
}

func restartName(words *locale.Catalog, percent int) string {
	switch percent {
	case 0:
		return words.Text("options.restart_never")
	case 100:
		return words.Text("options.restart_always")
	}
	return words.Text("options.restart_under", percent)
}

func (p *gamePage) Run(u *ui.Context, f *ui.Flow) {
	s := p.draft
	boards, all := noGuess{s.NoGuess, s.RuleSet().Grade}, []noGuess{{}, {on: true}}
	for _, grade := range edition.Grades() {
		all = append(all, noGuess{true, grade})
	}
	if choose(u, f, "options.no_guess", &boards, all, noGuessName) {
		s.NoGuess, s.Grade = boards.on, boards.grade
	}
	note(u, f, labelWidth, "options.no_guess_note")
	choose(u, f, "options.first_click", &s.FirstClick, []minefield.FirstClick{minefield.Safe, minefield.Opening}, firstClickName)
	u.Field("options.range", labelled(u, f, "options.range"), &p.bv3Range)
	note(u, f, labelWidth, "options.range_note")
	choose(u, f, "options.restart", &s.RestartUnder, []int{0, 10, 25, 50, 75, 100}, restartName)

	house := edition.RuleSet{Edition: s.Edition}.Row()
	tick(u, f, "options.forgive", &s.Forgive)
	if house.OffersNoFlags() {
		tick(u, f, "options.no_flags", &s.NoFlags)
	}
	if house.AskToAbandon {
		u.Forced("options.ask", f.Take(ui.ChoiceHeight))
	} else {
		tick(u, f, "options.ask", &s.AskToAbandon)
	}
	rule(u, f)
	u.Field("options.name", labelled(u, f, "options.name"), &p.name)
}

func (p *gamePage) Reset() {
	s, usual := p.draft, settings.Default()
	s.NoGuess, s.Grade, s.FirstClick = usual.NoGuess, usual.Grade, usual.FirstClick
	s.Forgive, s.NoFlags, s.AskToAbandon, s.RestartUnder = usual.Forgive, usual.NoFlags, usual.AskToAbandon, usual.RestartUnder
	p.bv3Range.Set(usual.Range.String())
}

func (p *gamePage) read(u *ui.Context) (err error) {
	p.draft.Name, p.draft.Range = strings.TrimSpace(p.name.String()), edition.BV3Range{}
	if text := p.bv3Range.Figures(); text != "" {
		p.draft.Range, err = edition.ParseBV3Range(text)
	}
	if err != nil {
		u.Refuse("options.range", &p.bv3Range)
	}
	return err
}
