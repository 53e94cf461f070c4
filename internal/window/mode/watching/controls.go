package watching

import (
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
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
		strip.AddPane(m.runGraph)
	}
	return strip
}

// strip gives the transport, and a pane that says what happened and why before any figure.
func (m *Mode) strip(words *locale.Catalog, advice []string) scene.Strip {
	return scene.Strip{
		Transport: m.controls(m.ticks()),
		Pane:      m.summary(words, advice).run, WidePane: true,
		PaneButtons: [][]scene.Button{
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
