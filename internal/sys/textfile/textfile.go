// Package textfile reads text as editors and shells save it.
package textfile

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// Mark is the byte-order mark, which some editors put before UTF-8 too.
const Mark = "\ufeff"

// IsWide reports whether a file that starts with these bytes is in UTF-16 or UTF-32.
func IsWide(start []byte) bool { return wide(start) != nil }

// UTF8 gives a file as UTF-8 with no byte-order mark. Bytes of a legacy code page stay as they are.
func UTF8(data []byte) []byte {
	if e := wide(data); e != nil {
		data, _ = e.NewDecoder().Bytes(data) // it replaces what it cannot decode
	}
	return bytes.TrimPrefix(data, []byte(Mark))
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
