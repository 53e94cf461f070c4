//go:build linux

package atspi

import "unicode"

// The pieces of a text that a reader can ask for. The protocol's two lists of them agree on the first two.
const (
	character = iota
	word
)

// piece gives the bounds of the character or the word at a place, or of the one line that there is.
func piece(text []rune, at, kind int) (from, to int) {
	at = min(max(at, 0), len(text))
	switch kind {
	case character:
		return at, min(at+1, len(text))
	case word:
		from, to = at, at
		for from > 0 && !unicode.IsSpace(text[from-1]) {
			from--
		}
		for to < len(text) && !unicode.IsSpace(text[to]) {
			to++
		}
		return from, to
	}
	return 0, len(text)
}

func (o object) text() face {
	text, from, to := []rune(o.Value), int32(min(o.Anchor, o.Caret)), int32(max(o.Anchor, o.Caret))
	pieceAt := func(a arguments) []any {
		from, to := piece(text, a.number(0), a.number(1))
		return []any{string(text[from:to]), int32(from), int32(to)}
	}
	box := func(kind int) []any { // that of the field must do for each character
		e := o.extents(kind)
		return []any{e.X, e.Y, e.Width, e.Height}
	}
	plain := gives(map[string]string{}, int32(0), int32(len(text)))
	return face{
		properties: map[string]any{"CharacterCount": int32(len(text)), "CaretOffset": int32(o.Caret)},
		methods: map[string]method{
			"GetText": func(a arguments) []any {
				end := a.number(1)
				if end < 0 || end > len(text) {
					end = len(text)
				}
				return []any{string(text[min(max(a.number(0), 0), end):end])}
			},
			"GetCharacterAtOffset": func(a arguments) []any {
				from, _ := piece(text, a.number(0), character)
				return []any{append(text, 0)[from]}
			},
			"GetTextAtOffset": pieceAt, "GetStringAtOffset": pieceAt,
			"GetNSelections": gives(min(to-from, 1)), "GetSelection": gives(from, to),
			"GetCharacterExtents": func(a arguments) []any { return box(a.number(1)) },
			"GetRangeExtents":     func(a arguments) []any { return box(a.number(2)) },
			"GetAttributeRun":     plain, "GetAttributes": plain, "GetDefaultAttributes": gives(map[string]string{}),
		},
	}
}
