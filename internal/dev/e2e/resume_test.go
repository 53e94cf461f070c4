//go:build linux

package e2e

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/stats"
)

// unpause checks that a resumed game's board is hidden, and goes on with it.
func (g *game) unpause() {
	g.t.Helper()
	if got := g.board(8, 1); strings.TrimSpace(got) != "" {
		g.t.Fatalf("the board begins %q, and should be paused", got)
	}
	g.keys("p")
	want(g.t, "a hidden cell", func() bool { return strings.Contains(g.board(8, 1), " ") }, false)
}

func TestAGameGoesOnAfterEachWayOfQuitting(t *testing.T) {
	for name, quit := range map[string]func(*game){
		"Ctrl+Q":  func(g *game) { g.keys("ctrl+q") },
		"SIGTERM": func(g *game) { g.process.Signal(syscall.SIGTERM) },
		"close button": func(g *game) {
			g.send(g.window, g.window, "WM_PROTOCOLS", [5]uint32{uint32(g.Atom("WM_DELETE_WINDOW"))})
		},
	} {
		t.Run(name, func(t *testing.T) {
			g := newDesk(t).begun()
			g.click(left, 0, 0)
			g.wantBoard("1##10000", "#2110000", "#1000000")
			quit(g)
			g.wantCleanExit()
			g.wantHistory()

			g = g.start()
			g.unpause()
			g.wantBoard("1##10000", "#2110000", "#1000000")
			g.click(left, 1, 0)
			g.click(left, 0, 2)
			g.wantWon()
		})
	}
}

// The top row is opened from left to right, one cell a click, so its picture tells how far a game got.
func TestAGameSurvivesKillsAtRandomMoments(t *testing.T) {
	const columns = 16
	d, rng := newDesk(t), fixture.Rand(1)
	g := d.start(d.boardFile(strings.Repeat(".", columns), strings.Repeat("*", columns)))
	g.click(left, 0, 0)
	d.wantSaved(1)

	opened := 1
	for range 5 {
		clicked := opened + 1 + rng.IntN(2)
		for x := opened; x < clicked; x++ {
			g.click(left, x, 0)
		}
		time.Sleep(time.Duration(rng.IntN(700)) * time.Millisecond) // before, during or after a save
		saved := play.Finish(d.saved()[0]).Game.Opened()
		g.process.Signal(os.Kill)
		g.process.Wait()

		g = d.start()
		g.unpause()
		least := max(opened, saved)
		if opened = len(strings.TrimRight(g.board(columns, 1), "#")); opened < least || opened > clicked {
			t.Fatalf("%d cells are open, want from %d to %d", opened, least, clicked)
		}
		g.wantBoard("2"+strings.Repeat("3", opened-1)+strings.Repeat("#", columns-opened), strings.Repeat("#", columns))
	}
	for x := opened; x < columns; x++ {
		g.click(left, x, 0)
	}
	g.wantFace(skin.Cool)
	if r := d.wantHistory(stats.Won)[0]; r.Left != columns {
		t.Errorf("the record has %d left clicks, want %d", r.Left, columns)
	}
	d.wantSaved(0)
}

func TestTwoWindowsNeverTakeEachOthersGame(t *testing.T) {
	d := newDesk(t)
	first := d.begun()
	d.wantSaved(1)
	d.xdotool("windowmove %d 600 0", first.window.ID)

	second := d.start()
	second.wantBoard(covered(9, 9)...)
	second.quit()
	second = d.start(d.boardFile(".*......", "........"))
	second.click(left, 0, 0)
	d.wantSaved(2)

	// The second's game is the newer one, but only the first's is free.
	first.process.Signal(os.Kill)
	first.process.Wait()
	d.xdotool("windowmove %d 600 0", second.window.ID)
	third := d.start()
	third.unpause()
	third.wantBegun()
	third.keys("n")
	d.wantHistory(stats.Abandoned)
	third.quit()

	second.click(right, 1, 0)
	second.wantBoard("1F######", "########")
	second.process.Stop()
	last := d.start()
	last.unpause()
	last.wantBoard("1F######", "########")
}
