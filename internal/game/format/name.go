package format

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
)

// maxName is the most bytes of a name that are kept.
const maxName = 255

// utf8Name keeps a bounded, valid part of a name.
func utf8Name(name []byte) string {
	return strings.ToValidUTF8(string(name[:min(len(name), maxName)]), "\uFFFD")
}

// legacyName decodes a name whose encoding the file does not declare.
func legacyName(name []byte) string {
	if utf8.Valid(name) {
		return utf8Name(name)
	}
	return codePageName(name)
}

// codePageName decodes a name in its player's Windows code page, which can only be guessed.
func codePageName(name []byte) string {
	name = name[:min(len(name), maxName)]
	// Both decoders mark what they cannot read, and neither fails.
	text, _ := simplifiedchinese.GB18030.NewDecoder().Bytes(name)
	if bytes.ContainsRune(text, utf8.RuneError) || hasLatinAccent(name) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(name)
	}
	return string(text)
}

// hasLatinAccent reports whether a pair of bytes that GB18030 would read as one character is an
// accent inside a word: it ends in a letter, and stands beside another.
func hasLatinAccent(name []byte) bool {
	letter := func(i int) bool { return i < len(name) && name[i]|0x20 >= 'a' && name[i]|0x20 <= 'z' }
	afterLetter := false
	for i := 0; i < len(name); i++ {
		if name[i] < utf8.RuneSelf {
			afterLetter = letter(i)
			continue
		}
		i++
		if letter(i) && (afterLetter || letter(i+1)) {
			return true
		}
		afterLetter = false
	}
	return false
}
