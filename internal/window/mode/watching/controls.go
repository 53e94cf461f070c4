package watching

import (
	"strings"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
)

// Still gives the picture and the strip of a replay that is paused at a time.
func Still(rec *replay.Recording, at time.Duration, words *locale.Catalog) (board.Picture, scene.Strip) {
	m := New(&mode.Env{}, rec)
	m.Seek(at)
	strip := m.strip(words, nil)
	strip.Reserved = true
	return m.Picture(nil), strip
}

// Strip implements [mode.Mode].
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	advice := m.advice.Say(words, m.camera.CellAt(m.env.Pointer), m.env.Slow)
	if m.env.Slow && m.reviewBusy() {
		advice = append([]string{words.Text("advice.thinking")}, advice...)
	}
	strip := m.strip(words, advice)
	strip.Reserved = m.env.Settings.StatusStrip
	if m.graph != nil {
		graph := ui.Timeline{ID: "pace.title", Chart: m.graph, At: m.At(), Seeks: true}
		strip.Pane = append(strip.Pane, ui.Heading(words.Text("pace.title")), graph)
	}
	return strip
}

// strip gives the transport, and a pane that says what happened and why before any figure.
func (m *Mode) strip(words *locale.Catalog, advice []string) scene.Strip {
	return scene.Strip{
		Transport: m.controls(m.ticks()),
		Pane:      m.summary(words, advice), WidePane: true,
		PaneButtons: [][]ui.Button{
			{
				{ID: "button.review", Command: command.Review},
				{ID: "button.odds", Command: command.Odds, Latched: m.advice.ShowsOdds()},
				{ID: "button.heat", Command: command.Heat, Latched: m.showsHeat},
			},
			m.techniqueButtons(),
			{{ID: "button.play_board", Command: command.SameBoard}, {ID: "button.try_again", Command: command.TryAgain}},
		},
	}
}

// summary says what happened, then why, with any advice that was asked for, and then the figures of the moment.
func (m *Mode) summary(words *locale.Catalog, advice []string) ui.Pane {
	messages := m.reviewText()
	if len(messages) == 0 && m.played != nil {
		messages = []locale.Message{m.found}
	} else if len(messages) == 0 {
		messages = []locale.Message{locale.M("replay.title")}
	}
	pane := ui.Pane{ui.Heading(words.Say(messages[0]))}
	for _, message := range messages[1:] {
		pane.Say(words.Say(message))
	}
	pane.Say(advice...)

	var figures []string
	if player := m.Recording.Player; player != "" {
		figures = append(figures, words.Text("replay.player", player))
	}
	r := m.Result()
	figures = append(figures,
		words.Text("replay.time", r.Time.Seconds(), m.Length().Seconds()),
		words.Text("replay.speed", r.Solved, r.BV3, r.Speed()),
		words.Text("replay.clicks", r.Clicks.Left, r.Clicks.Right, r.Clicks.Chord),
	)
	if len(m.wasted) > 0 && !m.hidesWaste { // it explains the crosses
		figures = append(figures, words.Text("replay.wasted", len(m.wastedSoFar())))
	}
	return append(pane, ui.Rule{}, ui.Text{Text: strings.Join(figures, "\n")})
}

func (m *Mode) ticks() (ticks []scene.Tick) {
	if m.report == nil {
		return nil
	}
	kinds := [...]scene.TickKind{
		review.Hesitation: scene.Hesitation, review.Forced: scene.ForcedGuess,
		review.Needless: scene.NeedlessGuess, review.FatalMove: scene.FatalMove,
	}
	for _, each := range m.report.Highlights {
		ticks = append(ticks, scene.Tick{At: m.TimeOf(each.Event), Kind: kinds[each.Kind]})
	}
	return ticks
}
