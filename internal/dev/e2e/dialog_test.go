//go:build linux

package e2e

import (
	"bytes"
	"errors"
	"image"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/store/stats"
)

func (d *desk) focus() xvfb.Window {
	reply, err := xproto.GetInputFocus(d.Conn).Reply()
	d.Check(err)
	return d.Window(reply.Focus)
}

// wantDialog waits until a window with a title has the keyboard, and checks that it belongs to another.
func (g *game) wantDialog(title string, owner xvfb.Window) (dialog xvfb.Window) {
	g.t.Helper()
	want(g.t, "the title", func() string {
		dialog = g.focus()
		return string(dialog.Property("_NET_WM_NAME"))
	}, title)
	if got := xproto.Window(xgb.Get32(append(dialog.Property("WM_TRANSIENT_FOR"), 0, 0, 0, 0))); got != owner.ID {
		g.t.Errorf("%s belongs to %d, not %d", title, got, owner.ID)
	}
	return dialog
}

func TestDialogsAreWindowsOfTheirOwn(t *testing.T) {
	for name, newDesk := range map[string]func(*testing.T) *desk{
		"no window manager": func(t *testing.T) *desk { return newDesk(t) }, "openbox": newManagedDesk,
	} {
		t.Run(name, func(t *testing.T) {
			g := newDesk(t).start("--scale", "1")
			place := g.window.Bounds()
			g.keys("F4")
			statistics := g.wantDialog("Statistics", g.window)
			before := statistics.Picture()

			g.click(left, 0, 0)
			g.wantFocus()
			g.keys("n")
			g.wantHistory(stats.Abandoned)
			want(t, "Statistics has changed", func() bool { return bytes.Equal(statistics.Picture().Pix, before.Pix) }, false)

			g.keys("F4")
			g.wantDialog("Statistics", g.window)
			g.keys("F5")
			options := g.wantDialog("Options", statistics)
			g.send(options, options, "WM_PROTOCOLS", [5]uint32{uint32(g.Atom("WM_DELETE_WINDOW"))})
			g.wantDialog("Statistics", g.window)
			g.keys("Escape")
			g.wantFocus()
			if got := g.window.Bounds(); got != place {
				t.Errorf("the game went from %v to %v", place, got)
			}

			g.keys("4")
			g.wantDialog("Custom Board", g.window)
			g.keys("1 2 Return")
			g.wantBoard(covered(12, 9)...)
			g.keys("F1")
			g.wantDialog("How to Play", g.window)
			g.quit()
		})
	}
}

// The server is grabbed as the window appears, so the picture is one that the program has had no turn to mend.
func TestADialogAppearsWithItsPicture(t *testing.T) {
	g := newDesk(t).start()
	g.Check(xproto.ChangeWindowAttributesChecked(g.Conn, g.Root.ID, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureRedirect}).Check())
	g.keys("F1")
	var dialog xvfb.Window
	xvfb.Await(t, func() error {
		event, _ := g.Conn.PollForEvent()
		request, asks := event.(xproto.MapRequestEvent)
		if !asks {
			return errors.New("no window has asked to be shown")
		}
		dialog = g.Window(request.Window)
		return nil
	})
	xproto.GrabServer(g.Conn)
	xproto.MapWindow(g.Conn, dialog.ID)
	first := dialog.Picture()
	xproto.UngrabServer(g.Conn)
	g.wantDialog("How to Play", g.window)
	g.Check(compare(first, dialog.Picture(), image.Rectangle{}))
}
