//go:build linux

package e2e

import (
	"fmt"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"

	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/skin"
)

const (
	atspi        = "org.a11y.atspi."
	announcement = "object:announcement"
	description  = "object:property-change:accessible-description"
)

// reader is a small screen reader on a real accessibility bus.
type reader struct {
	*xvfb.Reader
	t *testing.T
}

type reference struct {
	Bus  string
	Path dbus.ObjectPath
}

func startOnBus(t *testing.T) (*game, *xvfb.Bus) {
	t.Helper()
	d := newDesk(t, "dbus-daemon", xvfb.BusLauncher)
	bus := d.StartBus()
	g := d.startCommand(bus.Join(d.minesweeper(d.boardFile(small()...))))
	g.wantBoard(covered(8, 3)...)
	return g, bus
}

// hear waits for a text to be said, and gives the event that did it.
func (r reader) hear(text string) *dbus.Signal {
	r.t.Helper()
	var heard []string
	for limit := time.After(xvfb.Patience); ; {
		select {
		case event := <-r.Events:
			said := r.Speech(event)
			if strings.Contains(said, text) {
				return event
			}
			heard = append(heard, said)
		case <-limit:
			r.t.Fatalf("heard %q, but never %q", heard, text)
		}
	}
}

func ask[T any](r reader, of reference, method string, args ...any) (answer T) {
	r.t.Helper()
	if err := r.Object(of.Bus, of.Path).Call(atspi+method, 0, args...).Store(&answer); err != nil {
		r.t.Fatalf("%s of %s: %v", method, of.Path, err)
	}
	return answer
}

func property[T any](r reader, of reference, name string) (value T) {
	r.t.Helper()
	if err := r.Object(of.Bus, of.Path).StoreProperty(atspi+name, &value); err != nil {
		r.t.Fatalf("%s of %s: %v", name, of.Path, err)
	}
	return value
}

// walk lists every object on the desktop, but a table's cells, under its role and name.
func (r reader) walk() map[string]reference {
	r.t.Helper()
	all := map[string]reference{}
	for queue := []reference{{atspi + "Registry", "/org/a11y/atspi/accessible/root"}}; len(queue) > 0; queue = queue[1:] {
		role := ask[string](r, queue[0], "Accessible.GetRoleName")
		all[role+": "+property[string](r, queue[0], "Accessible.Name")] = queue[0]
		if role != "table" {
			queue = append(queue, ask[[]reference](r, queue[0], "Accessible.GetChildren")...)
		}
	}
	return all
}

// windows counts the game's, once it is on the bus.
func (r reader) windows() int32 {
	programs := ask[[]reference](r, reference{atspi + "Registry", "/org/a11y/atspi/accessible/root"}, "Accessible.GetChildren")
	if len(programs) == 0 {
		return -1
	}
	return property[int32](r, programs[0], "Accessible.ChildCount")
}

func TestAReaderWalksTheTreeAndPlays(t *testing.T) {
	g, bus := startOnBus(t)
	r := reader{bus.Listen(announcement), t}
	r.hear("covered, A1")
	if event := r.hear("The arrows move"); event.Name != atspi+"Event.Object.Announcement" {
		t.Errorf("a reader that knows announcements gets %s", event.Name)
	}
	tree := r.walk()
	for _, name := range []string{"application: minesweeper", "frame: Minesweeper", "menu: Game", "label: Mines left 2", "table: Board"} {
		if _, has := tree[name]; !has {
			t.Fatalf("no %q in %v", name, tree)
		}
	}
	table := tree["table: Board"]
	cell := ask[reference](r, table, "Table.GetAccessibleAt", int32(2), int32(7))
	box, wanted := ask[struct{ X, Y, W, H int32 }](r, cell, "Component.GetExtents", uint32(0)), cellBox(7, 2, g.scale()).Add(g.window.Bounds().Min)
	if got := fmt.Sprint(property[int32](r, table, "Table.NColumns"), box); got != fmt.Sprintf("8 {%d %d %d %[3]d}", wanted.Min.X, wanted.Min.Y, wanted.Dx()) {
		t.Errorf("the columns and the last cell's box are %s, want the box %v", got, wanted)
	}
	ask[bool](r, cell, "Action.DoAction", int32(0))
	r.hear("empty, H3")
	r.hear("Opened ")

	g.keys("4")
	field := r.hear("Width:")
	g.keys("1 2")
	want(t, "the field", func() string {
		return ask[string](r, reference{field.Sender, field.Path}, "Text.GetText", int32(0), int32(-1))
	}, "12")
	ask[bool](r, r.walk()["push button: Cancel"], "Action.DoAction", int32(0))
	r.hear("empty, H3")
	g.quit()
}

func TestReadersComeAndGo(t *testing.T) {
	g, bus := startOnBus(t)
	onlooker := reader{bus.Connect(), t}
	want(t, "the windows with no reader", onlooker.windows, 0)
	for range 2 {
		r := reader{bus.Listen(description), t}
		r.hear("The arrows move")
		want(t, "the windows with a reader", onlooker.windows, 1)
		g.Check(r.Close())
		want(t, "the windows once it has gone", onlooker.windows, 0)
	}
	g.quit()
}

func TestAFrozenBusStallsNothing(t *testing.T) {
	g, bus := startOnBus(t)
	r := reader{bus.Listen(announcement), t}
	r.hear("The arrows move")
	var daemon int
	g.Check(r.BusObject().Call("org.freedesktop.DBus.GetConnectionUnixProcessID", 0, "org.freedesktop.DBus").Store(&daemon))
	g.Check(syscall.Kill(daemon, syscall.SIGSTOP))
	t.Cleanup(func() { _ = syscall.Kill(daemon, syscall.SIGCONT) })

	g.xdotool("key --delay 0 --repeat 300 Right Left") // more events than the socket holds
	g.keys("End space Home space Right space Left Down Down space")
	g.wantFace(skin.Cool)
	g.Check(syscall.Kill(daemon, syscall.SIGCONT))
	r.hear("You won")
	g.Check(syscall.Kill(daemon, syscall.SIGSTOP))
	g.quit()
}
