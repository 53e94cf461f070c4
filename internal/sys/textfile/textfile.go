// Package textfile reads text as editors and shells save it.
package textfile

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"iter"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Mark is the byte-order mark, which some editors put before UTF-8 too.
const Mark = "\ufeff"

// IsWide reports whether a file that starts with these bytes is in UTF-16 or UTF-32.
func IsWide(start []byte) bool { return wide(start) != nil }

// Reader gives a text as UTF-8. Bytes of a legacy code page stay as they are, and so may a
// byte-order mark. It waits for no more than a short line holds, so it can read a conversation.
func Reader(r io.Reader) io.Reader {
	text := bufio.NewReader(r)
	start, _ := text.Peek(2) // the next read has the error too
	if !utf8.Valid(start) || slices.Contains(start, 0) {
		start, _ = text.Peek(4)
	}
	if e := wide(start); e != nil {
		return e.NewDecoder().Reader(text) // it replaces what it cannot decode
	}
	return text
}

// UTF8 is [Reader] for a whole file. It drops the mark, and the Ctrl+Z that DOS tools end a file with.
func UTF8(data []byte) []byte {
	if IsWide(data) {
		data, _ = io.ReadAll(Reader(bytes.NewReader(data))) // memory cannot fail to be read
	}
	return bytes.TrimRight(bytes.TrimPrefix(data, []byte(Mark)), "\x1a")
}

// wide knows an encoding by its mark, or by the zero halves of two ASCII characters.
func wide(data []byte) encoding.Encoding {
	if len(data) < 4 {
		return nil
	}
	littleASCII := data[1]|data[3] == 0 && data[0] != 0 && data[2] != 0
	bigASCII := data[0]|data[2] == 0 && data[1] != 0 && data[3] != 0
	switch start := string(data[:4]); {
	case start == "\xff\xfe\x00\x00", start == "\x00\x00\xfe\xff":
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case start[:2] == "\xff\xfe", littleASCII:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case start[:2] == "\xfe\xff", bigASCII:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

// Lines yields the lines of a text with their ends, which may be LF, CR LF or CR. index is
// [strings.IndexByte] or [bytes.IndexByte].
func Lines[T string | []byte](text T, index func(T, byte) int) iter.Seq[T] {
	return func(yield func(T) bool) {
		for toLF := 0; len(text) > 0; { // kept from line to line, as a file may have no LF at all
			if toLF == 0 {
				toLF = cmp.Or(index(text, '\n')+1, len(text))
			}
			end := index(text[:toLF], '\r') + 1
			if end == 0 || end < toLF && text[end] == '\n' {
				end = toLF
			}
			if !yield(text[:end]) {
				return
			}
			text, toLF = text[end:], toLF-end
		}
	}
}
