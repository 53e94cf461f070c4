//go:build linux

package e2e

import (
	"fmt"
	"image"
	"strconv"
	"testing"

	"minesweeper/internal/skin"
	"minesweeper/internal/store/stats"
)

// small is the board of most tests. Opening (7, 2) leaves only (0, 0) and (1, 0) to open.
func small() []string { return []string{"..*.....", "*.......", "........"} }

// begun starts on the small board, and makes its first move.
func (d *desk) begun() *game {
	d.t.Helper()
	g := d.start(d.boardFile(small()...))
	g.click(left, 7, 2)
	g.wantBegun()
	return g
}

func (g *game) wantBegun() {
	g.t.Helper()
	g.wantBoard("###10000", "#2110000", "#1000000")
}

// wantWon checks the end of a game on the small board, and gives its record.
func (g *game) wantWon() stats.Record {
	g.t.Helper()
	g.wantFace(skin.Cool)
	g.wantBoard("12F10000", "F2110000", "11000000")
	return g.wantHistory(stats.Won)[0]
}

func TestWinByMouseWithFlagsAndChords(t *testing.T) {
	g := newDesk(t).begun()
	g.click(right, 2, 0)
	g.click(right, 0, 1)
	g.wantBoard("##F10000", "F2110000", "#1000000")
	g.xdotool("%s mousedown %d mousedown %d mouseup %[2]d mouseup %[3]d", g.over(2, 1), left, right)
	g.wantBoard("#2F10000", "F2110000", "#1000000")
	g.click(middle, 1, 2)
	g.wantBoard("#2F10000", "F2110000", "11000000")
	g.click(left, 0, 0)
	if r := g.wantWon(); r.Left != 2 || r.Right != 2 || r.Chord != 2 || r.Ranked {
		t.Errorf("the record is %+v; want 2 clicks of each kind, unranked", r)
	}
	g.quit()
}

func TestLoseAndStartAgainByTheFace(t *testing.T) {
	g := newDesk(t).begun()
	g.click(right, 0, 0)
	g.click(left, 2, 0)
	g.wantFace(skin.Dead)
	g.wantBoard("X#!10000", "*2110000", "#1000000")
	g.wantHistory(stats.Lost)
	g.xdotool("%s mousedown %d", g.onto(image.Pt(g.window.Bounds().Dx()/2, 48*g.scale())), left)
	g.wantFace(skin.SmilePressed)
	g.xdotool("mouseup %d", left)
	g.wantBoard(covered(9, 9)...)
}

func TestWinByKeysAlone(t *testing.T) {
	d := newDesk(t)
	g := d.start(d.boardFile(small()...))
	g.keys("space Down f Down Return Right Right Right space Up Up Left f Left Down Return Escape")
	g.wantWon()
}

func TestWinByPointerWithZAndX(t *testing.T) {
	d := newDesk(t)
	g := d.start(d.boardFile(small()...))
	for _, step := range []struct {
		x, y int
		keys string
		want []string
	}{
		{7, 2, "key z", []string{"###10000", "#2110000", "#1000000"}},
		{2, 0, "key x", []string{"##F10000", "#2110000", "#1000000"}},
		{0, 2, "key z", []string{"##F10000", "#2110000", "11000000"}},
		{0, 1, "key x", []string{"##F10000", "F2110000", "11000000"}},
	} {
		g.xdotool("%s %s", g.over(step.x, step.y), step.keys)
		g.wantBoard(step.want...)
	}
	g.xdotool("%s keydown z keydown x keyup z keyup x", g.over(1, 1))
	if r := g.wantWon(); r.Chord != 1 {
		t.Errorf("Z and X together made %d chords, want 1", r.Chord)
	}
}

func TestLevelKeysResizeTheWindowAndAreRemembered(t *testing.T) {
	d := newDesk(t)
	g := d.start()
	g.wantBoard(covered(9, 9)...)
	g.keys("3")
	g.wantBoard(covered(30, 16)...)
	g.keys("1")
	g.wantBoard(covered(9, 9)...)
	g.keys("2")
	g.wantBoard(covered(16, 16)...)
	g.quit()
	d.start().wantBoard(covered(16, 16)...)
}

// Each click is on the cell's outermost pixel, after one on the frame just beyond it.
func TestTheCornerCellsOpenAtEachScale(t *testing.T) {
	for scale := 1; scale <= 3; scale++ {
		t.Run(fmt.Sprint("scale", scale), func(t *testing.T) {
			d := newDesk(t)
			g := d.start(d.boardFile(".*....*.", "........", ".*....*."), "--scale", strconv.Itoa(scale))
			want(t, "the scale", g.scale, scale)
			grid := cellBox(0, 0, scale).Union(cellBox(7, 2, scale))
			corners := func(r image.Rectangle) [4]image.Point {
				return [...]image.Point{r.Min, {r.Max.X - 1, r.Min.Y}, {r.Min.X, r.Max.Y - 1}, r.Max.Sub(image.Pt(1, 1))}
			}
			for i, inside := range corners(grid) {
				outside := corners(grid.Inset(-1))[i]
				for _, beyond := range []image.Point{{outside.X, inside.Y}, {inside.X, outside.Y}} {
					g.xdotool("%s mousedown %d mouseup %[2]d", g.onto(beyond), right)
					g.xdotool("%s mousedown %d mouseup %[2]d", g.onto(inside), left)
				}
			}
			g.wantBoard("1######1", "########", "1######1")
		})
	}
}

func TestLosingFocusWhileLeftIsHeldOnAMineOpensNothing(t *testing.T) {
	g := newDesk(t).begun()
	g.xdotool("%s mousedown %d", g.over(2, 0), left)
	g.wantFace(skin.Tense)
	g.xdotool("windowfocus %d", g.otherWindow().ID)
	g.wantFace(skin.Smile)
	g.xdotool("mouseup %d windowfocus %d", left, g.window.ID)
	g.click(left, 0, 0)
	g.wantBoard("1##10000", "#2110000", "#1000000")
}

func TestCtrlClickFlagsThoughCtrlIsLetGoFirst(t *testing.T) {
	g := newDesk(t).begun()
	g.xdotool("%s keydown ctrl mousedown %d keyup ctrl mouseup %[2]d", g.over(2, 0), left)
	g.click(left, 0, 0)
	g.wantBoard("1#F10000", "#2110000", "#1000000")
}
