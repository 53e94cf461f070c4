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
	wantFlag(cellBox(17, 17, 1).Inset(-8))
	g.xdotool("keydown ctrl mousedown %d mouseup %[1]d keyup ctrl", wheelDown)
	wantFlag(cellBox(17, 17, 1))
	g.quit()
	if games := len(d.saved()); games != 0 {
		t.Error("scrolling opened a cell")
	}
}
