//go:build linux

package atspi

import (
	"unicode/utf8"

	"github.com/godbus/dbus/v5"

	"minesweeper/internal/sys/access"
)

// emit sends an event. One that is lost is lost with the bus, which its reader notices.
func (l *link) emit(from access.Ref, event, kind string, first, second int, data any) {
	_ = l.Emit(pathOf(from), prefix+"Event."+event, kind, int32(first), int32(second), dbus.MakeVariant(data), map[string]dbus.Variant{})
}

func (l *link) emitState(from access.Ref, name string, on bool) {
	l.emit(from, "Object.StateChanged", name, map[bool]int{true: 1}[on], 0, int32(0))
}

// emitText with no text has a reader forget the one that it keeps, and say nothing.
func (l *link) emitText(from access.Ref, property, text string) {
	var data any = text
	if text == "" {
		data = int32(0)
	}
	l.emit(from, "Object.PropertyChange", "accessible-"+property, 0, 0, data)
}

// tell moves the focus before it announces, or the move would cut the announcement short.
func (l *link) tell(tree, old *access.Tree, news []string) {
	for _, c := range tree.Changes(old) {
		l.tellChange(tree, c)
	}
	for _, text := range news {
		l.announce(tree, text)
	}
}

func (l *link) tellChange(tree *access.Tree, c access.Change) {
	switch c.What {
	case access.Opened:
		l.emit(access.Ref{}, "Object.ChildrenChanged", "add", c.Index, 0, l.reference(c.Ref))
	case access.Closed:
		l.emit(access.Ref{}, "Object.ChildrenChanged", "remove", c.Index, 0, l.reference(c.Ref))
	case access.Activated, access.Deactivated:
		l.emitState(c.Ref, "active", c.What == access.Activated)
		l.emit(c.Ref, map[access.What]string{access.Activated: "Window.Activate", access.Deactivated: "Window.Deactivate"}[c.What], "", 0, 0, c.Name)
	case access.Focused, access.Unfocused:
		l.emitState(c.Ref, "focused", c.What == access.Focused)
	case access.Renamed:
		l.tellName(tree, c)
	case access.Described:
		l.emitText(c.Ref, "description", "")
	case access.Valued:
		l.tellValue(tree, c)
	case access.Restated:
		was, now := states(c.Was), states(c.Node)
		for state, name := range stateNames() {
			if bit := uint64(1) << state; (was^now)&bit != 0 {
				l.emitState(c.Ref, name, now&bit != 0)
			}
		}
	case access.CaretMoved:
		l.emit(c.Ref, "Object.TextCaretMoved", "", c.Caret, 0, int32(0))
		if c.Anchor != c.Caret || c.Was.Anchor != c.Was.Caret {
			l.emit(c.Ref, "Object.TextSelectionChanged", "", 0, 0, int32(0))
		}
	}
}

func (l *link) tellName(tree *access.Tree, c access.Change) {
	switch {
	case c.IsQuiet():
		l.emitText(c.Ref, "name", "")
	case c.Role == access.Item && c.Ref == tree.Focus: // Orca ignores a renamed one
		l.emitText(c.Ref, "name", "")
		l.announce(tree, c.Name)
	default:
		l.emitText(c.Ref, "name", c.Name)
	}
}

func (l *link) tellValue(tree *access.Tree, c access.Change) {
	switch {
	case c.Role == access.Field:
		at, gone, added := edit(c.Was.Value, c.Value)
		for _, each := range [...][2]string{{"delete", gone}, {"insert", added}} {
			if each[1] != "" {
				l.emit(c.Ref, "Object.TextChanged", each[0], at, utf8.RuneCountInString(each[1]), each[1])
			}
		}
	case c.Ref == tree.Focus && c.Was.State.Has(access.Expanded): // the focus comes back to it, which says the value
	case c.Ref == tree.Focus:
		l.announce(tree, c.Value)
	}
}

// edit gives the one replacement that makes a text of another.
func edit(before, after string) (at int, gone, added string) {
	a, b := []rune(before), []rune(after)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b, at = a[1:], b[1:], at+1
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return at, string(a), string(b)
}

// announce has a reader speak. Before version 45, Orca speaks only a new description of what has the focus.
func (l *link) announce(tree *access.Tree, text string) {
	const polite = 1
	switch {
	case tree.Focus == access.Ref{}:
	case l.announces:
		l.emit(tree.Active, "Object.Announcement", "", polite, 0, text)
	default:
		l.emitText(tree.Focus, "description", text)
		l.emitText(tree.Focus, "description", "")
	}
}
