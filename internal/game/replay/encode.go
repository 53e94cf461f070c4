package replay

import (
	"bytes"
	"compress/flate"
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/minefield"
)

// packFrom is the size from which compressing a chunk is worth setting DEFLATE up.
const packFrom = 512

// Encode gives a recording as a whole file.
func Encode(rec *Recording) []byte {
	out, j := Journal{}.Append(rec)
	var end writer
	if rec.StatedTime != nil {
		end.millis(*rec.StatedTime)
	}
	return j.chunk(out, endChunk, end)
}

// Journal is how much of a growing recording a file holds. The zero value is an empty file.
type Journal struct {
	size                  int64
	sum                   uint32
	events, deals, pauses int
	last                  input.Event // events are stored as changes from the one before
	length                time.Duration
}

// Size gives the length of the file, which is where the next bytes go.
func (j Journal) Size() int64 { return j.size }

// Append gives the bytes that bring the file up to a later snapshot of the same recording, none
// if nothing is new, and the journal to go on with once they are written.
func (j Journal) Append(rec *Recording) ([]byte, Journal) {
	var out []byte
	if j.size == 0 {
		out = j.chunk(append([]byte(Magic), version), headerChunk, encodeHeader(rec.Header))
	}
	length := rec.Length.Truncate(time.Millisecond)
	if len(rec.Events) > j.events || len(rec.Deals) > j.deals || len(rec.Pauses) > j.pauses || length > j.length {
		var w writer
		j.length = max(j.length, length)
		w.millis(j.length)
		j.writeEvents(&w, rec.Events)
		j.writeDeals(&w, rec.Deals)
		j.writePauses(&w, rec.Pauses)
		kind, payload := pack(w)
		out = j.chunk(out, kind, payload)
	}
	j.size += int64(len(out))
	return out, j
}

func encodeHeader(h Header) []byte {
	var w writer
	switches := 0
	for bit, on := range map[int]bool{
		isNoGuess: h.RuleSet.NoGuess, isForgiving: h.RuleSet.Forgiving, isGiven: h.Given,
		isPractice: h.Practice, hasStart: h.Start != nil, hasStarted: !h.Started.IsZero(),
	} {
		if on {
			switches |= bit
		}
	}
	for _, n := range []int{switches, h.Level.Size.X, h.Level.Size.Y, h.Level.Mines, h.CellSize} {
		w.count(n)
	}
	for _, s := range []string{string(h.LevelName), h.RuleSet.Edition, string(h.RuleSet.FirstClick), h.Player} {
		w.text(s)
	}
	if h.Start != nil {
		w.count(h.Start.X)
		w.count(h.Start.Y)
	}
	if !h.Started.IsZero() {
		_, offset := h.Started.Zone()
		w.signed(h.Started.Unix())
		w.count(h.Started.Nanosecond())
		w.signed(int64(offset))
	}
	return w
}

// sortOf packs all of an event but its time and place.
func sortOf(e input.Event) int { return int(e.Kind) | int(e.Mods)<<4 | int(e.Extras)<<7 }

func (j *Journal) writeEvents(w *writer, events []input.Event) {
	w.count(len(events) - j.events)
	for _, e := range events[j.events:] {
		e.At = max(e.At.Truncate(time.Millisecond), j.last.At)
		wait := (e.At - j.last.At).Milliseconds()
		if sortOf(e) == sortOf(j.last) {
			w.unsigned(wait << 1)
		} else {
			w.unsigned(wait<<1 | 1)
			w.count(sortOf(e))
		}
		w.signed(int64(e.Pos.X) - int64(j.last.Pos.X))
		w.signed(int64(e.Pos.Y) - int64(j.last.Pos.Y))
		j.last = e
	}
	j.events = len(events)
}

func (j *Journal) writeDeals(w *writer, deals []Deal) {
	w.count(len(deals) - j.deals)
	for ; j.deals < len(deals); j.deals++ {
		var old *minefield.Layout
		if j.deals > 0 {
			old = deals[j.deals-1].Layout
		}
		w.count(deals[j.deals].Before)
		*w = append(*w, changedCells(old, deals[j.deals].Layout)...)
	}
}

// changedCells gives a bit a cell, set where the layouts differ. A forgiven guess may move only
// a few mines, and then the bits compress to almost nothing.
func changedCells(old, layout *minefield.Layout) []byte {
	size := layout.Level().Size
	bits := make([]byte, (size.X*size.Y+7)/8)
	for i := range size.X * size.Y {
		p := image.Pt(i%size.X, i/size.X)
		if layout.Mine(p) != (old != nil && old.Mine(p)) {
			bits[i/8] |= 1 << (i % 8)
		}
	}
	return bits
}

func (j *Journal) writePauses(w *writer, pauses []Pause) {
	w.count(len(pauses) - j.pauses)
	for _, p := range pauses[j.pauses:] {
		w.millis(p.At)
		w.millis(p.Length)
	}
	j.pauses = len(pauses)
}

func pack(play []byte) (kind byte, payload []byte) {
	if len(play) < packFrom {
		return playChunk, play
	}
	// The level is valid and a buffer cannot fail, so neither can these calls.
	var packed bytes.Buffer
	deflater, _ := flate.NewWriter(&packed, flate.DefaultCompression)
	_, _ = deflater.Write(play)
	_ = deflater.Close()
	return packedChunk, packed.Bytes()
}
