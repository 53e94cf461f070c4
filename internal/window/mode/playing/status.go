package playing

import (
	"slices"
	"strings"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

// Strip implements [mode.Mode].
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	options := m.env.Settings
	status := Status{Round: m.match.Round, Elapsed: m.match.Elapsed(), advantage: m.match.Advantage(), outcome: m.outcome}
	status.Advanced = options.Advanced && !options.Counters // which have the figures already
	status.namesRecords = options.Advanced || options.Counters
	if m.review != nil {
		status.Judgement = m.review.Judgement()
	}
	strip := status.Strip(words)
	strip.Hidden = !options.StatusStrip
	if m.match.Paused() {
		resume := []ui.Button{{ID: "button.resume", Command: command.Pause}}
		strip.Show(scene.Message{Rank: scene.Reminder, Title: words.Text("strip.paused"), Offers: resume})
	}
	m.hands.AddTo(&strip, words)
	m.addDealerNews(&strip, words)

	m.advice.Way = m.hands.Way()
	if m.showsProofs {
		m.addProofPane(&strip, words)
	}
	switch cell := m.hands.Cursor.Pointed(m.env.Pointer, &m.camera); {
	case m.match.Paused():
	case m.showsProofs:
		m.advice.AddOddsTo(&strip, words, m.env, cell)
	default:
		m.advice.AddTo(&strip, words, m.env, cell, command.Call(func() { m.showsProofs = true }))
	}
	return strip
}

// addProofPane gives hints a pane, which stays until the player closes it.
func (m *Mode) addProofPane(strip *scene.Strip, words *locale.Catalog) {
	const height, earlierSteps = 270, 2
	proof, asks := m.advice.Pane(words, earlierSteps), m.match.Ticking()
	if proof == nil || m.match.Paused() {
		proof = ui.Pane{ui.Text{Text: words.Text("advice.pane"), IsQuiet: true}}
	}
	strip.Pane = slices.Concat(strip.Pane, ui.Pane{ui.Heading(words.Text("keys.hint"))}, proof)
	strip.WidePane, strip.PaneHeight = true, strip.PaneHeight+height
	strip.PaneButtons = [][]ui.Button{{
		{ID: "keys.hint", Command: command.Hint, Disabled: !asks},
		{ID: "button.close", Command: command.Call(func() { m.showsProofs = false })},
	}}
}

func (m *Mode) addDealerNews(strip *scene.Strip, words *locale.Catalog) {
	switch news := words.Say(m.match.News); {
	case m.env.Slow && m.match.Dealing():
		cancel := []ui.Button{{ID: "button.cancel", Command: command.Back}}
		strip.Show(scene.Message{Rank: scene.Answer, Text: words.Say(deal.Searching(m.match.Recording.RuleSet)), Offers: cancel})
	case m.env.Slow && m.match.Waiting():
		strip.Say(scene.Answer, words.Text("advice.thinking"))
	case !m.match.Game.State().Over():
		strip.Say(scene.Answer, news)
	case news != "": // what became of the last guess is the thing to say of the result
		strip.Message.Text = news
	}
}

// Status is what the strip says of a game being played.
type Status struct {
	Round     *play.Round
	Elapsed   time.Duration
	Advanced  bool              // the player has asked for 3BV and its kin
	Judgement *review.Judgement // of a loss, once known

	advantage    match.Advantage
	namesRecords bool // those in advanced figures too
	outcome
}

// Strip gives the edition's buttons, and its tip or the game's result.
func (s Status) Strip(words *locale.Catalog) scene.Strip {
	strip := scene.Strip{Buttons: s.buttons()}
	if s.Round.Edition.SidePanel {
		strip.Pane = s.panel(words)
	}
	if s.Round.Game.State().Over() {
		strip.Show(s.result(words))
	} else {
		strip.Show(s.progress(words))
	}
	return strip
}

func (s Status) progress(words *locale.Catalog) scene.Message {
	e, game, rec := s.Round.Edition, s.Round.Game, s.Round.Recording
	m := scene.Message{Rank: scene.Status, Title: words.Text(e.MinesLeft, game.MinesLeft())}
	switch level, tags := game.Level(), caption.Departures(words, rec.RuleSet); {
	case game.Opened() == level.Size.X*level.Size.Y-level.Mines:
		m.Text = words.Text("strip.needs_flags")
	case rec.Practice:
		m.Text = words.Text("strip.practice")
	case e.Opening != "" && game.State() == minefield.Ready:
		m.Text = words.Text(e.Opening)
	case len(tags) > 0:
		m.Text = words.Text("strip.rules", strings.Join(tags, " · "))
	case !game.Rules().NoFlags:
		m.Text, m.IsError = words.Text(e.Tip), true // for its red
	}
	return m
}
