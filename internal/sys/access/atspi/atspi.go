//go:build linux

// Package atspi serves the accessibility tree to Orca and other screen readers on Linux, over D-Bus.
// The window's goroutine never waits for it.
package atspi

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/godbus/dbus/v5"

	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/job"
)

const (
	prefix       = "org.a11y.atspi."
	registry     = prefix + "Registry"
	registryPath = "/org/a11y/atspi/registry"
	launcher     = "org.a11y.Bus"
	launcherPath = "/org/a11y/bus"
	properties   = "org.freedesktop.DBus.Properties"

	// patience is for the desktop's own services, which may have to start first.
	patience = 10 * time.Second
	// mostNews is how many announcements wait for a bus that has stopped. Older ones are stale by then.
	mostNews = 8
)

// Bridge is the program on the accessibility bus, whenever the desktop has that turned on.
type Bridge struct {
	host access.Host
	name string

	link atomic.Pointer[link] // nil while it is on no bus
	tree atomic.Pointer[access.Tree]

	mu   sync.Mutex
	news []string
	wake chan struct{}

	keys   job.Queue // keeps the keyboard's events in their order while a reader is asked about one
	frozen atomic.Bool
}

// link is one connection to the accessibility bus.
type link struct {
	*dbus.Conn
	bridge    *Bridge
	desktop   atomic.Pointer[reference] // the parent of every program
	id        atomic.Int32              // that the registry has given it
	announces bool                      // the reader knows the event for that
}

// Start begins to watch for a screen reader, and returns at once. With no session bus there is none.
func Start(name string, host access.Host) *Bridge {
	b := &Bridge{host: host, name: name, wake: make(chan struct{}, 1)}
	b.tree.Store(&access.Tree{})
	go b.watch()
	return b
}

// Publish hands over the latest tree, and what to announce after it, if anything.
func (b *Bridge) Publish(tree *access.Tree, news string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.tree.Store(tree)
	if news != "" {
		b.news = append(b.news[max(len(b.news)-mostNews+1, 0):], news)
	}
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

func (b *Bridge) takeNews() (*access.Tree, []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	news := b.news
	b.news = nil
	return b.tree.Load(), news
}

// watch follows the desktop's switch, which a reader turns on as it starts. It starts no service to ask.
func (b *Bridge) watch() {
	session, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil || session.Auth(nil) != nil || session.Hello() != nil {
		return
	}
	switched := make(chan *dbus.Signal, 1)
	session.Signal(switched)
	if session.AddMatchSignal(dbus.WithMatchObjectPath(launcherPath), dbus.WithMatchInterface(properties)) != nil {
		return
	}
	for isOpen := true; isOpen; _, isOpen = <-switched {
		var on bool
		var address string
		desktop := session.Object(launcher, launcherPath)
		if ask(desktop, properties+".Get", dbus.FlagNoAutoStart, "org.a11y.Status", "IsEnabled").Store(&on) == nil && on &&
			ask(desktop, launcher+".GetAddress", 0).Store(&address) == nil {
			b.serve(address)
		}
	}
}

func ask(object dbus.BusObject, method string, flags dbus.Flags, args ...any) *dbus.Call {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return object.CallWithContext(ctx, method, flags, args...)
}

// serve stays on the accessibility bus for as long as that lasts.
func (b *Bridge) serve(address string) {
	l := &link{bridge: b}
	conn, err := dbus.Connect(address, dbus.WithHandler(l))
	if err != nil {
		return
	}
	defer func() { _ = conn.Close() }() // nothing of ours is lost with it
	l.Conn = conn
	b.link.Store(l)
	defer b.link.Store(nil)
	signals := make(chan *dbus.Signal, 64)
	conn.Signal(signals)
	if conn.AddMatchSignal(dbus.WithMatchInterface(registry)) != nil || conn.AddMatchSignal(dbus.WithMatchInterface(prefix+"Socket")) != nil {
		return
	}
	listening, told := false, &access.Tree{}
	listen := func(on bool) {
		if on != listening {
			listening = on
			b.host.Post(func() { b.host.Listen(on) })
		}
	}
	defer listen(false)
	l.embed()
	listen(l.hasReader())
	for {
		select {
		case <-b.wake:
			tree, news := b.takeNews()
			l.tell(tree, told, news)
			told = tree
		case signal, isOpen := <-signals:
			if !isOpen {
				return
			}
			if strings.HasSuffix(signal.Name, ".Available") { // a new registry knows nothing of us
				l.embed()
			}
			if len(signals) == 0 { // a reader registers for dozens of events
				listen(l.hasReader())
			}
		}
	}
}

func (l *link) embed() {
	var desktop reference
	if ask(l.Object(registry, rootPath), prefix+"Socket.Embed", 0, l.reference(access.Ref{})).Store(&desktop) == nil {
		l.desktop.Store(&desktop)
	}
}

// hasReader reports whether any program would hear an announcement. The desktop's switch cannot
// tell, as it stays on after the reader has gone.
func (l *link) hasReader() bool {
	type listener struct{ Bus, Event string }
	var listeners []listener
	if ask(l.Object(registry, registryPath), registry+".GetRegisteredEvents", 0).Store(&listeners) != nil {
		return false
	}
	hears := func(event string) bool {
		return slices.ContainsFunc(listeners, func(each listener) bool {
			return strings.EqualFold(strings.ReplaceAll(strings.TrimRight(each.Event, ":"), "-", ""), event)
		})
	}
	l.announces = hears("Object:Announcement")
	return l.announces || hears("Object:PropertyChange:AccessibleDescription")
}
