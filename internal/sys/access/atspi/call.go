//go:build linux

package atspi

import (
	"github.com/godbus/dbus/v5"

	"minesweeper/internal/sys/fault"
)

// call is a reader's call, as the library takes it apart. There are too many objects to export each.
type call struct {
	*link
	path         dbus.ObjectPath
	face, member string
}

// LookupObject implements [dbus.Handler].
func (l *link) LookupObject(path dbus.ObjectPath) (dbus.ServerObject, bool) {
	return call{link: l, path: path}, l.bridge.link.Load() == l
}

// LookupInterface implements [dbus.ServerObject].
func (c call) LookupInterface(name string) (dbus.Interface, bool) {
	c.face = name
	return c, true
}

// LookupMethod implements [dbus.Interface].
func (c call) LookupMethod(name string) (dbus.Method, bool) {
	c.member = name
	return c, true
}

// Call implements [dbus.Method]. A panic goes to the window's goroutine, which can save the game.
func (c call) Call(args ...any) (answer []any, err error) {
	if f := fault.Catch(func() { answer, err = c.answer(args) }); f != nil {
		c.bridge.host.Post(func() { panic(f) })
		return nil, dbus.ErrMsgInvalidArg
	}
	return answer, err
}

func (c call) answer(args arguments) ([]any, error) {
	o, found := c.find(c.path)
	if !found {
		return nil, dbus.MakeNoObjectError(c.path)
	}
	m := o.method(c.face, c.member)
	if m == nil {
		return nil, dbus.MakeUnknownMethodError(c.member)
	}
	if answer := m(args); answer != nil {
		return answer, nil
	}
	return nil, dbus.ErrMsgInvalidArg
}

// DecodeArguments implements [dbus.ArgumentDecoder], which spares the four methods after it any work.
func (call) DecodeArguments(_ *dbus.Conn, _ string, _ *dbus.Message, args []any) ([]any, error) {
	return args, nil
}

func (call) NumArguments() int     { return 0 }
func (call) NumReturns() int       { return 0 }
func (call) ArgumentValue(int) any { return nil }
func (call) ReturnValue(int) any   { return nil }
