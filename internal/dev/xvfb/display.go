//go:build linux

// Package xvfb runs programs on a private X server and looks at their windows, for the
// end-to-end tests and the window's benchmarks. All that it starts ends with the test.
package xvfb

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Patience is how long anything may take. Only a failing test ever waits that long.
const Patience = 40 * time.Second

// xgb logs that a private server has no password, and each connection that closes.
func init() { xgb.Logger.SetOutput(io.Discard) }

// Need skips the test if a tool is missing, or with MINESWEEPER_E2E=required, fails it.
func Need(tb testing.TB, tools ...string) {
	tb.Helper()
	for _, tool := range tools {
		switch _, err := exec.LookPath(tool); {
		case err == nil:
		case os.Getenv("MINESWEEPER_E2E") == "required":
			tb.Fatalf("%s is not installed", tool)
		default:
			tb.Skipf("%s is not installed", tool)
		}
	}
}

// Await polls until check gives nil, and fails the test with its last error if it never does.
func Await(tb testing.TB, check func() error) {
	tb.Helper()
	deadline := time.Now().Add(Patience)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			tb.Fatal(err)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// Display is an X server with no window manager, and a connection to it.
type Display struct {
	Name string // as DISPLAY spells it
	Conn *xgb.Conn
	Root Window

	tb   testing.TB
	home string
}

// Start starts a server with a screen of the given size.
func Start(tb testing.TB, screen image.Point) *Display {
	tb.Helper()
	Need(tb, "Xvfb")
	d := &Display{tb: tb, home: tb.TempDir()}
	ready, announce, err := os.Pipe()
	d.Check(err)
	// -r turns key repeat off, so that a slow machine does not turn one press into several.
	server := d.Command("Xvfb", "-displayfd", "3", "-nolisten", "tcp", "-noreset", "-r",
		"-screen", "0", fmt.Sprintf("%dx%dx24", screen.X, screen.Y))
	server.ExtraFiles = []*os.File{announce}
	process := d.Launch(server)
	d.Check(announce.Close())
	d.Check(ready.SetReadDeadline(time.Now().Add(Patience)))
	number, err := bufio.NewReader(ready).ReadString('\n')
	if err != nil {
		tb.Fatalf("Xvfb did not start (%v): %s", err, process.Stop())
	}
	d.Check(ready.Close())

	d.Name = ":" + strings.TrimSpace(number)
	d.Conn, err = xgb.NewConnDisplay(d.Name)
	d.Check(err)
	tb.Cleanup(d.Conn.Close)
	d.Root = d.Window(xproto.Setup(d.Conn).DefaultScreen(d.Conn).Root)
	return d
}

// Check fails the test on an error.
func (d *Display) Check(err error) {
	d.tb.Helper()
	if err != nil {
		d.tb.Fatal(err)
	}
}

// Atom gives the server's number for a name.
func (d *Display) Atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.Conn, false, uint16(len(name)), name).Reply()
	d.Check(err)
	return reply.Atom
}

// Command prepares a program that sees this display, and nothing of the user's own desktop.
func (d *Display) Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir = d.home
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "DISPLAY=" + d.Name, "LANG=C.UTF-8",
		"HOME=" + d.home, "XDG_RUNTIME_DIR=" + d.home, "DBUS_SESSION_BUS_ADDRESS=disabled:",
	}
	return cmd
}

// Run runs a tool to its end.
func (d *Display) Run(name string, args ...string) {
	d.tb.Helper()
	if status, output := d.Launch(d.Command(name, args...)).Wait(); status != 0 {
		d.tb.Fatalf("%s %q ended with status %d: %s", name, args, status, output)
	}
}
