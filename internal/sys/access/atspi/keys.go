//go:build linux

package atspi

import (
	"time"

	"github.com/godbus/dbus/v5"
)

// keyPatience is how long a key waits for a reader. After one such wait, none waits until the reader answers again.
const keyPatience = 150 * time.Millisecond

// Key is a key's event as X11 has it.
type Key struct {
	Released         uint32 // 1 or 0
	Symbol, Code     int32
	Modifiers, Stamp int32
	Text             string
	IsText           bool
}

// Offer shows a key to the reader, which may take it for a command of its own: Orca 43
// sees keys in no other way. The window's goroutine then runs the function, after those of all
// earlier offers. With a nil key it only waits its turn.
func (b *Bridge) Offer(key *Key, then func(taken bool)) {
	b.keys.Go(func() {
		taken := key != nil && b.takes(*key)
		b.host.Post(func() { then(taken) })
	})
}

func (b *Bridge) takes(key Key) bool {
	l := b.link.Load()
	if l == nil || b.frozen.Load() {
		return false
	}
	answer := make(chan bool)
	go func() { // even sending waits, if the bus itself has stopped
		var taken bool
		controller := l.Object(registry, registryPath+"/deviceeventcontroller")
		_ = controller.Call(prefix+"DeviceEventController.NotifyListenersSync", dbus.FlagNoAutoStart, key).Store(&taken) // then it is not taken
		answer <- taken
	}()
	select {
	case taken := <-answer:
		return taken
	case <-time.After(keyPatience):
		b.frozen.Store(true)
		go func() {
			<-answer
			b.frozen.Store(false)
		}()
		return false
	}
}
