package app

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/sizing"
	"minesweeper/minefield"
)

// monkey uses a window at random.
type monkey struct {
	*window
	rng     *rand.Rand
	folder  string
	strokes []input.Stroke
	played  map[*match.Match]bool
	met     map[string]bool // the modes and dialogs that it has been in
}

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

func newMonkey(w *window, seed uint64, met map[string]bool) *monkey {
	m := &monkey{window: w, rng: fixture.Rand(seed), played: map[*match.Match]bool{}, met: met, folder: w.folder.Path()}
	keys := command.DefaultKeys()
	for _, c := range slices.Sorted(maps.Keys(keys)) {
		m.strokes = append(m.strokes, keys[c]...)
	}
	for _, key := range []string{"Esc", "Esc", "F10", "Tab", "Enter", "Backspace", "Delete", "Home", "End", "A", "T", "D", "9"} {
		m.strokes = append(m.strokes, input.Stroke{Key: key})
	}
	return m
}

// mouseSomewhere mostly uses the window that has the keyboard.
func (m *monkey) mouseSomewhere(kinds ...input.Kind) {
	in, size := pick(m.rng, m.front, m.front, m.front, nil), m.sizer.Actual()
	if in != nil {
		size = in.size
	}
	m.mouseIn(in, image.Pt(m.rng.IntN(size.X+20)-10, m.rng.IntN(size.Y+20)-10), kinds...)
}

// stance is all that may change the size of the game's window.
type stance struct {
	sizes     [3]int // that the player has named
	edition   string
	cells     image.Point
	mines     int // the digits of their count
	strip     bool
	mode      mode.Mode
	pane      [2]int
	maximised bool
}

func (m *monkey) stance() stance {
	s, strip, level := m.settings, m.scene.Strip, m.picture().Cells.Level()
	now := stance{
		sizes: [...]int{s.Scale, s.Cell, int(s.TextSize)}, edition: m.top().Surroundings().Edition.Name, cells: level.Size,
		mines: max(len(fmt.Sprint(level.Mines)), 3), strip: s.StatusStrip || s.FlagButton, maximised: m.sizer.Maximised(),
	}
	if strip.Pane != nil {
		now.mode, now.pane = m.top(), [...]int{1 + strip.PaneHeight, len(s.CounterRows)}
	}
	return now
}

// act takes one step. Unless that chooses a size, an edition, a board or a pane, the window must hold still.
func (m *monkey) act() {
	before, size, resizes := m.stance(), m.sizer.Actual(), false
	switch n := m.rng.IntN(100); {
	case n < 5:
		m.pickFromAMenu()
	case n < 7:
		m.playOn()
	case n < 20:
		m.mouseSomewhere(input.LeftDown, input.LeftUp)
	case n < 45 && len(m.texts) > 0:
		m.clickText(pick(m.rng, m.texts...))
	case n < 55:
		m.mouseSomewhere(input.Kind(1 + m.rng.IntN(6)))
	case n < 85:
		stroke := pick(m.rng, m.strokes...)
		resizes = stroke.Key == "0" // it gives up a size that the player has dragged the window to
		m.key(stroke)
	case n < 88:
		m.surfaceOf(m.front).Wheel(m.rng.NormFloat64(), 3*m.rng.NormFloat64(), pick(m.rng, 0, input.Ctrl, input.Shift))
	case n < 90:
		resizes = true
		m.Resized(image.Pt(1+m.rng.IntN(1200), 1+m.rng.IntN(900)))
	case n < 91:
		pick(m.rng, m.SetMaximised, m.SetMinimised)(m.rng.IntN(3) == 0)
	case n < 92:
		m.Pointer(input.Event{Kind: input.Cancel, At: m.now})
	case n < 93:
		m.Drop([]string{pick(m.rng, "game.evf", "missing.txt", ".")})
	case n < 96:
		m.holdJobs = m.rng.IntN(3) == 0
		m.jobs.Step()
	default:
		m.wait(time.Duration(m.rng.IntN(700)) * time.Millisecond)
	}
	m.turn()
	if !resizes && m.stance() == before && m.sizer.Actual() != size {
		m.t.Fatalf("the window went from %v to %v, and reads %q", size, m.sizer.Actual(), m.reading())
	}
	m.played[m.game()] = true
	m.met[fmt.Sprintf("%T", m.top())], m.met[fmt.Sprint("menu ", m.menu.IsOpen())] = true, true
	if d := m.front; d != nil {
		m.met[fmt.Sprintf("%T", d.content)] = true
		// A file dialog that has left the test's folder could save anywhere.
		if files, ok := d.content.(*dialog.Files); ok && files.Folder() != m.folder {
			m.do(dialog.CloseAll{})
		}
	}
}

