package replay

import (
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

const (
	maxCellSize = math.MaxUint16
	maxSeconds  = 1 << 40 // from 1970, either way
	maxOffset   = 24 * 60 * 60
	maxSort     = 1<<9 - 1
)

func readHeader(r *reader) (Header, error) {
	var h Header
	switches := r.count(allSwitches)
	h.RuleSet.NoGuess, h.RuleSet.Forgiving = switches&isNoGuess != 0, switches&isForgiving != 0
	h.Given, h.Practice = switches&isGiven != 0, switches&isPractice != 0
	size := image.Pt(r.count(math.MaxInt32), r.count(math.MaxInt32))
	if err := minefield.CheckSize(size); err != nil {
		return h, err
	}
	h.Level = minefield.Level{Size: size, Mines: r.count(size.X * size.Y)}
	h.CellSize = r.count(maxCellSize)
	h.LevelName, h.RuleSet.Edition = edition.LevelName(r.text()), r.text()
	h.RuleSet.FirstClick, h.Player = minefield.FirstClick(r.text()), r.text()
	if switches&hasStart != 0 {
		h.Start = new(image.Pt(r.count(size.X-1), r.count(size.Y-1)))
	}
	if switches&hasStarted != 0 {
		started := time.Unix(r.signed(maxSeconds), r.unsigned(int64(time.Second-1)))
		h.Started = started.In(time.FixedZone("", int(r.signed(maxOffset))))
	}
	r.require(h.CellSize > 0 && (h.LevelName.IsStandard() || string(h.LevelName) == h.Level.String()))
	if _, err := edition.Find(h.RuleSet.Edition); err != nil {
		return h, err
	}
	_, err := edition.ParseFirstClick(string(h.RuleSet.FirstClick))
	return h, err
}

func (d *decoder) readPlay(r *reader) error {
	d.rec.Length = r.millis()
	r.require(d.rec.Length >= d.journal.length)
	for _, read := range []func(*reader) error{d.readEvents, d.readDeals, d.readPauses} {
		if err := read(r); err != nil {
			return err
		}
	}
	j := &d.journal
	j.events, j.deals, j.pauses, j.length = len(d.rec.Events), len(d.rec.Deals), len(d.rec.Pauses), d.rec.Length
	return nil
}

func (d *decoder) readEvents(r *reader) error {
	n := r.count(len(r.rest) / 3) // an event takes three bytes or more
	if len(d.rec.Events)+n > maxEvents {
		return errTooLong()
	}
	d.rec.Events = slices.Grow(d.rec.Events, n)
	e := &d.journal.last
	for ; n > 0 && !r.broken; n-- {
		wait := r.unsigned((maxMillis-e.At.Milliseconds())<<1 | 1)
		e.At += time.Duration(wait>>1) * time.Millisecond
		if wait&1 != 0 {
			sort := r.count(maxSort)
			e.Kind, e.Mods, e.Extras = input.Kind(sort&15), input.Mods(sort>>4&7), input.Extras(sort>>7)
			r.require(e.Kind <= input.DirectOpen)
		}
		e.Pos = image.Pt(r.moved(e.Pos.X), r.moved(e.Pos.Y))
		d.rec.Events = append(d.rec.Events, *e)
	}
	return nil
}

// moved reads how far a coordinate moves, and gives where it ends.
func (r *reader) moved(from int) int {
	to := int64(from) + r.signed(math.MaxUint32)
	r.require(to == int64(int32(to)))
	return int(to)
}

func (d *decoder) readDeals(r *reader) error {
	level := d.rec.Level
	cells := level.Size.X * level.Size.Y
	bitmapSize := (cells + 7) / 8
	n := r.count(len(r.rest) / (1 + bitmapSize))
	if len(d.rec.Deals)+n > min(maxDeals, maxDealtCells/cells) {
		return errTooLong()
	}
	for range n {
		before, bits := r.count(len(d.rec.Events)), r.bytes(bitmapSize)
		if !r.require(len(d.rec.Deals) == 0 || before >= d.rec.Deals[len(d.rec.Deals)-1].Before) {
			break
		}
		layout := changeCells(d.rec.Layout(), level.Size, bits)
		r.require(layout.Level() == level)
		d.rec.Deals = append(d.rec.Deals, Deal{Before: before, Layout: layout})
	}
	return nil
}

// changeCells undoes [changedCells].
func changeCells(old *minefield.Layout, size image.Point, bits []byte) *minefield.Layout {
	mine := make([]bool, size.X*size.Y)
	for i := range mine {
		changed := bits[i/8]>>(i%8)&1 != 0
		mine[i] = changed != (old != nil && old.Mine(image.Pt(i%size.X, i/size.X)))
	}
	return minefield.NewLayout(size, mine)
}

func (d *decoder) readPauses(r *reader) error {
	n := r.count(len(r.rest) / 2)
	if len(d.rec.Pauses)+n > maxPauses {
		return errTooLong()
	}
	for range n {
		p := Pause{At: r.millis(), Length: r.millis()}
		r.require(len(d.rec.Pauses) == 0 || p.At >= d.rec.Pauses[len(d.rec.Pauses)-1].At)
		d.rec.Pauses = append(d.rec.Pauses, p)
	}
	return nil
}
