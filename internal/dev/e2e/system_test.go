//go:build linux

package e2e

import (
	"image"
	"testing"

	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/store/stats"
)

// The keycodes of X11's usual map. By name, xdotool would press whatever else makes a key mean that.
const (
	numLock = "77"
	keypad2 = "88"
	keypad6 = "85"
)

const boardRow = "..*..*.."

func (g *game) moveBy(step image.Point) {
	to := g.position().Add(step)
	g.Check(xproto.ConfigureWindowChecked(g.Conn, g.window.ID, xproto.ConfigWindowX|xproto.ConfigWindowY,
		[]uint32{uint32(to.X), uint32(to.Y)}).Check())
}

func TestAClickOpensTheCellThatMovedUnderAStillPointer(t *testing.T) {
	d := newDesk(t)
	g := d.start("--scale", "2", d.boardFile(boardRow, boardRow))
	g.click(right, 4, 0)
	g.wantBoard("####F###", "########")
	g.moveBy(image.Pt(3*16*2, 0))
	g.xdotool("mousedown 1 mouseup 1")
	g.wantBoard("#2##F###", "########")
}

func TestTheKeypadMovesTheCursorUnlessNumLockIsOn(t *testing.T) {
	d := newDesk(t)
	g := d.start("--scale", "2", d.boardFile(boardRow, boardRow))
	g.click(left, 3, 0)
	g.keys(keypad2 + " " + keypad6 + " space Escape")
	g.wantBoard("###2####", "####2###")
	g.keys(numLock + " " + keypad2)
	d.wantHistory(stats.Abandoned)
}

func TestADragWhoseSourceHasGoneDoesNoHarm(t *testing.T) {
	d := newDesk(t)
	g := d.start("--scale", "2", d.boardFile(boardRow, boardRow))
	gone, err := xproto.NewWindowId(d.Conn)
	d.Check(err)
	const version = 5 << 24
	d.send(g.window, g.window, "XdndEnter", [5]uint32{uint32(gone), version, uint32(d.Atom("text/uri-list"))})
	d.send(g.window, g.window, "XdndPosition", [5]uint32{uint32(gone)})
	g.click(right, 4, 0)
	g.wantBoard("####F###", "########")
	g.quit()
}

func TestAMonitorMayGoOffWhileTheWindowMoves(t *testing.T) {
	d := newDesk(t)
	g := d.start("--scale", "2", d.boardFile(boardRow, boardRow))
	d.Check(randr.Init(d.Conn))
	screen, err := randr.GetScreenResources(d.Conn, d.Root.ID).Reply()
	d.Check(err)
	monitor, err := randr.GetCrtcInfo(d.Conn, screen.Crtcs[0], screen.ConfigTimestamp).Reply()
	d.Check(err)
	show := func(mode randr.Mode, outputs []randr.Output) {
		_, err := randr.SetCrtcConfig(d.Conn, screen.Crtcs[0], 0, screen.ConfigTimestamp, 0, 0, mode, randr.RotationRotate0, outputs).Reply()
		d.Check(err)
	}

	// The grab makes the game hear of the move only when the monitor is off.
	d.Check(xproto.GrabServerChecked(d.Conn).Check())
	g.moveBy(image.Pt(10, 10))
	show(0, nil)
	d.Check(xproto.UngrabServerChecked(d.Conn).Check())
	for range 300 { // some of these come while the game is asking about the monitor
		show(monitor.Mode, monitor.Outputs)
		g.moveBy(image.Pt(1, 0))
		show(0, nil)
	}

	g.keys("space")
	g.quit()
}
