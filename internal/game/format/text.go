package format

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/textfile"
	"minesweeper/minefield"
)

// line is one line of a text, numbered from 1.
type line struct {
	number int
	text   string
}

// decodeText gives a text file as UTF-8. Bytes of a legacy code page stay as they are: they can
// only be part of a title or a comment.
func decodeText(data []byte) (string, error) {
	const dosEnd = "\x1a"
	if data = bytes.TrimRight(textfile.UTF8(data), dosEnd+"\x00"); bytes.IndexByte(data, 0) >= 0 {
		return "", locale.M("file.not_text")
	}
	return string(data), nil
}

// lines yields the lines of a text, whether they end in LF, CR LF or CR.
func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		for number := 1; text != ""; number++ {
			end := strings.IndexAny(text, "\r\n")
			if end < 0 {
				end = len(text)
			}
			if !yield(line{number, text[:end]}) {
				return
			}
			text = strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
		}
	}
}

// squeeze drops all that cannot be seen (spaces, byte-order marks, zero-width characters), and
// turns the full-width forms of a Chinese keyboard into ASCII. It stops at limit characters.
func squeeze(text string, limit int) string {
	var kept strings.Builder
	for _, r := range text {
		switch {
		case unicode.IsSpace(r), r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r):
			continue
		case r >= '！' && r <= '～':
			r += '!' - '！'
		}
		kept.WriteRune(r)
		if limit--; limit == 0 {
			break
		}
	}
	return kept.String()
}

// squeezed gives enough of a squeezed line to tell that it is too long for a row.
func (l line) squeezed() string { return squeeze(l.text, minefield.MaxSide+1) }
