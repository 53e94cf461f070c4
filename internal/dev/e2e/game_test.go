//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os/exec"
	"strings"

	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/skin"
	"minesweeper/minefield"
)

// The buttons, as xdotool numbers them.
const (
	left = 1 + iota
	middle
	right
	wheelUp
	wheelDown
	_
	wheelRight
)

// game is a running window. It finds its way by the classic measures, not by the product's layout.
type game struct {
	*desk
	process *xvfb.Process
	window  xvfb.Window
	sheet   *image.RGBA
}

// start opens a window, and waits until it has drawn itself and has the keyboard.
func (d *desk) start(args ...string) *game {
	d.t.Helper()
	return d.startCommand(d.minesweeper(args...))
}

func (d *desk) startCommand(cmd *exec.Cmd) *game {
	d.t.Helper()
	classic, err := skin.Load("classic")
	d.Check(err)
	g := &game{desk: d, process: d.Launch(cmd), sheet: classic.Sheet}
	g.window = d.WindowOf(g.process)
	g.wantFace(skin.Smile)
	g.wantFocus()
	return g
}

func (g *game) wantFocus() {
	g.t.Helper()
	want(g.t, "the focus", func() xproto.Window {
		reply, err := xproto.GetInputFocus(g.Conn).Reply()
		g.Check(err)
		return reply.Focus
	}, g.window.ID)
}

// wantCleanExit waits for the process to end with success and in silence.
func (g *game) wantCleanExit() {
	g.t.Helper()
	if status, output := g.process.Wait(); status != 0 || output != "" {
		g.t.Fatalf("the game ended with status %d and printed %q", status, output)
	}
}

func (g *game) quit() {
	g.t.Helper()
	g.keys("ctrl+q")
	g.wantCleanExit()
}

func (g *game) keys(names string) {
	g.t.Helper()
	g.xdotool("key %s", names)
}

// cellBox gives where a cell is in a window of the natural size.
func cellBox(x, y, scale int) image.Rectangle {
	at := image.Pt(12+16*x, 75+16*y)
	return image.Rectangle{Min: at.Mul(scale), Max: at.Add(image.Pt(16, 16)).Mul(scale)}
}

// onto gives the xdotool command that moves to a point of the window.
func (g *game) onto(p image.Point) string {
	p = p.Add(g.window.Bounds().Min)
	return fmt.Sprintf("mousemove %d %d", p.X, p.Y)
}

// over gives the xdotool command that moves to the middle of a cell.
func (g *game) over(x, y int) string {
	box := cellBox(x, y, g.scale())
	return g.onto(box.Min.Add(box.Size().Div(2)))
}

// click leaves out xdotool's own click, which sleeps afterwards.
func (g *game) click(button, x, y int) {
	g.t.Helper()
	g.xdotool("%s mousedown %d mouseup %[2]d", g.over(x, y), button)
}

// shows reports whether a box of a picture is a sprite, enlarged to fill it.
func (g *game) shows(picture *image.RGBA, box, sprite image.Rectangle) bool {
	scale := box.Dx() / sprite.Dx()
	for y := range box.Dy() {
		for x := range box.Dx() {
			if picture.RGBAAt(box.Min.X+x, box.Min.Y+y) != g.sheet.RGBAAt(sprite.Min.X+x/scale, sprite.Min.Y+y/scale) {
				return false
			}
		}
	}
	return true
}

// face finds the face, which also tells the scale. That is 0 if the picture has none.
func (g *game) face(picture *image.RGBA) (mood skin.Mood, scale int) {
	for scale := 1; scale <= 8; scale++ {
		at := image.Pt((picture.Rect.Dx()/scale-24)/2, 36).Mul(scale)
		for mood := range skin.Cool + 1 {
			if g.shows(picture, image.Rect(0, 0, 24*scale, 24*scale).Add(at), skin.Face(mood)) {
				return mood, scale
			}
		}
	}
	return -1, 0
}

func (g *game) wantFace(wanted skin.Mood) {
	g.t.Helper()
	want(g.t, "the face", func() skin.Mood {
		mood, _ := g.face(g.window.Picture())
		return mood
	}, wanted)
}

func (g *game) scale() (scale int) {
	g.t.Helper()
	want(g.t, "a face in sight", func() bool {
		_, scale = g.face(g.window.Picture())
		return scale > 0
	}, true)
	return scale
}

// pitch measures the covered cells across the middle of the window, at any size: the commonest
// distance from one place where shadow meets light to the next.
func (g *game) pitch() (commonest int) {
	picture, seen := g.window.Picture(), map[int]int{}
	for y := picture.Rect.Dy() / 2; y < picture.Rect.Dy()/2+12; y++ {
		for x, last := 1, 0; x < picture.Rect.Dx(); x++ {
			if picture.RGBAAt(x-1, y).R == 0x80 && picture.RGBAAt(x, y).R == 0xFF {
				if seen[x-last]++; seen[x-last] > seen[commonest] {
					commonest = x - last
				}
				last = x
			}
		}
	}
	return commonest
}

// cell reads a box as [minefield.View.String] spells cells. What is no cell is a space.
func (g *game) cell(picture *image.RGBA, box image.Rectangle) string {
	for c := range minefield.WrongFlag + 1 {
		if !box.Empty() && g.shows(picture, box, skin.Cell(c, false)) {
			return minefield.View{Size: image.Pt(1, 1), Cells: []minefield.Cell{c}}.String()
		}
	}
	return " "
}

// board reads the top left cells off the screen, one line a row.
func (g *game) board(columns, rows int) string {
	picture := g.window.Picture()
	_, scale := g.face(picture)
	lines := make([]string, rows)
	for y := range rows {
		for x := range columns {
			lines[y] += g.cell(picture, cellBox(x, y, scale))
		}
	}
	return strings.Join(lines, "\n")
}

// wantBoard waits until the window shows these rows, and is as wide as they need.
func (g *game) wantBoard(rows ...string) {
	g.t.Helper()
	want(g.t, "the board", func() string { return g.board(len(rows[0]), len(rows)) }, strings.Join(rows, "\n"))
	want(g.t, "the window's width", func() int { return g.window.Bounds().Dx() / g.scale() }, 16*len(rows[0])+24)
}

// covered gives the rows of a board before its first move.
func covered(columns, rows int) []string {
	return strings.Split(strings.Repeat(strings.Repeat("#", columns)+"\n", rows), "\n")[:rows]
}
