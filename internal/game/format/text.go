package format

import (
	"bytes"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/textfile"
)

// The most lines that a text may have. A replay has one for each event, and some for what came of it.
const mostLines, mostReplayLines = 100_000, 5_000_000

// checkLines refuses a text that would take long to go through for all its blank lines.
func checkLines(text string, most int) error {
	if max(strings.Count(text, "\n"), strings.Count(text, "\r")) > most {
		return locale.M("file.many_lines", most)
	}
	return nil
}

// line is one line of a text, numbered from 1.
type line struct {
	number int
	text   string
}

func (l line) width() int { return utf8.RuneCountInString(l.text) }

// decodeText gives a text file as UTF-8. Bytes of a legacy code page stay as they are: they can
// only be part of a title, a comment or a name.
func decodeText(data []byte) (string, error) {
	data = bytes.TrimRight(textfile.UTF8(data), "\x00\x1a") // padding may follow a Ctrl+Z
	if bytes.IndexByte(data, 0) >= 0 {
		return "", locale.M("file.not_text")
	}
	return string(data), nil
}

// lines yields the lines of a text, without their ends.
func lines(text string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for each := range textfile.Lines(text, strings.IndexByte) {
			number++
			if !yield(line{number, strings.TrimSuffix(strings.TrimSuffix(each, "\n"), "\r")}) {
				return
			}
		}
	}
}

// squeeze drops the spaces and line ends of an unmangled text, and stops at limit characters.
func squeeze(text string, limit int) string {
	var kept strings.Builder
	for _, r := range text {
		if unicode.IsSpace(r) {
			continue
		}
		kept.WriteRune(r)
		limit--
		if limit == 0 {
			break
		}
	}
	return kept.String()
}

// spell gives a character for a message: its code, if it cannot be seen or is seldom in a font.
func spell(r rune) string {
	const fillers = "\u115f\u1160\u3164\uffa0" // letters by their class, but blank
	if r > ' ' && r <= '~' || unicode.IsLetter(r) && !strings.ContainsRune(fillers, r) {
		return string(r)
	}
	return fmt.Sprintf("U+%04X", r)
}

// atoi reads digits that a pattern has matched and kept short.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
