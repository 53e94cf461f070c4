package access

import (
	"image"
	"slices"

	"minesweeper/internal/sys/grid"
)

// Ref names an object to a reader. It stays the same from tree to tree while the object lasts.
type Ref struct {
	Node int32 // from 1
	// Cell counts the cells of that node's table from 1, and then the titles of its columns.
	Cell int32
	// Called is a cell's name. Readers ignore a renamed cell, so a cell that changes becomes another object.
	Called string
}

// Object is a node in its place.
type Object struct {
	*Node
	Ref
	Window *Window
	Parent Ref         // zero for a window
	Index  int         // among its parent's children
	At     image.Point // of a cell
}

type key struct {
	window uintptr
	id     string
}

// Tree is all the windows at one moment. It never changes, so any goroutine may read it. The zero value is empty.
type Tree struct {
	Windows []Ref
	Active  Ref // the window that has the keyboard, or zero
	Focus   Ref // likewise, the object

	objects []Object // in the order of reading
	places  map[int32]int
	numbers map[key]int32
	last    int32 // the highest number given so far
}

// Next gives the tree of a later moment.
func (t *Tree) Next(windows []Window) *Tree {
	next := &Tree{places: map[int32]int{}, numbers: map[key]int32{}, last: t.last}
	var add func(w *Window, n *Node, parent Ref, index int) Ref
	add = func(w *Window, n *Node, parent Ref, index int) Ref {
		id := key{w.Handle, n.ID}
		number := t.numbers[id]
		if old, found := t.Find(Ref{Node: number}); !found || old.Role != n.Role || (old.State ^ n.State).Has(Checkable) { // a reader keeps the role that it saw
			next.last++
			number = next.last
		}
		ref := Ref{Node: number}
		next.numbers[id], next.places[number] = number, len(next.objects)
		next.objects = append(next.objects, Object{Node: n, Ref: ref, Window: w, Parent: parent, Index: index})
		for i, child := range n.Children {
			add(w, child, ref, i)
		}
		return ref
	}
	for i := range windows {
		w := &windows[i]
		root := add(w, w.Root, Ref{}, i)
		next.Windows = append(next.Windows, root)
		if w.Active {
			next.Active, next.Focus = root, next.focusOf(w, root)
		}
	}
	return next
}

func (t *Tree) focusOf(w *Window, root Ref) Ref {
	if w.Focus == nil {
		return root
	}
	o := t.object(w, w.Focus)
	if cell, found := o.CellAt(w.Cursor); found {
		return cell.Ref
	}
	return o.Ref
}

func (t *Tree) object(w *Window, n *Node) Object {
	return t.objects[t.places[t.numbers[key{w.Handle, n.ID}]]]
}

// Find gives the object of a reference. A cell that has changed since is still found, under its old
// name, as readers compare the one that they leave with the next.
func (t *Tree) Find(r Ref) (Object, bool) {
	place, found := t.places[r.Node]
	if !found {
		return Object{}, false
	}
	o := t.objects[place]
	if r.Cell == 0 {
		return o, true
	}
	o, found = o.part(int(r.Cell) - 1)
	if found {
		o.Ref, o.Name = r, r.Called
	}
	return o, found
}

// Count gives the number of an object's children.
func (o Object) Count() int {
	if o.Grid != nil {
		return o.Grid.Size.X * o.Grid.Size.Y
	}
	return len(o.Children)
}

// Child gives one of an object's children.
func (t *Tree) Child(o Object, index int) (Object, bool) {
	switch {
	case index < 0 || index >= o.Count():
		return Object{}, false
	case o.Grid != nil:
		return o.part(index)
	}
	return t.object(o.Window, o.Children[index]), true
}

// CellAt gives a cell of a table.
func (o Object) CellAt(at image.Point) (Object, bool) {
	if o.Grid == nil || !grid.Holds(o.Grid.Size, at) {
		return Object{}, false
	}
	return o.part(grid.Index(o.Grid.Size, at))
}

// Title gives the title of a table's column.
func (o Object) Title(column int) (Object, bool) {
	if column < 0 {
		return Object{}, false
	}
	return o.part(o.Count() + column)
}

func (o Object) part(index int) (Object, bool) {
	if o.Grid == nil || index < 0 || index >= o.Count()+len(o.Grid.Titles) {
		return Object{}, false
	}
	part := Object{Window: o.Window, Parent: o.Ref, Index: index, At: grid.Point(o.Grid.Size, index)}
	if index < o.Count() {
		part.Node = new(o.Grid.Cell(part.At))
		part.Role = Cell
	} else {
		part.Node = &Node{Role: Header, Name: o.Grid.Titles[part.At.X], State: Disabled}
	}
	part.Ref = Ref{Node: o.Ref.Node, Cell: int32(index) + 1, Called: part.Name}
	return part, true
}

// Under gives the child of an object that lies under a pixel of its window.
func (t *Tree) Under(o Object, pixel image.Point) (Object, bool) {
	if o.Grid != nil && o.Grid.At != nil {
		return o.CellAt(o.Grid.At(pixel))
	}
	var holds func(n *Node) bool // an open menu lies outside its title
	holds = func(n *Node) bool {
		return pixel.In(n.Box) && !n.State.Has(Hidden) || slices.ContainsFunc(n.Children, holds)
	}
	return t.Child(o, slices.IndexFunc(o.Children, holds))
}

// Ask gives the request to focus or press an object.
func (o Object) Ask(press bool) Request {
	return Request{Window: o.Window.Handle, Node: o.Node, Cell: o.At, Press: press}
}
