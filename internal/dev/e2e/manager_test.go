//go:build linux

package e2e

import (
	"image"
	"slices"
	"strings"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/game/format"
	"minesweeper/internal/store/stats"
)

func (g *game) size() image.Point     { return g.window.Bounds().Size() }
func (g *game) position() image.Point { return g.window.Bounds().Min }

func (g *game) toggleMaximised() {
	const toggle = 2
	g.send(g.Root, g.window, "_NET_WM_STATE", [5]uint32{
		toggle, uint32(g.Atom("_NET_WM_STATE_MAXIMIZED_HORZ")), uint32(g.Atom("_NET_WM_STATE_MAXIMIZED_VERT")),
	})
}

func (g *game) wantCornerOpen() {
	g.t.Helper()
	want(g.t, "the corner is open", func() bool { return strings.ContainsAny(g.board(1, 1), "0123") }, true)
}

func TestMinimisingPausesAndUnranks(t *testing.T) {
	d := newManagedDesk(t)
	g := d.start("--level", "expert")
	g.click(left, 0, 0)
	g.wantCornerOpen()
	g.keys("n")
	if !d.wantHistory(stats.Abandoned)[0].Ranked {
		t.Fatal("a game is unranked before any minimising")
	}

	g.click(left, 0, 0)
	g.wantCornerOpen()
	d.xdotool("windowminimize %d", g.window.ID)
	want(t, "the window shows", g.window.Shown, false)
	// A pause lets go of the buttons, which is all that the outside sees of it until it ends.
	want(t, "the game is saved as paused", func() bool {
		games := d.saved()
		return len(games) == 1 && slices.ContainsFunc(games[0].Events, func(e input.Event) bool { return e.Kind == input.Cancel })
	}, true)
	d.xdotool("windowactivate %d", g.window.ID)
	g.wantFocus()
	g.wantCornerOpen()
	g.keys("n")

	record := d.wantHistory(stats.Abandoned, stats.Abandoned)[1]
	rec, err := format.Open(record.Replay)
	d.Check(err)
	if record.Ranked || len(rec.Pauses) != 1 {
		t.Errorf("ranked is %t, with the pauses %v; want unranked, with one", record.Ranked, rec.Pauses)
	}
}

func TestTheWindowKeepsItsPositionWithoutCreeping(t *testing.T) {
	d := newManagedDesk(t)
	g := d.start()
	d.xdotool("windowmove %d 100 150", g.window.ID)
	want(t, "the window has moved", func() bool { return g.position().In(image.Rect(100, 150, 120, 200)) }, true)
	at := g.position()
	for range 2 {
		g.quit()
		g = d.start()
		want(t, "the position", g.position, at)
	}
	for _, key := range []string{"2", "1"} {
		before := g.size()
		g.keys(key)
		want(t, "another size", func() bool { return g.size() != before }, true)
	}
	g.wantBoard(covered(9, 9)...)
	want(t, "the position after two resizes", g.position, at)
}

// Openbox would pull the window back by itself, so this test has no window manager.
func TestAWindowThatGrowsStaysOnTheScreen(t *testing.T) {
	d := newDesk(t)
	g := d.start()
	d.xdotool("windowmove %d 900 400", g.window.ID)
	want(t, "the window has moved", func() bool { return g.position().X >= 900 }, true)
	g.keys("3")
	g.wantBoard(covered(30, 16)...) // a window that is partly off the screen has no picture
	g.keys("1")
	want(t, "the position once it is small again", g.position, image.Pt(900, 400))
}

// Openbox meets a larger least size first, and only then the size that was asked for.
func TestTheWindowFollowsTheScaleBothWays(t *testing.T) {
	g := newManagedDesk(t).start("--scale", "2")
	unit := g.size().Div(2)
	for _, step := range []struct {
		key   string
		scale int
	}{{"minus", 1}, {"equal", 2}, {"equal", 3}, {"0", 2}} {
		g.keys(step.key)
		want(t, "the size after "+step.key, g.size, unit.Mul(step.scale))
	}
}

func TestMaximisingEnlargesTheCellsAndRestoringUndoesIt(t *testing.T) {
	g := newManagedDesk(t).start()
	natural := g.size()
	g.toggleMaximised()
	want(t, "the width", func() int { return g.size().X }, screenWidth)
	want(t, "cells of over 70 pixels", func() bool { return g.pitch() > 70 }, true)
	g.keys("3")
	want(t, "the cell of expert", g.pitch, 41)
	want(t, "the width of expert", func() int { return g.size().X }, screenWidth)
	g.keys("1")
	want(t, "cells of over 70 pixels again", func() bool { return g.pitch() > 70 }, true)

	g.toggleMaximised()
	want(t, "the size", g.size, natural)
	g.wantBoard(covered(9, 9)...)
}

func TestTheUsersSizeHoldsUntilTheLevelChanges(t *testing.T) {
	d := newManagedDesk(t)
	g := d.start()
	larger := g.size().Div(2).Mul(3)
	d.xdotool("windowsize %d %d %d", g.window.ID, larger.X, larger.Y)
	want(t, "the cell", g.pitch, 50)
	g.keys("F1 Escape n")
	want(t, "the cell in a new game", g.pitch, 50)
	want(t, "the size", g.size, larger)

	g.keys("2")
	want(t, "the scale", g.scale, 2)
	g.wantBoard(covered(16, 16)...)
}
