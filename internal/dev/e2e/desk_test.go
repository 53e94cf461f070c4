//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/store/stats"
)

const screenWidth, screenHeight = 1280, 1024

// desk is one player's screen and folder.
type desk struct {
	*xvfb.Display
	t          *testing.T
	executable string
	home       string
}

// newDesk makes the test a parallel one. It needs the given tools as well as the usual ones.
func newDesk(t *testing.T, tools ...string) *desk {
	t.Helper()
	xvfb.Need(t, append(tools, "Xvfb", "xdotool")...)
	t.Parallel()
	path, err := executable()
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	d := &desk{Display: xvfb.Start(t, image.Pt(screenWidth, screenHeight)), t: t, executable: path, home: home}
	const dense = "Xft.dpi: 192\n" // on which the automatic size is the classic one, doubled
	d.Check(xproto.ChangePropertyChecked(d.Conn, xproto.PropModeReplace, d.Root.ID, xproto.AtomResourceManager,
		xproto.AtomString, 8, uint32(len(dense)), []byte(dense)).Check())
	return d
}

// newManagedDesk is a desk with a window manager.
func newManagedDesk(t *testing.T) *desk {
	t.Helper()
	d := newDesk(t, "openbox")
	ready := filepath.Join(t.TempDir(), "ready")
	d.Launch(d.Command("openbox", "--sm-disable", "--startup", "touch '"+ready+"'"))
	d.wantFile(ready)
	return d
}

// wantFile waits until there is a file at a path.
func (d *desk) wantFile(path string) {
	d.t.Helper()
	xvfb.Await(d.t, func() error {
		_, err := os.Stat(path)
		return err
	})
}

// want polls until a value is as wanted.
func want[T comparable](t *testing.T, what string, get func() T, wanted T) {
	t.Helper()
	xvfb.Await(t, func() error {
		if got := get(); got != wanted {
			return fmt.Errorf("%s:\n%+v\nwant:\n%+v", what, got, wanted)
		}
		return nil
	})
}

func (d *desk) minesweeper(args ...string) *exec.Cmd {
	cmd := d.Command(d.executable, args...)
	cmd.Env = append(cmd.Env, "MINESWEEPER_HOME="+d.home)
	return cmd
}

// xdotool runs a chain of commands, which are split at spaces.
func (d *desk) xdotool(format string, args ...any) {
	d.t.Helper()
	d.Run("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

// boardFile writes a text board, and gives its path.
func (d *desk) boardFile(rows ...string) string {
	path := filepath.Join(d.t.TempDir(), "el tablero 局面.txt")
	d.Check(os.WriteFile(path, []byte(strings.Join(rows, "\n")), 0o600))
	return path
}

func (d *desk) history() (records []stats.Record) {
	d.t.Helper()
	output, err := d.minesweeper("history", "--json").Output()
	d.Check(err)
	for line := range bytes.Lines(output) {
		var r stats.Record
		d.Check(json.Unmarshal(line, &r))
		records = append(records, r)
	}
	return records
}

// wantHistory waits until the history has games with these outcomes, and no others.
func (d *desk) wantHistory(outcomes ...stats.Outcome) (records []stats.Record) {
	d.t.Helper()
	want(d.t, "the history", func() string {
		var got []stats.Outcome
		records = d.history()
		for _, r := range records {
			got = append(got, r.Outcome)
		}
		return fmt.Sprint(got)
	}, fmt.Sprint(outcomes))
	return records
}

// saved gives the running games as they are on the disk now.
func (d *desk) saved() (games []*replay.Recording) {
	paths, err := filepath.Glob(filepath.Join(d.home, "unfinished", "*", "running.msr"))
	d.Check(err)
	for _, path := range paths {
		data, _ := os.ReadFile(path) // a game that has just ended takes its file away
		if rec, _, _ := replay.Recover(data); rec != nil {
			games = append(games, rec)
		}
	}
	return games
}

func (d *desk) wantSaved(games int) {
	d.t.Helper()
	want(d.t, "saved games", func() int { return len(d.saved()) }, games)
}

// send gives a client message about a window to that window's owner, or by way of the root, to the
// window manager.
func (d *desk) send(to, about xvfb.Window, kind string, data [5]uint32) {
	d.t.Helper()
	var mask uint32
	if to == d.Root {
		mask = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	}
	message := xproto.ClientMessageEvent{
		Format: 32, Window: about.ID, Type: d.Atom(kind), Data: xproto.ClientMessageDataUnionData32New(data[:]),
	}
	d.Check(xproto.SendEventChecked(d.Conn, false, to.ID, mask, string(message.Bytes())).Check())
}

// otherWindow opens a window of the test's own, in the screen's bottom right corner.
func (d *desk) otherWindow() xvfb.Window {
	id, err := xproto.NewWindowId(d.Conn)
	d.Check(err)
	d.Check(xproto.CreateWindowChecked(d.Conn, 0, id, d.Root.ID, screenWidth-20, screenHeight-20, 20, 20, 0,
		xproto.WindowClassInputOutput, 0, 0, nil).Check())
	d.Check(xproto.MapWindowChecked(d.Conn, id).Check())
	return d.Window(id)
}
