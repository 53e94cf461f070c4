// Package access is the accessibility tree: what the windows show, as a screen reader wants it.
// The widgets make its nodes, and a bridge for each system serves them. docs/speech.md explains the design.
package access

import "image"

// Role is what kind of thing a node is.
type Role uint8

// The roles. Those before Header are the controls that the keyboard stops at.
const (
	Button Role = iota + 1
	Link
	CheckBox
	Radio
	Tabs
	Field
	DropDown
	List
	Chart
	Slider
	Picture
	Header
	ScrollBar
	Progress
	Figure // a label with its value
	Text
	Label // one line that goes with something else

	MenuBar
	Menu
	MenuItem
	Tab
	Item // of a list or a drop-down
	Table
	Cell
	Sheet // holds a table that is read cell by cell, where a reader would read whole rows
	Pane
	Strip
	Frame
	Dialog
)

// IsReading reports whether the role is that of words or a figure, with nothing to do but read them.
func (r Role) IsReading() bool { return r == Text || r == Figure || r == Progress }

// State is a set of things that are true of a node.
type State uint16

// The states.
const (
	Disabled State = 1 << iota
	Focusable
	Checkable // of an item or a button, which is otherwise a plain one
	Checked
	Selected
	Expanded
	Modal
	Hidden  // it is scrolled out of sight
	Running // it changes with a clock, so it is read only when asked for
)

// If gives the state if on, and otherwise none.
func (s State) If(on bool) State {
	if on {
		return s
	}
	return 0
}

// Has reports whether any of some states is in the set.
func (s State) Has(some State) bool { return s&some != 0 }

// Node is one thing in a window. Once it is in a [Tree] it never changes.
type Node struct {
	ID          string // unique in its window
	Role        Role
	State       State
	Name        string
	Value       string
	Description string
	Keys        string          // its shortcut
	Box         image.Rectangle // in device pixels of its window

	Place, Of     int     // of an item, from 1, as only those in sight are nodes
	Share         float64 // of a slider or a progress bar, from 0 to 1
	Anchor, Caret int     // of a field, in characters

	Children []*Node
	Grid     *Grid // of a table, in place of children
}

// Grid is the cells of a table, which are made when asked for. Any goroutine may call its functions.
type Grid struct {
	Size   image.Point
	Titles []string // of the columns, or none
	Cell   func(image.Point) Node
	At     func(pixel image.Point) image.Point // nil if the cells have no place of their own
}

// CanPress reports whether the node does something when it is pressed.
func (n *Node) CanPress() bool {
	switch n.Role {
	case Button, Link, CheckBox, Radio, DropDown, Header, Menu, MenuItem, Tab, Item:
		return !n.State.Has(Disabled)
	}
	return n.Role == Cell && n.State.Has(Focusable)
}

// IsRestless reports whether the node's text may change many times a second. Readers are not told, and must ask.
func (n *Node) IsRestless() bool {
	return n.State.Has(Running) || n.Role == Figure || n.Role == Progress
}

// Walk visits the node and those under it, in the order of reading.
func (n *Node) Walk(visit func(*Node)) {
	visit(n)
	for _, child := range n.Children {
		child.Walk(visit)
	}
}

// Window is one of the program's windows.
type Window struct {
	Root   *Node
	Focus  *Node       // that has the keyboard when the window has, or nil
	Cursor image.Point // the cell that has it, if that is a table
	Active bool

	Handle uintptr     // the window system's, which no other open window has
	Origin image.Point // on the screen
}

// Request is what a reader asks of a node.
type Request struct {
	Window uintptr
	Node   *Node
	Cell   image.Point // if it is one
	Press  bool        // after it has got the keyboard
}

// Host is the window's side of a bridge. Only the window's goroutine calls its functions, but any may call Post.
type Host struct {
	Post    func(func())  // has that goroutine run a function
	Listen  func(on bool) // a reader has come or gone
	Request func(Request)
}
