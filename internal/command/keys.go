package command

import (
	"cmp"
	"slices"
	"strings"

	"minesweeper/input"
)

// Row gives the command's row of the table, or the zero Row for "".
func (n Name) Row() Row {
	for _, row := range table() {
		if row.Name == n {
			return row
		}
	}
	return Row{}
}

// DefaultKeys gives the standard keys of every command that can be rebound.
func DefaultKeys() input.Keymap {
	keys := input.Keymap{}
	for _, row := range table() {
		for text := range strings.FieldsSeq(row.Keys) {
			keys[input.Command(row.Name)] = append(keys[input.Command(row.Name)], mustParse(text))
		}
	}
	return keys
}

func mustParse(text string) input.Stroke {
	stroke, ok := input.ParseStroke(text)
	if !ok {
		panic("command: the table has no such key as " + text)
	}
	return stroke
}

func (r Row) fixedStrokes() (strokes []input.Stroke) {
	for text := range strings.SplitSeq(r.Fixed, ", ") {
		if text != "" && text != "Alt" { // alone, it is no stroke
			strokes = append(strokes, mustParse(text))
		}
	}
	return strokes
}

// Strokes gives the keys that the command has in a key map.
func (r Row) Strokes(keys input.Keymap) []input.Stroke {
	return keys[input.Command(cmp.Or(r.KeysOf, r.Name))]
}

// Lookup gives the command of a key in a mode's scope, or "" if it has none.
func Lookup(keys input.Keymap, scope Scope, byEar bool, k input.Key) Name {
	for _, scope := range [...]Scope{scope, Window} {
		bound, fixed := input.Keymap{}, input.Keymap{}
		for _, row := range table() {
			if name := input.Command(row.Name); row.Scope == scope && (byEar || !row.ByEar) {
				bound[name], fixed[name] = row.Strokes(keys), row.fixedStrokes()
			}
		}
		if found := cmp.Or(bound.Lookup(k), fixed.Lookup(k)); found != "" {
			return Name(found)
		}
	}
	return ""
}

// Rivals reports whether two commands can be wanted at once, and so cannot share a key.
func Rivals(a, b Name) bool {
	one, other := a.Row().Scope, b.Row().Scope
	return one == other || one == Window || other == Window
}

// Bind gives a command these strokes and no others, taking them from its rivals.
func Bind(keys input.Keymap, n Name, strokes ...input.Stroke) {
	for other, bound := range keys {
		if Rivals(n, Name(other)) {
			keys[other] = slices.DeleteFunc(slices.Clone(bound), func(s input.Stroke) bool { return slices.Contains(strokes, s) })
		}
	}
	keys[input.Command(n)] = slices.Clone(strokes)
}

// Digit gives the digit that a command of the editor types, if it is one.
func (n Name) Digit() (int, bool) {
	if len(n) != len(typeNumber)+1 || n[:len(typeNumber)] != typeNumber {
		return 0, false
	}
	return int(n[len(typeNumber)] - '0'), true
}
