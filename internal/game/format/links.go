package format

import (
	"encoding/hex"
	"image"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const (
	// maxWraps is over how many lines a link may be wrapped.
	maxWraps = 200
	// maxHex is more than the spaced bytes of the largest MBF file.
	maxHex = 400_000
)

// link is a way to write a board on one line. A link is only ever read as text.
type link struct {
	// clues are characters of which the link has one. Looking for them costs far less than the pattern.
	clues string
	// pattern ends with a group for the code, which may run on over line ends.
	pattern string
	// decode gets the pattern's groups. It gives nothing unless the code is exactly as long as the
	// board needs, since a remark may follow it.
	decode func(parts []string) Content
	// refusal is the message for a link that gives nothing.
	refusal string
}

func links() []link {
	return []link{
		{"=", `(?i)\bb=(\d{1,8})&m=([0-9a-z\n]*)`, decodePTT, "link.damaged"},
		{"=", `[?&]analysis=([0-9a-zA-Z\n]*)`, decodeAnalysis, "link.damaged"},
		{":%", `(?i)\b(\d{1,4})x(\d{1,4})\w*(?::|%3A)(?:(\d{1,4})(?:,|%2C)(\d{1,4})(?:,|%2C))?([mu])([0-9a-f][0-9a-f\n]*)\b`, decodeTatham, "link.damaged"},
		{"#:=", `(\b\d+x\d+n\d+\w*#\d{6}|\b\d+x\d+\w*:r\d+,|[?&]seed=\d+&board=|[?&]board=\w+&\S*seed=)`, func([]string) Content { return Content{} }, "link.seed"},
		{"=", `[?&]board=(\d{1,4})x(\d{1,4})x(\d{1,7})`, decodeBlank, "link.damaged"},
	}
}

// findLink reads the first kind of link that an unmangled text holds. It gives nothing and no
// error if there is none.
func findLink(text string) (Content, error) {
	var trimmed strings.Builder
	for l := range lines(text) {
		trimmed.WriteString(strings.TrimSpace(l.text) + "\n")
	}
	text = trimmed.String()
	for _, kind := range links() {
		if !strings.ContainsAny(text, kind.clues) {
			continue
		}
		parts := regexp.MustCompile(kind.pattern).FindStringSubmatch(text)
		if parts == nil {
			continue
		}
		for code := range unwrappings(parts[len(parts)-1]) {
			if c := kind.decode(append(parts[1:len(parts)-1:len(parts)-1], code)); !c.isEmpty() {
				return c, nil
			}
		}
		return Content{}, locale.M(kind.refusal)
	}
	return findHex(text)
}

// unwrappings yields a code's first line, then its first two joined, and so on.
func unwrappings(code string) iter.Seq[string] {
	return func(yield func(string) bool) {
		joined := ""
		for l := range lines(code) {
			if joined += l.text; l.number > maxWraps || !yield(joined) {
				return
			}
		}
	}
}

// boardOfBits makes a board from digits that hold some bits each, one a cell, the highest first.
func boardOfBits(size image.Point, digits []byte, bits int, start *image.Point) Content {
	mine := make([]bool, size.X*size.Y)
	for i := range mine {
		mine[i] = digits[i/bits]>>(bits-1-i%bits)&1 == 1
	}
	c, _ := recorded(boardOf(minefield.NewLayout(size, mine), start)) // one that is all mines gives nothing
	return c
}

// decodePTT reads the links of PTTACGfans' calculator and Llama Sweeper.
func decodePTT(parts []string) Content {
	const bits = 5
	sides, code := parts[0], parts[1]
	size, isStandard := map[string]image.Point{"1": {9, 9}, "2": {16, 16}, "3": {30, 16}}[sides]
	if !isStandard {
		size = image.Pt(atoi(sides[:len(sides)/2]), atoi(sides[len(sides)/2:]))
	}
	if minefield.CheckSize(size) != nil || len(code) != (size.X*size.Y+bits-1)/bits {
		return Content{}
	}
	digits := make([]byte, len(code))
	for i := range digits {
		digit, err := strconv.ParseUint(code[i:i+1], 1<<bits, bits)
		if err != nil {
			return Content{}
		}
		digits[i] = byte(digit)
	}
	return boardOfBits(size, digits, bits, nil)
}

// decodeBlank reads a JSMinesweeper link that gives only a level.
func decodeBlank(parts []string) Content {
	level := minefield.Level{Size: image.Pt(atoi(parts[0]), atoi(parts[1])), Mines: atoi(parts[2])}
	if checkLevel(level) != nil {
		return Content{}
	}
	cells := slices.Repeat([]minefield.Cell{minefield.Covered}, level.Size.X*level.Size.Y)
	return Content{Position: &Position{View: minefield.View{Size: level.Size, Mines: level.Mines, Cells: cells}, Stated: true}}
}

// findHex reads an MBF file written as hexadecimal, in one word or as spaced bytes.
func findHex(text string) (Content, error) {
	if len(text) > maxHex {
		return Content{}, nil
	}
	if word := regexp.MustCompile(`(?i)\b(?:[0-9a-f]{4}){3,}\b`).FindString(text); word != "" {
		data, _ := hex.DecodeString(word)
		if rec, err := readMBF(data); err == nil { // otherwise it may be a row of numbers and flags
			return Content{Recording: rec}, nil
		}
	}
	spaced := regexp.MustCompile(`(?i)\b[0-9a-f]{2}(?: [0-9a-f]{2}){5}(?:\s+[0-9a-f]{2}\b)*`).FindString(text)
	if spaced == "" {
		return Content{}, nil
	}
	data, _ := hex.DecodeString(strings.Join(strings.Fields(spaced), ""))
	return recorded(readMBF(data))
}
