package format

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

const (
	evfProgram = "minesweeper-go"
	// evfConverted follows the name of another program, as a ranking site trusts the bare name.
	evfConverted = " (converted)"
	evfLongest   = math.MaxUint32 * time.Millisecond
)

// writeEVF writes version 4, keeping to the part of it that the community's library reads.
func writeEVF(rec *replay.Recording) ([]byte, error) {
	if err := checkEVFHolds(rec); err != nil {
		return nil, err
	}
	result, events := play.Finish(rec).Result(), plainEvents(rec)
	if result.State == minefield.Ready {
		return nil, locale.M("export.no_moves")
	}
	if len(events) > maxEvents || max(result.Time, events[len(events)-1].At) > evfLongest {
		return nil, locale.M("export.too_long")
	}
	cellSize := rec.CellSize
	if cellSize < 5 || cellSize > math.MaxUint8 || cellSize*max(rec.Level.Size.X, rec.Level.Size.Y) > math.MaxInt16 {
		cellSize = classicCell
	}
	data := evfHeader(rec, result, cellSize)
	data = appendBitmap(data, rec.Layout())
	data = append(data, 0, 0) // no metrics
	data = appendEVFRecords(data, events, func(pos image.Point) image.Point {
		if !grid.Holds(rec.Level.Size, rec.CellAt(pos)) {
			return rec.Level.Size.Mul(cellSize) // the one point that stands for off the board
		}
		return pos.Mul(cellSize).Div(rec.CellSize)
	})
	return append(data, evfEnd, 0, 0), nil // no checksum
}

func checkEVFHolds(rec *replay.Recording) error {
	rules := rec.RuleSet.Row().Rules
	rules.UncoverAtEnd, rules.ShowMinesAtWin = false, false // these change only the last picture
	switch {
	case rules != edition.Default().Rules:
		return locale.M("export.rules", rec.RuleSet.Edition)
	case len(rec.Deals) > 1:
		return locale.M("export.moved")
	}
	return checkByteSides(rec.Level.Size)
}

// evfHeader leaves the official and fair bits clear: only the community's programs can vouch.
func evfHeader(rec *replay.Recording, result play.Result, cellSize int) []byte {
	var summary byte
	if result.State == minefield.Won {
		summary |= evfWon
	}
	if result.NoFlag {
		summary |= evfNoFlags
	}
	texts := []string{evfProgram}
	if rec.Source != "" {
		summary |= evfTranscoded
		texts = []string{locale.Plain(rec.Source) + evfConverted, evfProgram, "utf-8"} // the last is the encoding of the names
	}
	var start, end int64
	if !rec.Started.IsZero() {
		start, end = rec.Started.UnixMicro(), rec.Started.Add(result.Time).UnixMicro()
	}
	big := binary.BigEndian
	data := []byte{evfVersion, summary, 0, byte(rec.Level.Size.Y), byte(rec.Level.Size.X)}
	data = append(big.AppendUint16(data, uint16(rec.Level.Mines)), byte(cellSize))
	data = big.AppendUint16(data, uint16(modeOf(&rec.Header)))
	data = big.AppendUint16(data, uint16(result.BV3))
	data = big.AppendUint32(data, uint32(result.Time.Milliseconds()))
	data = append(data, "XX"...) // country unknown
	data = big.AppendUint64(big.AppendUint64(data, uint64(start)), uint64(end))
	for _, text := range append(texts, locale.Plain(rec.Player), "", "") { // no contest or unique tag
		data = append(append(data, text...), 0)
	}
	return append(data, 0, 0) // no device
}

func appendBitmap(data []byte, layout *minefield.Layout) []byte {
	size := layout.Level().Size
	bits := make([]byte, (size.X*size.Y+7)/8)
	for i := range mineIndexes(layout) {
		bits[i/8] |= 0x80 >> (i % 8)
	}
	return append(data, bits...)
}

// appendEVFRecords starts the clock at the first event, as no wait may come before it.
func appendEVFRecords(data []byte, events []input.Event, place func(image.Point) image.Point) []byte {
	big, kinds := binary.BigEndian, mouseKinds()
	at, pos := events[0].At, image.Point{}
	for _, e := range events {
		gap := (e.At - at).Milliseconds()
		for gap > math.MaxUint8 {
			wait := min(gap, math.MaxUint16)
			data = big.AppendUint16(append(data, evfWait), uint16(wait))
			gap -= wait
		}
		step := place(e.Pos).Sub(pos)
		data = append(data, byte(1+slices.Index(kinds[1:], e.Kind)), byte(gap))
		data = big.AppendUint16(big.AppendUint16(data, uint16(step.X)), uint16(step.Y))
		at, pos = e.At, pos.Add(step)
	}
	return data
}
