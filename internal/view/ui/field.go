package ui

import (
	"image"
	"slices"
	"unicode"

	"minesweeper/input"
	"minesweeper/render"
)

// FieldHeight is the height of a text field.
const FieldHeight = 20

// Field is a line of text being edited. Its text starts out selected, so typing replaces it.
type Field struct {
	Limit int // the most characters

	text     []rune
	caret    int
	first    int  // the first character in sight
	selected bool // all of the text
}

// NewField returns a field that holds text.
func NewField(text string, limit int) Field {
	f := Field{Limit: limit}
	f.Set(text)
	return f
}

// Set replaces the text and selects it.
func (f *Field) Set(text string) {
	f.text, f.first, f.selected = []rune(text), 0, true
	f.caret = len(f.text)
}

func (f *Field) String() string { return string(f.text) }

// Field runs a text field.
func (u *Context) Field(id string, r image.Rectangle, f *Field) {
	box := u.Well(r).Inset(1)
	box.Min.X++
	if u.grab(id, r) {
		f.caret, f.selected = f.first, u.event.Double
		for f.caret < len(f.text) && box.Min.X+u.span(f, f.caret+1)-2 < u.Pointer().X {
			f.caret++
		}
	}
	focused := u.focusable(id)
	if focused {
		u.edit(f)
	} else {
		f.caret, f.selected = len(f.text), true
	}

	f.first = 0
	for f.first < f.caret && u.span(f, f.caret) >= box.Dx() {
		f.first++
	}
	end := f.caret
	for end < len(f.text) && u.span(f, end+1) < box.Dx() {
		end++
	}
	ink := u.Colors.FieldText
	if focused && f.selected && len(f.text) > 0 {
		selection, _ := CutLeft(box, u.span(f, end)+1)
		u.Fill(selection, u.Colors.Highlight)
		ink = u.Colors.HighlightText
	} else if focused {
		x := box.Min.X + u.span(f, f.caret)
		u.Fill(image.Rect(x, box.Min.Y+1, x+1, box.Max.Y-1), ink)
	}
	u.Text(box.Min, string(f.text[f.first:end]), render.Regular, ink)
}

// span measures the characters in sight up to end.
func (u *Context) span(f *Field, end int) int { return u.Measure(string(f.text[f.first:end])) }

func (u *Context) edit(f *Field) {
	switch {
	case u.take(Typed):
		f.remove(f.caret, f.caret)
		for _, r := range u.event.Text {
			if !unicode.IsControl(r) && len(f.text) < f.Limit {
				f.text = slices.Insert(f.text, f.caret, r)
				f.caret++
			}
		}
	case u.Pressed("Backspace"):
		f.remove(max(f.caret-1, 0), f.caret)
	case u.Pressed("Delete"):
		f.remove(f.caret, min(f.caret+1, len(f.text)))
	case u.Pressed("Left"):
		f.moveTo(f.caret - 1)
	case u.Pressed("Right"):
		f.moveTo(f.caret + 1)
	case u.Pressed("Home"):
		f.moveTo(0)
	case u.Pressed("End"):
		f.moveTo(len(f.text))
	case u.event.Stroke == input.Stroke{Key: "A", Mods: input.Ctrl} && u.take(Key):
		f.caret, f.selected = len(f.text), true
	}
}

// remove deletes the selection, or if there is none, the given range.
func (f *Field) remove(from, to int) {
	if f.selected {
		from, to = 0, len(f.text)
	}
	f.text = slices.Delete(f.text, from, to)
	f.moveTo(from)
}

func (f *Field) moveTo(caret int) { f.caret, f.selected = min(max(caret, 0), len(f.text)), false }
