package replay

import (
	"bytes"
	"compress/flate"
	"image"
	"math"
	"time"

	"minesweeper/input"
)

// packFrom is the size from which compressing a chunk is worth setting DEFLATE up.
const packFrom = 512

// packLevel looks for no repeats: a hand's moves have so few that the search only makes a file larger.
const packLevel = flate.HuffmanOnly

// Encode gives a recording as a whole file, which [Decode] reads. Of a game that no file can hold,
// it gives the start.
func Encode(rec *Recording) []byte {
	out, _ := EncodeWhole(rec)
	return out
}

// EncodeWhole is [Encode], with an error if moves had to be left out.
func EncodeWhole(rec *Recording) ([]byte, error) { return new(Encoder).Encode(rec) }

// Encoder encodes one recording after another with the same memory, as setting DEFLATE up takes
// longer than packing a game. The zero value is ready.
type Encoder struct {
	play, events writer
	packed       bytes.Buffer
	deflater     *flate.Writer
}

// Encode is [EncodeWhole].
func (e *Encoder) Encode(rec *Recording) ([]byte, error) { return Journal{}.encode(e, rec) }

// deflate gives bytes that hold until its next call. The level is valid and a buffer cannot fail,
// so neither can it.
func (e *Encoder) deflate(play []byte) []byte {
	e.packed.Reset()
	if e.deflater == nil {
		e.deflater, _ = flate.NewWriter(&e.packed, packLevel)
	} else {
		e.deflater.Reset(&e.packed)
	}
	_, _ = e.deflater.Write(play)
	_ = e.deflater.Close()
	return e.packed.Bytes()
}

func (j Journal) encode(e *Encoder, rec *Recording) ([]byte, error) {
	out, j := j.appendWith(e, rec)
	var end writer
	if rec.StatedTime != nil {
		end.millis(*rec.StatedTime)
	}
	return j.chunk(out, endChunk, end), j.Err()
}

// Journal is how much of a growing recording a file holds. The zero value is an empty file.
// Whatever it writes stays within the reader's limits.
type Journal struct {
	within   *limits // nil for the format's own
	size     int64
	sum      uint32
	switches int // of the header

	events, deals, pauses int // of the recording, those left out included
	kept                  int // events in the file
	unpacked              int
	last                  input.Event // events are stored as changes from the one before
	length                time.Duration

	full bool // moves have been left out, so nothing more can follow
}

// Size gives the length of the file.
func (j Journal) Size() int64 { return j.size }

// Err tells if the game has outgrown its file, which then holds the start of it.
func (j Journal) Err() error {
	if j.full {
		return errOutgrown()
	}
	return nil
}

// Append gives the bytes that bring the file up to a later snapshot of the same recording, none
// if nothing is new, and the journal to go on with once they are written. They are the file's
// last bytes: all of them, if it had to be written anew, to save room or for a change of its header.
func (j Journal) Append(rec *Recording) ([]byte, Journal) { return j.appendWith(new(Encoder), rec) }

func (j Journal) appendWith(e *Encoder, rec *Recording) ([]byte, Journal) {
	if j.switches != rec.switches() {
		j = Journal{within: j.within}
	}
	if j.full {
		return nil, j
	}
	most := j.limits()
	out, next := j.extend(e, rec, most)
	for next.size > int64(most.size-endRoom) {
		if j.size == 0 {
			most.events, most.motion, most.deals, most.pauses = most.events/2, most.motion/2, most.deals/2, most.pauses/2
		}
		j = Journal{within: j.within}
		out, next = j.extend(e, rec, most)
	}
	return out, next
}

func (j Journal) extend(e *Encoder, rec *Recording, most limits) ([]byte, Journal) {
	var out []byte
	if j.size == 0 {
		j.sum, j.switches = firstSum(version), rec.switches()
		out = j.chunk(append([]byte(Magic), version), headerChunk, encodeHeader(rec.Header, most.text))
	}
	length, pauses := rec.Length.Truncate(time.Millisecond), rec.Pauses[:min(len(rec.Pauses), max(most.pauses, j.pauses))]
	if len(rec.Events) > j.events || len(rec.Deals) > j.deals || len(pauses) > j.pauses || length > j.length {
		e.play, e.events = e.play[:0], e.events[:0]
		j.length = max(j.length, length)
		e.play.millis(j.length)
		j.writeMoves(&e.play, &e.events, rec, most)
		j.writePauses(&e.play, pauses)
		kind, payload := j.pack(e, most.unpacked)
		out = j.chunk(out, kind, payload)
	}
	j.size += int64(len(out))
	return out, j
}

// writeMoves writes the events and the deals together, as a deal's place counts only the events kept.
func (j *Journal) writeMoves(w, events *writer, rec *Recording, most limits) {
	var deals writer
	kept, dealt := j.kept, j.deals
	for !j.full {
		atEnd := j.events == len(rec.Events)
		if j.deals < len(rec.Deals) && (atEnd || rec.Deals[j.deals].Before <= j.events) {
			if j.full = j.deals >= most.deals; !j.full {
				j.writeDeal(&deals, rec)
			}
			continue
		}
		if atEnd {
			break
		}
		if e := rec.Events[j.events]; e.Kind != input.Motion || j.kept < most.motion {
			if j.full = j.kept >= most.events; !j.full {
				j.writeEvent(events, e)
			}
		}
		j.events++
	}
	w.count(j.kept - kept)
	*w = append(*w, *events...)
	w.count(j.deals - dealt)
	*w = append(*w, deals...)
}

// sortOf packs all of an event but its time and place.
func sortOf(e input.Event) int { return int(e.Kind) | int(e.Mods)<<4 | int(e.Extras)<<7 }

func (j *Journal) writeEvent(w *writer, e input.Event) {
	e.At = max(e.At.Truncate(time.Millisecond), j.last.At)
	e.Pos = image.Pt(min(max(e.Pos.X, math.MinInt32), math.MaxInt32), min(max(e.Pos.Y, math.MinInt32), math.MaxInt32))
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
	j.kept++
}

func (j *Journal) writeDeal(w *writer, rec *Recording) {
	deal := rec.Deals[j.deals]
	switch {
	case j.deals == 0:
		deal.Change = bitmapOf(deal.Layout).change()
	case deal.Layout != nil:
		deal.Change = Between(Redeal(nil, rec.Deals[:j.deals]), deal.Layout)
	}
	w.count(j.kept)
	w.text(string(deal.Change))
	j.deals++
}

func (j *Journal) writePauses(w *writer, pauses []Pause) {
	w.count(len(pauses) - j.pauses)
	for _, p := range pauses[j.pauses:] {
		w.millis(p.At)
		w.millis(p.Length)
	}
	j.pauses = len(pauses)
}

func (j *Journal) pack(e *Encoder, mostUnpacked int) (kind byte, payload []byte) {
	if len(e.play) < packFrom || j.unpacked+len(e.play) > mostUnpacked {
		return playChunk, e.play
	}
	j.unpacked += len(e.play)
	return packedChunk, e.deflate(e.play)
}
