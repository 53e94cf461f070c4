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
	m.goTo(at)
	strip := m.controls(words, nil)
	strip.Reserved = true
	return m.Picture(nil), strip
}

// Strip implements [mode.Mode].
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	advice := m.advice.Messages(m.camera.CellAt(m.env.Pointer), m.env.Slow)
	if m.env.Slow && m.reviewBusy() {
		advice = append([]locale.Message{locale.M("advice.thinking")}, advice...)
	}
	strip := m.controls(words, advice)
	strip.Reserved = m.env.Settings.StatusStrip
	m.addFigures(&strip, words)
	return strip
}

// controls gives the transport, and a pane that says what happened and why before any figure.
func (m *Mode) controls(words *locale.Catalog, advice []locale.Message) scene.Strip {
	return scene.Strip{
		Transport: &scene.Transport{At: m.At(), Length: m.Final().Time, Playing: m.playing, Speed: m.speedText(), Ticks: m.ticks()},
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
