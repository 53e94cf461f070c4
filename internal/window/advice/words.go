package advice

import (
	"image"
	"strings"

	"github.com/rivo/uniseg"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
)

// fewSteps is the most that a proof can have and still be easy to follow in the strip.
const fewSteps = 3

// AddTo shows the hint in a strip, in steps that fit it, and else the odds of a cell, which may be off
// the board. more, unless it is nil, is offered with a proof that needs more room.
func (a *Advisor) AddTo(strip *scene.Strip, words *locale.Catalog, env *mode.Env, cell image.Point, more command.Command) {
	a.AddOddsTo(strip, words, env, cell)
	if a.hint == nil {
		return
	}
	widest := scene.Message{Offers: []ui.Button{{Label: words.Text("advice.next", 10, 10)}}, More: command.Hint}
	fits := func(text string) bool {
		widest.Text = text
		return env.Fits(widest)
	}
	m, step, steps := scene.Message{Rank: scene.Advice}, 0, 0
	for page := range a.hint.Pages {
		// A screen reader says the whole of a message, whatever fits.
		parts := cut(a.pageText(words, page), func(text string) bool { return env.ByEar || fits(text) })
		if page == a.page {
			a.parts, a.part = len(parts), min(a.part, len(parts)-1)
			m.Text, step = parts[a.part], steps+a.part+1
		}
		steps += len(parts)
	}
	if step < steps {
		m.Offers = []ui.Button{{ID: "advice.next", Label: words.Text("advice.next", step, steps), Command: command.Hint}}
	}
	if steps > fewSteps || !fits(m.Text) {
		m.More = more
	}
	strip.Show(m)
}

// AddOddsTo is [Advisor.AddTo] while the hint is in a pane.
func (a *Advisor) AddOddsTo(strip *scene.Strip, words *locale.Catalog, env *mode.Env, cell image.Point) {
	strip.Say(scene.Reminder, a.oddsText(words, env, cell))
}

// cut parts a text between its sentences, into as few pieces as fit.
func cut(text string, fits func(string) bool) (parts []string) {
	part := ""
	for state := -1; text != ""; {
		var sentence string
		sentence, text, state = uniseg.FirstSentenceInString(text, state)
		if part != "" && !fits(part+sentence) {
			parts, part = append(parts, strings.TrimSpace(part)), ""
		}
		part += sentence
	}
	return append(parts, strings.TrimSpace(part))
}

func (a *Advisor) pageText(words *locale.Catalog, index int) string {
	page, isLast := a.hint.Pages[index], index+1 == len(a.hint.Pages)
	switch {
	case isLast && hasTasks(page) && !hasTasks(a.undone(page)):
		return words.Text("advice.still_marked")
	case a.Plays:
		return words.Say(page.Told(a.Way))
	}
	return words.Say(page.Message())
}

// Pane gives the hint's page whole, after some of those before it, and a link to the next.
func (a *Advisor) Pane(words *locale.Catalog, earlier int) (pane ui.Pane) {
	if a.hint == nil {
		return nil
	}
	a.part, a.parts = 0, 0
	for _, page := range a.hint.Pages[max(a.page-earlier, 0):a.page] {
		pane = append(pane, ui.Text{Text: words.Say(page.Message()), IsQuiet: true})
	}
	pane.Say(a.pageText(words, a.page))
	if pages := len(a.hint.Pages); a.page+1 < pages {
		pane = append(pane, ui.Link{ID: "advice.next_step", Label: words.Text("advice.next_step", a.page+2, pages), Command: command.Hint, Announced: true})
	}
	return pane
}

// OddsPane gives what there is to say of the odds of a cell.
func (a *Advisor) OddsPane(words *locale.Catalog, env *mode.Env, cell image.Point) (pane ui.Pane) {
	pane.Say(a.oddsText(words, env, cell))
	return pane
}

func (a *Advisor) oddsText(words *locale.Catalog, env *mode.Env, cell image.Point) string {
	if env.ByEar { // each cell says its own risk
		cell = image.Pt(-1, -1)
	}
	switch {
	case a.supposes():
		return ""
	case env.Slow && a.Busy():
		return words.Text("advice.thinking")
	}
	return words.Say(a.oddsMessage(cell))
}
