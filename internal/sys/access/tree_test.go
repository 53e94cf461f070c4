package access

import (
	"fmt"
	"image"
	"testing"
)

func game(cell string, cursor image.Point) Window {
	table := &Node{ID: "board", Role: Table, Grid: &Grid{Size: image.Pt(3, 2), Cell: func(at image.Point) Node {
		return Node{Name: fmt.Sprint(cell, at)}
	}}}
	return Window{Root: &Node{Role: Frame, Name: "game", Children: []*Node{table}}, Focus: table, Cursor: cursor, Active: true, Handle: 1}
}

func wantChanges(t *testing.T, old *Tree, want string, windows ...Window) *Tree {
	t.Helper()
	next, got := old.Next(windows), ""
	for _, c := range next.Changes(old) {
		got += fmt.Sprintf("%s %s; ", [...]string{
			Opened: "opened", Closed: "closed", Activated: "activated", Deactivated: "deactivated", Focused: "focused", Unfocused: "unfocused",
			Renamed: "renamed", Described: "described", Valued: "valued", Restated: "restated", CaretMoved: "caret",
		}[c.What], c.Name)
	}
	if got != want {
		t.Errorf("the changes are %q, want %q", got, want)
	}
	return next
}

func TestOnlyTheCursorsCellMakesEvents(t *testing.T) {
	tree := wantChanges(t, &Tree{}, "opened game; activated game; focused covered(0,0); ", game("covered", image.Point{}))
	tree = wantChanges(t, tree, "", game("covered", image.Point{}))
	tree = wantChanges(t, tree, "unfocused covered(0,0); focused covered(2,1); ", game("covered", image.Pt(2, 1)))
	left := tree.Focus
	tree = wantChanges(t, tree, "unfocused covered(2,1); focused open(2,1); ", game("open", image.Pt(2, 1)))
	if old, found := tree.Find(left); !found || old.Name != "covered(2,1)" {
		t.Errorf("the cell that was left is %+v (%t)", old, found)
	}
}

func TestADialogTakesTheKeyboardAndGivesItBack(t *testing.T) {
	behind := game("covered", image.Point{})
	tree := new(Tree).Next([]Window{behind})
	dialog := func(box Node) Window {
		return Window{Root: &Node{Role: Dialog, Name: "options", Children: []*Node{&box}}, Focus: &box, Active: true, Handle: 2}
	}
	behind.Active = false
	tree = wantChanges(t, tree, "unfocused covered(0,0); deactivated game; opened options; activated options; focused sound; ",
		behind, dialog(Node{ID: "box", Role: CheckBox, Name: "sound"}))
	tree = wantChanges(t, tree, "renamed sonido; restated sonido; ", behind, dialog(Node{ID: "box", Role: CheckBox, Name: "sonido", State: Checked}))
	box := tree.Focus
	tree = wantChanges(t, tree, "unfocused sonido; deactivated options; closed options; activated game; focused covered(0,0); ", game("covered", image.Point{}))
	if _, found := tree.Find(box); found {
		t.Error("a closed dialog's box is still found")
	}
}

func TestAReaderCannotAskPastTheEnds(t *testing.T) {
	tree := new(Tree).Next([]Window{game("covered", image.Point{})})
	table, _ := tree.Find(Ref{Node: tree.Focus.Node})
	for _, cell := range []int32{-1, 7, 1 << 30} {
		if o, found := tree.Find(Ref{Node: table.Ref.Node, Cell: cell}); found {
			t.Errorf("cell %d is %q", cell, o.Name)
		}
	}
	if _, found := table.Title(0); found {
		t.Error("a table with no titles has one")
	}
	if last, found := tree.Child(table, 5); !found || last.At != image.Pt(2, 1) {
		t.Errorf("the last child is at %v (%t)", last.At, found)
	}
}
