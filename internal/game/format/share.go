package format

import (
	"fmt"
	"hash/crc32"
	"image"
	"math/bits"
	"regexp"
	"strings"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

const (
	shareVersion = 1
	// shareAlphabet has nothing that a chat takes for markup or a link, and no two letters that
	// differ only in case.
	shareAlphabet = "0123456789abcdefghjkmnpqrstvwxyz"
	letterBits    = 5
	checkBits     = 25
	// maxShareTries bounds the work on a text that is full of damaged lines.
	maxShareTries = 8
)

var (
	sharePrefix = regexp.MustCompile(`msboard(\d{1,4})-`)
	shareLevel  = regexp.MustCompile(`^(\d{1,4})x(\d{1,4})-(\d{1,7})-`)
)

// ShareLine gives a board, and its start cell if not nil, as one short line for a chat.
func ShareLine(layout *minefield.Layout, start *image.Point) string {
	level := layout.Level()
	var w letterWriter
	w.write(startCode(level, start), startBits(level))
	low, next := gapBits(level), 0
	for i := range mineIndexes(layout) {
		gap := i - next
		for range gap >> low {
			w.write(1, 1)
		}
		w.write(0, 1)
		w.write(gap, low)
		next = i + 1
	}
	w.write(0, (letterBits-w.count)%letterBits)
	head := fmt.Sprintf("msboard%d-%dx%d-%d-", shareVersion, level.Size.X, level.Size.Y, level.Mines)
	w.write(int(crc32.ChecksumIEEE(append([]byte(head), w.letters...))>>(32-checkBits)), checkBits)
	return head + string(w.letters)
}

// startCode is 0 for no start cell, and otherwise counts the cells from 1.
func startCode(level minefield.Level, start *image.Point) int {
	if start == nil {
		return 0
	}
	return grid.Index(level.Size, *start) + 1
}

func startBits(level minefield.Level) int { return bits.Len(uint(level.Size.X * level.Size.Y)) }

// gapBits is the Rice parameter: how many low bits of a gap between mines are written as they are.
func gapBits(level minefield.Level) int {
	meanGap := (level.Size.X*level.Size.Y - level.Mines) / max(level.Mines, 1)
	return max(bits.Len(uint(meanGap))-1, 0)
}

// findShareLine finds a line of [ShareLine] in a text that has lost its spaces and capitals. It gives
// nothing and no error if there is none.
func findShareLine(joined string) (*replay.Recording, error) {
	var cause error
	for _, at := range sharePrefix.FindAllStringSubmatchIndex(joined, maxShareTries) {
		if atoi(joined[at[2]:at[3]]) > shareVersion {
			cause = locale.M("share.newer")
		} else if rec := decodeShareLine(joined[at[0]:], at[1]-at[0]); rec != nil {
			return rec, nil
		} else {
			cause = locale.M("share.damaged")
		}
	}
	return nil, cause
}

// decodeShareLine reads the line that the text begins with, whose level is at the given offset.
// It gives nil unless that board would be written exactly so, check included.
func decodeShareLine(text string, levelAt int) *replay.Recording {
	parts := shareLevel.FindStringSubmatch(text[levelAt:])
	if parts == nil {
		return nil
	}
	level := minefield.Level{Size: image.Pt(atoi(parts[1]), atoi(parts[2])), Mines: atoi(parts[3])}
	if checkLevel(level) != nil {
		return nil
	}
	r := letterReader{letters: text[levelAt+len(parts[0]):]}
	var start *image.Point
	if i := r.read(startBits(level)) - 1; i >= 0 {
		start = new(grid.Point(level.Size, i))
	}
	mine := make([]bool, level.Size.X*level.Size.Y)
	low, i := gapBits(level), 0
	for range level.Mines {
		for i < len(mine) && r.read(1) == 1 {
			i += 1 << low
		}
		if i += r.read(low); i >= len(mine) {
			return nil
		}
		mine[i] = true
		i++
	}
	layout := minefield.NewLayout(level.Size, mine)
	if !strings.HasPrefix(text, ShareLine(layout, start)) {
		return nil
	}
	rec, _ := boardOf(layout, start) // the level has been checked
	return rec
}

// letterWriter packs bits into letters, the highest first.
type letterWriter struct {
	letters        []byte
	pending, count int
}

func (w *letterWriter) write(value, size int) {
	for size--; size >= 0; size-- {
		w.pending = w.pending<<1 | value>>size&1
		w.count++
		if w.count == letterBits {
			w.letters = append(w.letters, shareAlphabet[w.pending])
			w.pending, w.count = 0, 0
		}
	}
}

// letterReader unpacks bits. A missing or foreign letter reads as zeros, which the check catches.
type letterReader struct {
	letters string
	at      int
}

func (r *letterReader) read(size int) (value int) {
	for range size {
		letter := 0
		if i := r.at / letterBits; i < len(r.letters) {
			letter = max(strings.IndexByte(shareAlphabet, r.letters[i]), 0)
		}
		value = value<<1 | letter>>(letterBits-1-r.at%letterBits)&1
		r.at++
	}
	return value
}
