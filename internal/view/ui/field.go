package ui

import (
	"image"
	"strings"

	"golang.org/x/text/width"

	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/access"
	"minesweeper/render"
)

// FieldHeight is the height of a text field.
const FieldHeight = 20

// Field runs a text field.
func (u *Context) Field(id string, r image.Rectangle, f *Field) {
	if u.measuring() {
		return
	}
	box := u.Well(r).Inset(1)
	box.Min.X++
	u.pointAt(id, r, box.Min.X, f)
	if n := u.node(); n != nil {
		n.Value, n.Anchor, n.Caret = f.String(), f.anchor, f.caret
	}
	focused := u.Focused(id)
	if focused {
		u.typing = true
		u.edit(f)
	} else {
		f.selectAll() // as Tab will find it
	}

	f.first = min(f.first, f.caret)
	for f.first < f.caret && u.span(f, f.caret) >= box.Dx() {
		f.first = max(f.first+1, f.caret-box.Dx()) // no character is narrower than a unit
	}
	for f.first > 0 && u.Measure(string(f.text[f.first-1:])) < box.Dx() {
		f.first--
	}
	end := f.caret
	for end < len(f.text) && u.span(f, end+1) < box.Dx() {
		end++
	}
	from, to := f.selection()
	from, to = max(from, f.first), min(to, end)
	if !focused {
		from, to = end, end
	}
	xOf := func(index int) int { return box.Min.X + u.span(f, index) }
	u.Text(box.Min, string(f.text[f.first:from]), render.Regular, u.Colors.FieldText)
	u.Text(image.Pt(xOf(to), box.Min.Y), string(f.text[to:end]), render.Regular, u.Colors.FieldText)
	if from < to {
		u.Fill(image.Rect(xOf(from), box.Min.Y, xOf(to), box.Max.Y), u.Colors.Highlight)
		u.Text(image.Pt(xOf(from), box.Min.Y), string(f.text[from:to]), render.Regular, u.Colors.HighlightText)
	} else if focused {
		u.Fill(image.Rect(xOf(f.caret), box.Min.Y+1, xOf(f.caret)+1, box.Max.Y-1), u.Colors.FieldText)
	}
}

// Labelled takes a row for a field or a drop-down, and writes its label in the first part of it.
// It gives the rest.
func (u *Context) Labelled(f *Flow, id string, labelWidth int) image.Rectangle {
	label, rest := CutLeft(f.Take(FieldHeight), labelWidth)
	u.Label(label, u.Words.Text(id), Left, u.Colors.Text)
	return rest
}

// Refuse sends the user back to a field, with its text selected so that typing replaces it.
func (u *Context) Refuse(id string, f *Field) {
	f.selectAll()
	u.Focus(id)
}

// Figures gives a field's text as a parser of numbers or dates wants it: trimmed, and without the
// wide digits of Chinese input.
func (f *Field) Figures() string { return strings.TrimSpace(width.Narrow.String(f.String())) }

// Problem says why what was typed is refused, if it is.
func (u *Context) Problem(f *Flow, cause error) {
	if cause != nil {
		f.Take(Gap)
		u.Paragraph(f, u.Words.Sentence(locale.M("notice.failed", cause)), u.Colors.ErrorText)
	}
}

// Typing reports whether a text field had the keyboard in the last pass.
func (u *Context) Typing() bool { return u.typing }

// Copied gives the text that the last pass cut or copied, for the clipboard.
func (u *Context) Copied() string { return u.copied }

// span measures the characters in sight up to end.
func (u *Context) span(f *Field, end int) int { return u.Measure(string(f.text[f.first:end])) }

// pointAt follows a click, a double click or a drag in text that starts at left.
func (u *Context) pointAt(id string, r image.Rectangle, left int, f *Field) {
	extends := u.event.Shift && u.Focused(id)
	if !u.Drag(Widget{ID: id, Role: access.Field, Box: r}) {
		return
	}
	x, at := u.Pointer().X-left, f.first
	for at < len(f.text) && u.span(f, at)+u.span(f, at+1) < 2*x {
		at++
	}
	if x < 0 {
		at-- // each motion past the edge brings another character into sight
	}
	switch pressed := u.event.Kind == Press; {
	case pressed && u.event.Double:
		f.selectWord(at)
	case pressed:
		f.moveTo(at, extends)
	case !f.byWord:
		f.moveTo(at, true)
	}
}

func (u *Context) edit(f *Field) {
	from, to := f.selection()
	switch {
	case u.take(Typed):
		f.insert(u.event.Text)
	case u.Stroked(input.Ctrl, "A"):
		f.selectAll()
	case u.Stroked(input.Ctrl, "C"), u.Stroked(input.Ctrl, "Insert"):
		u.copied = string(f.text[from:to])
	case u.Stroked(input.Ctrl, "X"), u.Stroked(input.Shift, "Delete"):
		u.copied = string(f.text[from:to])
		f.deleteTo(f.caret)
	case u.Stroked(input.Ctrl, "Z"):
		f.travel(&f.undo, &f.redo)
	case u.Stroked(input.Ctrl, "Y"), u.Stroked(input.Ctrl|input.Shift, "Z"):
		f.travel(&f.redo, &f.undo)
	case u.event.Kind == Key && !u.used:
		u.used = f.press(u.event.Stroke)
	}
}
