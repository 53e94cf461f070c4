package access

// What is the part of an object that has changed.
type What uint8

// The parts.
const (
	Opened What = iota // a window
	Closed
	Activated
	Deactivated
	Focused
	Unfocused
	Renamed
	Described
	Valued
	Restated
	CaretMoved
)

// Change is one difference between two trees.
type Change struct {
	What What
	Object
	Was *Node // the same object in the older tree, if it was in both
}

// IsQuiet reports whether a reader should note a change of name without
// speaking it. New text is announced instead, wherever the keyboard is.
func (c Change) IsQuiet() bool { return c.Role == Text }

// Changes lists what a reader must be told to get from an older tree to this one, in the order in
// which to tell it. Cells are not compared: an event for each cell of a flood would delay speech.
func (t *Tree) Changes(old *Tree) (changes []Change) {
	note := func(what What, in *Tree, r Ref) {
		if o, found := in.Find(r); found {
			changes = append(changes, Change{What: what, Object: o})
		}
	}
	if old.Focus != t.Focus && old.Focus != old.Active {
		note(Unfocused, old, old.Focus)
	}
	if old.Active != t.Active {
		note(Deactivated, old, old.Active)
	}
	for _, w := range old.Windows {
		if _, stays := t.Find(w); !stays {
			note(Closed, old, w)
		}
	}
	for _, o := range t.objects {
		if was, stays := old.Find(o.Ref); stays {
			changes = appendEdits(changes, o, was.Node)
		} else if o.Parent == (Ref{}) {
			note(Opened, t, o.Ref)
		}
	}
	if old.Active != t.Active {
		note(Activated, t, t.Active)
	}
	if old.Focus != t.Focus && t.Focus != t.Active {
		note(Focused, t, t.Focus)
	}
	return changes
}

func appendEdits(changes []Change, o Object, was *Node) []Change {
	isCalm := !o.IsRestless()
	for what, differs := range [...]bool{
		Renamed: isCalm && o.Name != was.Name, Described: o.Description != was.Description, Valued: isCalm && o.Value != was.Value,
		Restated: o.State != was.State, CaretMoved: o.Caret != was.Caret || o.Anchor != was.Anchor,
	} {
		if differs {
			changes = append(changes, Change{What(what), o, was})
		}
	}
	return changes
}
