package watching

import (
	"slices"
	"strings"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
)

// paneHeight holds a verdict with its proof, under the list or over the graph.
const paneHeight = 400

// Still gives the picture and the strip of a replay that is paused at a time.
func Still(rec *replay.Recording, at time.Duration, words *locale.Catalog) (board.Picture, scene.Strip) {
	m := New(&mode.Env{Settings: &settings.Settings{Advanced: true}}, rec)
	m.Seek(at)
	return m.Picture(nil), m.Strip(words)
}

// Strip implements [mode.Mode]. The pane says what happened and why before any figure.
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	strip := scene.Strip{Pane: m.account(words), WidePane: true, PaneHeight: paneHeight}
	again := ui.Button{ID: "button.try_again", Command: command.TryAgain, Disabled: m.Game.State().Over()}
	board := ui.Button{ID: "button.play_board", Command: command.SameBoard}
	if m.brief {
		if again.Disabled {
			again = board
		}
		watch := ui.Button{ID: "button.watch", Command: command.Call(m.watchFromStart)}
		strip.PaneButtons = [][]ui.Button{{again}, {watch, {ID: "button.close", Command: command.Back}}}
		return strip
	}
	strip.Transport = m.controls(m.ticks())
	if m.graph == nil && m.env.Run != nil { // the graph takes its room, and a still has no review
		strip.Pane = slices.Insert(strip.Pane, 0, m.notableMoves(words))
	}
	if figures := m.figures(words); len(figures) > 0 {
		strip.Pane = append(strip.Pane, ui.Rule{}, ui.Running{Part: ui.Text{Text: strings.Join(figures, "\n")}})
	}
	if m.graph != nil {
		strip.Pane = append(strip.Pane, ui.Timeline{ID: "pace.title", Chart: m.graph, At: m.At(), Seeks: true})
	}
	strip.PaneButtons = append(m.techniqueButtons(),
		[]ui.Button{board, {ID: "button.race", Command: command.Race, Disabled: !m.isRaceable()}}, []ui.Button{again})
	return strip
}

func (m *Mode) watchFromStart() {
	m.brief = false
	m.leaveMark()
	m.Seek(0)
	m.Play()
}

// account says what happened and why, with any advice that was asked for.
func (m *Mode) account(words *locale.Catalog) ui.Pane {
	pane := m.reviewPane(words)
	if m.env.Slow && m.reviewBusy() {
		pane.Say(words.Text("advice.thinking"))
	}
	return slices.Concat(pane, m.advice.Pane(words, 0), m.advice.OddsPane(words, m.env, m.camera.CellAt(m.env.Pointer)))
}

// figures gives those of the moment, but none that the counters have.
func (m *Mode) figures(words *locale.Catalog) (lines []string) {
	if player := m.Recording.Player; player != "" {
		lines = append(lines, words.Text("replay.player", player))
	}
	options, r := m.env.Settings, m.Result()
	if !options.Counters {
		lines = append(lines, words.Text("replay.time", r.Time.Seconds(), m.Length().Seconds()))
	}
	if !options.Counters && options.Advanced {
		lines = append(lines,
			words.Text("replay.speed", r.Solved, r.BV3, r.Speed()), words.Text("replay.clicks", r.Clicks.Left, r.Clicks.Right, r.Clicks.Chord))
	}
	if m.showsNeedless() {
		lines = append(lines, m.legend(words, m.Fed())...)
	}
	return lines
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
