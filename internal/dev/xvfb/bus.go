//go:build linux

package xvfb

import (
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/godbus/dbus/v5"
)

// BusLauncher is the program that starts a desktop's accessibility bus.
const BusLauncher = "/usr/libexec/at-spi-bus-launcher"

// Bus is a desktop's session bus, with the service that screen readers turn on.
type Bus struct {
	*dbus.Conn
	display *Display
	address string
}

// StartBus starts both for the display. It needs dbus-daemon and the [BusLauncher].
func (d *Display) StartBus() *Bus {
	d.tb.Helper()
	b := &Bus{display: d, address: "unix:path=" + filepath.Join(d.home, "bus")}
	d.Launch(b.Join(d.Command("dbus-daemon", "--session", "--nofork", "--address", b.address)))
	Await(d.tb, func() (err error) {
		b.Conn, err = dbus.Connect(b.address)
		return err
	})
	d.tb.Cleanup(func() { _ = b.Close() })
	d.Launch(b.Join(d.Command(BusLauncher, "--launch-immediately")))
	Await(d.tb, func() error { return b.BusObject().Call("org.freedesktop.DBus.GetNameOwner", 0, "org.a11y.Bus").Err })
	return b
}

// Join lets a program see the bus.
func (b *Bus) Join(cmd *exec.Cmd) *exec.Cmd {
	cmd.Env = append(cmd.Env, "DBUS_SESSION_BUS_ADDRESS="+b.address, "GSETTINGS_BACKEND=memory")
	return cmd
}

// Reader is the least that counts as a screen reader.
type Reader struct {
	*dbus.Conn
	Events chan *dbus.Signal
}

// Connect turns accessibility on, and joins that bus without listening to anything.
func (b *Bus) Connect() *Reader {
	d, launcher := b.display, b.Object("org.a11y.Bus", "/org/a11y/bus")
	d.tb.Helper()
	var address string
	d.Check(launcher.SetProperty("org.a11y.Status.IsEnabled", dbus.MakeVariant(true)))
	d.Check(launcher.Call("org.a11y.Bus.GetAddress", 0).Store(&address))
	conn, err := dbus.Connect(address, dbus.WithSignalHandler(dbus.NewSequentialSignalHandler()))
	d.Check(err)
	d.tb.Cleanup(func() { _ = conn.Close() })
	return &Reader{Conn: conn, Events: make(chan *dbus.Signal)}
}

// Listen is [Bus.Connect] for a reader that asks for some events, such as "object:announcement".
func (b *Bus) Listen(events ...string) *Reader {
	d, r := b.display, b.Connect()
	d.tb.Helper()
	r.Signal(r.Events)
	d.Check(r.AddMatchSignal(dbus.WithMatchInterface("org.a11y.atspi.Event.Object")))
	registry := r.Object("org.a11y.atspi.Registry", "/org/a11y/atspi/registry")
	for _, event := range events {
		d.Check(registry.Call("org.a11y.atspi.Registry.RegisterEvent", 0, event, []string{}, "").Err)
	}
	return r
}

// Speech gives what an event would have the reader say, if anything: a new focus or an announcement.
func (r *Reader) Speech(event *dbus.Signal) (text string) {
	var kind string
	var on, other int32
	var data dbus.Variant
	if len(event.Body) < 4 || dbus.Store(event.Body[:4], &kind, &on, &other, &data) != nil {
		return ""
	}
	switch {
	case kind == "focused" && on == 1:
		_ = r.Object(event.Sender, event.Path).StoreProperty("org.a11y.atspi.Accessible.Name", &text) // it may have gone by now
	case kind == "accessible-description", strings.HasSuffix(event.Name, ".Announcement"):
		text, _ = data.Value().(string)
	}
	return text
}
