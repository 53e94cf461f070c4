//go:build linux

package e2e

import (
	"image"
	"testing"
)

// A flag is the landmark by which the test sees the view move.
func TestAMillionCellsFitTheScreenScrollAndZoom(t *testing.T) {
	d := newDesk(t)
	g := d.start("--level", "1000x1000/150000", "--scale", "1")
	if bounds := g.window.Bounds(); !bounds.In(d.Root.Bounds()) {
		t.Fatalf("the window is at %v, which is not all on the screen", bounds)
	}
	wantFlag := func(box image.Rectangle) {
		t.Helper()
		want(t, "the cell at "+box.String(), func() string { return g.cell(g.window.Part(box), box) }, "F")
	}
	g.click(right, 20, 20)
	wantFlag(cellBox(20, 20, 1))
	g.click(wheelDown, 5, 5)
	wantFlag(cellBox(20, 17, 1))
	g.click(wheelRight, 5, 5)
	wantFlag(cellBox(17, 17, 1))

	g.xdotool("%s keydown ctrl mousedown %d mouseup %[2]d keyup ctrl", g.over(17, 17), wheelUp)
	want(t, "the cell", g.pitch, 20)
	g.xdotool("keydown ctrl mousedown %d mouseup %[1]d keyup ctrl", wheelDown)
	wantFlag(cellBox(17, 17, 1))
	g.quit()
	if games := len(d.saved()); games != 0 {
		t.Error("scrolling opened a cell")
	}
}

func TestCtrlAndTheWheelGiveAnyCell(t *testing.T) {
	g := newDesk(t).start()
	g.xdotool("%s keydown ctrl", g.over(0, 0))
	for _, step := range [][2]int{{wheelUp, 33}, {wheelUp, 34}, {wheelDown, 33}} {
		g.xdotool("mousedown %d mouseup %[1]d", step[0])
		want(t, "the cell", g.pitch, step[1])
	}
}
