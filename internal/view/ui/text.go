package ui

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"minesweeper/input"
)

// mostUndos bounds what a field remembers.
const mostUndos = 100

// Field is a line of text being edited. Its text starts out selected, so typing replaces it.
type Field struct {
	Limit int // the most characters

	draft
	first  int  // the first character in sight
	byWord bool // a double click made the selection
	typed  bool // the last change was a typed character, so the next shares its undo

	undo, redo []draft
}

// draft is a text with its selection, which runs between anchor and caret.
type draft struct {
	text          []rune // never changed in place, as undo shares it
	anchor, caret int
}

// NewField returns a field that holds text.
func NewField(text string, limit int) Field {
	f := Field{Limit: limit}
	f.Set(text)
	return f
}

// Set replaces the text and selects it. That cannot be undone.
func (f *Field) Set(text string) {
	*f = Field{Limit: f.Limit, draft: draft{text: []rune(text)}}
	f.selectAll()
}

func (f *Field) String() string { return string(f.text) }

func (f *Field) selection() (from, to int) { return min(f.anchor, f.caret), max(f.anchor, f.caret) }

func (f *Field) moveTo(caret int, extend bool) {
	f.caret, f.typed, f.byWord = min(max(caret, 0), len(f.text)), false, false
	if !extend {
		f.anchor = f.caret
	}
}

func (f *Field) selectAll() {
	f.moveTo(0, false)
	f.moveTo(len(f.text), true)
}

func inWord(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

// skip moves from a place, back or forward, over the characters that are in a word or are not.
func (f *Field) skip(at, step int, word bool) int {
	for next := at + min(step, 0); next >= 0 && next < len(f.text) && inWord(f.text[next]) == word; next += step {
		at += step
	}
	return at
}

func (f *Field) selectWord(at int) {
	f.moveTo(f.skip(at, -1, true), false)
	f.moveTo(f.skip(at, 1, true), true)
	f.byWord = true
}

// press follows a key that moves or deletes, and reports whether it was one. Ctrl makes it go by
// words, and so does Alt, as on a Mac.
func (f *Field) press(s input.Stroke) bool {
	back, forward, extend := f.caret-1, f.caret+1, s.Mods&input.Shift != 0
	from, to := f.selection()
	switch {
	case s.Mods&^input.Shift != 0:
		back, forward = f.skip(f.skip(f.caret, -1, false), -1, true), f.skip(f.skip(f.caret, 1, true), 1, false)
	case from < to && !extend:
		back, forward = from, to
	}
	switch s.Key {
	case "Left":
		f.moveTo(back, extend)
	case "Right":
		f.moveTo(forward, extend)
	case "Home":
		f.moveTo(0, extend)
	case "End":
		f.moveTo(len(f.text), extend)
	case "Backspace":
		f.deleteTo(back)
	case "Delete":
		f.deleteTo(forward)
	default:
		return false
	}
	return true
}

// deleteTo deletes the selection, or if there is none, from the caret to a place.
func (f *Field) deleteTo(end int) {
	from, to := f.selection()
	end = min(max(end, 0), len(f.text))
	if from == to {
		from, to = min(from, end), max(to, end)
	}
	f.replace(from, to, nil, false)
}

// insert puts as much of a text as the limit allows in place of the selection.
func (f *Field) insert(text string) {
	from, to := f.selection()
	added := slices.DeleteFunc([]rune(text), unicode.IsControl)
	added = added[:min(len(added), max(f.Limit-len(f.text)+to-from, 0))]
	if len(added) > 0 {
		f.replace(from, to, added, len(added) == 1)
	}
}

func (f *Field) replace(from, to int, added []rune, typed bool) {
	if from == to && len(added) == 0 {
		return
	}
	if !typed || !f.typed {
		f.undo = append(f.undo[max(len(f.undo)-mostUndos+1, 0):], f.draft)
	}
	f.text, f.redo = slices.Concat(f.text[:from], added, f.text[to:]), nil
	f.moveTo(from+len(added), false)
	f.typed = typed
}

// travel is undo and redo: it takes the last draft of one pile, and leaves this one on the other.
func (f *Field) travel(from, to *[]draft) {
	if last := len(*from) - 1; last >= 0 {
		*to, f.draft, *from, f.typed = append(*to, f.draft), (*from)[last], (*from)[:last], false
	}
}

// Ending drops the start of a long path, as its end says more.
func (u *Context) Ending(path string, width int) string {
	letters := []rune(path)
	from := func(i int) string { return strings.Repeat("…", min(i, 1)) + string(letters[i:]) }
	return from(sort.Search(len(letters), func(i int) bool { return u.Measure(from(i)) <= width }))
}
