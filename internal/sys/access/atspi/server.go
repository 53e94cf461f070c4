//go:build linux

package atspi

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/godbus/dbus/v5"

	"minesweeper/internal/sys/access"
)

const (
	objectPaths = "/org/a11y/atspi/accessible/"
	rootPath    = objectPaths + "root"
	cachePath   = "/org/a11y/atspi/cache"
	nullPath    = "/org/a11y/atspi/null"
)

// reference is an object anywhere on the bus.
type reference struct {
	Bus  string
	Path dbus.ObjectPath
}

// pathOf gives the program's own for the zero reference.
func pathOf(r access.Ref) dbus.ObjectPath {
	if r == (access.Ref{}) {
		return rootPath
	}
	return dbus.ObjectPath(fmt.Sprintf("%s%d_%d_%x", objectPaths, r.Node, r.Cell, r.Called))
}

func parsePath(path dbus.ObjectPath) (r access.Ref, ok bool) {
	count, _ := fmt.Sscanf(string(path), objectPaths+"%d_%d_%x", &r.Node, &r.Cell, &r.Called) // only a cell has the third
	return r, count >= 2 && pathOf(r) == path && utf8.ValidString(r.Called) && !strings.Contains(r.Called, "\x00")
}

func (l *link) reference(r access.Ref) reference { return reference{l.Names()[0], pathOf(r)} }

func (l *link) none() reference { return reference{l.Names()[0], nullPath} }

func (l *link) found(o access.Object, found bool) reference {
	if !found {
		return l.none()
	}
	return l.reference(o.Ref)
}

// object is one of the tree as a reader's call finds it. The program's own has no node.
type object struct {
	access.Object
	*link
	tree    *access.Tree
	isAside bool
}

// face is one interface of an object.
type face struct {
	properties map[string]any
	methods    map[string]method
}

// method answers a call. It takes whatever arguments come, and gives nil if they make no sense.
type method func(arguments) []any

type arguments []any

func (a arguments) number(i int) int {
	if i < len(a) {
		switch n := a[i].(type) {
		case int32:
			return int(n)
		case uint32:
			return int(n)
		}
	}
	return 0
}

func (a arguments) text(i int) (text string) {
	if i < len(a) {
		text, _ = a[i].(string)
	}
	return text
}

// gives is a method whose answer does not depend on its arguments.
func gives(values ...any) method { return func(arguments) []any { return values } }

// find gives the object at a path, in the latest tree.
func (l *link) find(path dbus.ObjectPath) (o object, found bool) {
	own, isAside := strings.CutSuffix(string(path), aside)
	o = object{link: l, tree: l.bridge.tree.Load(), isAside: isAside}
	r, found := parsePath(dbus.ObjectPath(own))
	if found {
		o.Object, found = o.tree.Find(r)
	}
	return o, found || path == rootPath || path == cachePath
}

// method gives nil for one that the object lacks.
func (o object) method(face, name string) method {
	switch face {
	case properties:
		return map[string]method{"Get": o.get, "GetAll": o.getAll, "Set": o.set}[name]
	case prefix + "Cache": // it is optional, but readers warn of its absence
		return map[string]method{"GetItems": gives([]cacheItem{})}[name]
	}
	return o.face(face).methods[name]
}

type cacheItem struct {
	Object, Program, Parent reference
	Index, Children         int32
	Interfaces              []string
	Name                    string
	Role                    uint32
	Description             string
	States                  []uint32
}

// face gives an empty one for an interface that the object lacks.
func (o object) face(name string) face {
	if !slices.Contains(o.interfaces(), name) {
		return face{}
	}
	return map[string]func(object) face{
		"Accessible": object.accessible, "Application": object.application, "Component": object.component, "Action": object.action,
		"Table": object.table, "TableCell": object.tableCell, "Text": object.text, "Value": object.value,
	}[strings.TrimPrefix(name, prefix)](o)
}

func (o object) get(a arguments) []any {
	if value, has := o.face(a.text(0)).properties[a.text(1)]; has {
		return []any{dbus.MakeVariant(value)}
	}
	return nil
}

func (o object) getAll(a arguments) []any {
	all := map[string]dbus.Variant{}
	for name, value := range o.face(a.text(0)).properties {
		all[name] = dbus.MakeVariant(value)
	}
	return []any{all}
}

// set takes the only property that can be, the program's number.
func (o object) set(a arguments) []any {
	if len(a) < 3 || a.text(1) != "Id" {
		return nil
	}
	if value, is := a[2].(dbus.Variant); is {
		o.id.Store(int32(arguments{value.Value()}.number(0)))
	}
	return []any{}
}
