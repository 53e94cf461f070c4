//go:build linux

package e2e

import (
	"errors"
	"net/url"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/game/format"
)

func (d *desk) clipboard() string {
	_, text := d.Launch(d.Command("xclip", "-selection", "clipboard", "-out")).Wait()
	return text
}

func TestABoardIsCopiedAndPastedThroughTheClipboard(t *testing.T) {
	d := newDesk(t, "xclip")
	g := d.start(d.boardFile(small()...))
	g.keys("ctrl+c")
	line := format.ShareLine(fixture.Layout(small()...), nil)
	want(t, "the clipboard", d.clipboard, line)
	g.keys("n")
	g.wantBoard(covered(9, 9)...)

	d.ownClipboard("¡Prueba este! " + line)
	g.keys("ctrl+v")
	g.wantBoard(covered(8, 3)...)
	g.click(left, 7, 2)
	g.wantBegun()
}

func TestADroppedFileOpens(t *testing.T) {
	d := newDesk(t)
	g := d.start()
	g.drop(d.boardFile(small()...))
	g.wantBoard(covered(8, 3)...)
	g.click(left, 7, 2)
	g.wantBegun()
}

// drop plays a file manager's part in the XDND protocol.
func (g *game) drop(path string) {
	const version = 5
	source, uriList := g.otherWindow().ID, g.Atom("text/uri-list")
	g.Check(xproto.SetSelectionOwnerChecked(g.Conn, source, g.Atom("XdndSelection"), xproto.TimeCurrentTime).Check())
	at := g.position().Add(g.size().Div(2))
	g.send(g.window, g.window, "XdndEnter", [5]uint32{uint32(source), version << 24, uint32(uriList)})
	g.send(g.window, g.window, "XdndPosition", [5]uint32{uint32(source), 0, uint32(at.X<<16 | at.Y), 0, uint32(g.Atom("XdndActionCopy"))})
	g.send(g.window, g.window, "XdndDrop", [5]uint32{uint32(source)})

	var request xproto.SelectionRequestEvent
	xvfb.Await(g.t, func() error {
		event, _ := g.Conn.PollForEvent()
		var asked bool
		if request, asked = event.(xproto.SelectionRequestEvent); !asked {
			return errors.New("the window does not ask for the dropped file")
		}
		return nil
	})
	uris := []byte((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
	xproto.ChangeProperty(g.Conn, xproto.PropModeReplace, request.Requestor, request.Property, uriList, 8, uint32(len(uris)), uris)
	answer := xproto.SelectionNotifyEvent{
		Time: request.Time, Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property,
	}
	g.Check(xproto.SendEventChecked(g.Conn, false, request.Requestor, 0, string(answer.Bytes())).Check())
}

// ownClipboard has another program hold a text.
func (d *desk) ownClipboard(text string) *xvfb.Process {
	owner := d.Command("xclip", "-selection", "clipboard", "-quiet") // -quiet keeps it in the foreground
	owner.Stdin = strings.NewReader(text)
	process := d.Launch(owner)
	want(d.t, "the clipboard", d.clipboard, text)
	return process
}

func TestALongTextIsPastedInParts(t *testing.T) {
	d := newDesk(t, "xclip")
	g := d.start()
	d.ownClipboard(strings.Join(small(), strings.Repeat(" ", 1<<20)+"\n"))
	g.keys("ctrl+v")
	g.wantBoard(covered(8, 3)...)
}

func TestTheGameGoesOnWhileTheClipboardsOwnerIsStopped(t *testing.T) {
	d := newDesk(t, "xclip")
	g := d.start(d.boardFile(small()...))
	owner := d.ownClipboard("sent late")
	owner.Signal(syscall.SIGSTOP)
	defer owner.Signal(syscall.SIGCONT)
	g.keys("ctrl+v")
	g.click(left, 7, 2)
	g.wantBegun()
	owner.Signal(syscall.SIGCONT)
	want(t, "the clipboard", d.clipboard, "sent late")
	g.quit()
}
