package replay

import (
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/input"
)

const maxSort = 1<<9 - 1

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
	j.kept = j.events
	return nil
}

func (d *decoder) readEvents(r *reader) error {
	n := r.count(len(r.rest) / 3) // an event takes three bytes or more
	if len(d.rec.Events)+n > d.journal.limits().events {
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
	n := r.count(len(r.rest) / 2)
	if len(d.rec.Deals)+n > d.journal.limits().deals {
		return errTooLong()
	}
	for ; n > 0 && !r.broken; n-- {
		d.rec.Deals = append(d.rec.Deals, d.readDeal(r))
	}
	return nil
}

func (d *decoder) readDeal(r *reader) Deal {
	size := d.rec.Level.Size
	deal, length := Deal{Before: r.count(len(d.rec.Events))}, bitmapSize(size)
	if d.version >= 2 {
		length = r.count(length)
	}
	change, first := Change(r.bytes(length)), len(d.rec.Deals) == 0
	if first {
		d.mines = make(bitmap, bitmapSize(size))
	}
	gained, onBoard := d.mines.apply(change, size)
	if first {
		r.require(onBoard && gained == d.rec.Level.Mines)
		deal.Layout = d.mines.layout(size)
	} else {
		r.require(onBoard && gained == 0 && deal.Before >= d.rec.Deals[len(d.rec.Deals)-1].Before)
		deal.Change = slices.Clone(change)
	}
	return deal
}

func (d *decoder) readPauses(r *reader) error {
	n := r.count(len(r.rest) / 2)
	if len(d.rec.Pauses)+n > d.journal.limits().pauses {
		return errTooLong()
	}
	for range n {
		p := Pause{At: r.millis(), Length: r.millis()}
		r.require(len(d.rec.Pauses) == 0 || p.At >= d.rec.Pauses[len(d.rec.Pauses)-1].At)
		d.rec.Pauses = append(d.rec.Pauses, p)
	}
	return nil
}