// pickFromAMenu reaches the items that random clicks would take too long to find.
func (m *monkey) pickFromAMenu() {
	var commands []command.Command
	var gather func([]ui.Item)
	gather = func(items []ui.Item) {
		for _, it := range items {
			if gather(it.Submenu); it.Command != nil && !it.Disabled {
				commands = append(commands, it.Command)
			}
		}
	}
	titles := scene.MenuTitles()
	for index := range titles[:] {
		gather(m.menuItems(index))
	}
	if m.modal() == nil {
		m.bringForward(nil)
		m.menu.Close()
		m.do(pick(m.rng, commands...))
		m.update()
	}
}

// playOn wins games, which unlocks what only a win offers.
func (m *monkey) playOn() {
	game := m.game()
	if small := game.Game.Level().Mines < 50; small && game.Ticking() && m.modal() == nil {
		for _, cell := range m.cells(false) {
			game.Handle(input.Event{Kind: input.DirectOpen, At: m.now, Pos: game.Recording.Centre(cell)})
		}
		m.update()
	}
}

func (m *monkey) key(s input.Stroke) {
	key := input.Key{Position: s.Key, Mods: s.Mods}
	to := m.surfaceOf(m.front)
	to.Key(key, Press)
	if len(s.Key) == 1 && s.Mods == 0 {
		to.Type(rune(s.Key[0]))
	}
	if m.rng.IntN(10) > 0 {
		to.Key(key, Release)
	}
}

func TestThousandsOfRandomEventsLeaveAWindowThatWorksAndEveryRecord(t *testing.T) {
	met := map[string]bool{}
	for seed := range uint64(16) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Chdir(filepath.Dir(saved(t, "game.evf", shortWin())))
			t.Setenv("HOME", t.TempDir()) // where the file dialog's places lead
			room := [...]image.Point{{1272, 760}, {632, 440}, {1016, 560}}[seed%3]
			options := launch.Options{Cell: [...]int{0, 13, 23, 37}[seed%4]}
			m := newMonkey(startOn(t, sizing.Display{Room: room, ContentScale: 1}, options), seed, met)
			m.mayClip = true
			if seed >= 12 {
				m.listening()
			}
			for range 1000 {
				m.act()
			}

			m.holdJobs = false
			m.turn()
			m.Pointer(input.Event{Kind: input.Cancel, At: m.now})
			m.keys("Esc Esc Esc Esc")
			for m.modal() != nil {
				m.keys("Esc")
			}
			m.closeIf(func(*Dialog) bool { return true })
			m.turn()
			if m.do(mode.Return{}); len(m.dialogs) > 0 { // the editor asks
				m.keys("N")
			}
			m.settings.Level, m.settings.Edition, m.settings.NoGuess = "9x9/10", "classic", false
			m.settings.TapFlags, m.settings.StatusStrip = false, true
			m.settings.AskToAbandon, m.settings.NoFlags, m.settings.Range = false, false, edition.BV3Range{}
			if m.do(command.NewGame); len(m.dialogs) > 0 { // the edition asks
				m.keys("Y")
			}
			m.SetMaximised(false)
			m.SetMinimised(false)
			m.keys("0")
			m.win(time.Second)

			begun := 1
			for g := range m.played {
				if g.Game.State() != minefield.Ready {
					begun++
				}
			}
			imported := func(r stats.Record) bool { return r.Imported } // the folder has a replay
			if got := len(slices.DeleteFunc(m.records(), imported)); got != begun {
				t.Errorf("%d records of %d games", got, begun)
			}
		})
	}
	for _, mode := range []string{
		"*playing.Mode", "*watching.Mode", "*editing.Mode", "*training.Lessons", "*training.Drills", "menu true",
		"*options.Dialog", "*imports.report", "*dialog.SaveEdits",
		"*daily.calendar", "*training.lessonList", "*training.drillList",
		"dialog.About", "dialog.Ask", "*library.BestTimes", "*dialog.Custom",
		"*dialog.Files", "*dialog.Help", "*library.Library",
	} {
		if !met[mode] {
			t.Errorf("the events never reached %s", mode)
		}
	}
}
