package format

import (
	"cmp"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/minefield"
)

const keycap = "\ufe0f\u20e3" // after a digit, it makes an emoji of it

// unmangle undoes what a chat, a mail program, a word processor or a Chinese keyboard does to a
// text. It keeps the lines and their numbers, and ends each with LF.
func unmangle(text string) string {
	var plain strings.Builder
	plain.Grow(len(text) + 1)
	for l := range lines(text) {
		if l.text = strings.TrimLeft(l.text, "\ufeff"); isQuoted(l.text) {
			l.text = unquote(l.text)
		}
		if strings.HasPrefix(strings.TrimSpace(l.text), "```") && !strings.ContainsAny(l.text, "*.:=-0123456789") {
			l.text = "" // a fence, perhaps with the name of a language
		}
		for _, r := range strings.ReplaceAll(l.text, "&amp;", "&") {
			if r == '…' {
				plain.WriteString("...")
			} else if r = plainRune(r); r >= 0 {
				plain.WriteRune(r)
			}
		}
		plain.WriteByte('\n')
	}
	return plain.String()
}

const quoteMarks = ">＞»│┃▎"

func isQuoted(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return strings.ContainsRune(quoteMarks, first)
}

// unquote takes away the marks that quote a line, and the space around it.
func unquote(text string) string {
	return strings.TrimSpace(strings.TrimLeft(text, quoteMarks+" \t\ufeff"))
}

// plainRune gives the character that was typed, or -1 for one that is only markup.
func plainRune(r rune) rune {
	if r >= '！' && r <= '～' {
		r += '!' - '！'
	}
	switch {
	case r == '\\', r == '|', r == '`':
		return -1
	case r == '\t':
		return ' '
	case r < utf8.RuneSelf:
		return r
	case r == '×', r == '✕':
		return 'x'
	case r == '。':
		return '.'
	case r == '−', unicode.Is(unicode.Pd, r):
		return '-'
	case unicode.IsSpace(r):
		return ' '
	case r == '\u20e3', unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return -1
	}
	return r
}

// emojiCells gives a function that turns emoji and their names into one character a cell. A name
// that it does not know becomes a colon, so that its row is refused and not taken for a title.
func emojiCells() func(string) string {
	signs := map[string]string{}
	for i, name := range strings.Fields("zero one two three four five six seven eight") {
		signs[":"+name+":"] = string(rune('0' + i))
	}
	for _, signAndNames := range [...]string{
		"* 💣 💥 :bomb: :boom: :collision: :mine:",
		"F 🚩 ⛳ ❌ :triangular_flag_on_post: :flag:",
		"? ❓ ❔ :question: :grey_question:",
		"⬜ :white_large_square:", "⬛ :black_large_square:", "🟦 :blue_square:", "🟩 :green_square:",
	} {
		words := strings.Fields(signAndNames)
		for _, name := range words[1:] {
			signs[name] = words[0]
		}
	}
	return func(text string) string {
		if !strings.ContainsFunc(text, func(r rune) bool { return r == ':' || r >= utf8.RuneSelf }) {
			return text
		}
		var cells strings.Builder
		for text != "" {
			_, size := utf8.DecodeRuneInString(text)
			size = max(size, nameLength(text))
			sign := signs[strings.ToLower(text[:size])]
			if sign == "" && text[0] == ':' {
				sign = ":"
			}
			cells.WriteString(cmp.Or(sign, text[:size]))
			text = text[size:]
		}
		return cells.String()
	}
}

// nameLength measures the name of an emoji, such as :one:, that a text begins with, or gives 0.
func nameLength(text string) int {
	rest, opens := strings.CutPrefix(text, ":")
	if !opens {
		return 0
	}
	end := strings.IndexFunc(rest, func(r rune) bool {
		return r >= utf8.RuneSelf || r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	if end <= 0 || rest[end] != ':' {
		return 0
	}
	return end + len("::")
}

// SpoilerGrid gives a board as emoji that a chat hides until each is clicked. The start cell, if
// not nil, is left in sight.
func SpoilerGrid(layout *minefield.Layout, start *image.Point) string {
	var grid strings.Builder
	size := layout.Level().Size
	for y := range size.Y {
		for x := range size.X {
			p, emoji := image.Pt(x, y), "💣"
			if !layout.Mine(p) {
				emoji = string('0'+rune(layout.Cell(p))) + keycap
			}
			if start == nil || p != *start {
				emoji = "||" + emoji + "||"
			}
			grid.WriteString(emoji)
		}
		grid.WriteByte('\n')
	}
	return grid.String()
}
