package format

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/locale"
)

// mvfSample is the state of the mouse at one time.
type mvfSample struct {
	at                  time.Duration
	pos                 image.Point
	left, right, middle bool
}

// mvfReader reads Minesweeper Clone's formats: the old one, that of 0.97, and that of 2006 and 2007.
type mvfReader struct {
	*importer
	last mvfSample
}

func readMVF(im *importer) {
	r := mvfReader{importer: im}
	r.source = "Minesweeper Clone"
	switch {
	case bytes.HasPrefix(r.data, []byte{0, 0}):
		r.take(7)
		r.readShuffled(false)
	case bytes.HasPrefix(r.data, []byte{0x11, 'M'}):
		r.take(27) // the banner, up to the last digit of its year
		switch r.u8() {
		case '5', '8':
			r.take(74 - r.at)
			r.readShuffled(false)
		case '6', '7':
			r.take(71 - r.at)
			r.readShuffled(true)
		default:
			r.fail(locale.M("binary.signature"))
		}
	default:
		r.readOld()
	}
}

// readShuffled reads the formats whose samples have their bits shuffled by a key.
func (r *mvfReader) readShuffled(since2006 bool) {
	month, day, year := r.u8(), r.u8(), r.u16()
	r.started = localTime(year, month, day, r.u8(), r.u8(), r.u8())
	r.u8() // level
	r.mode = mvfMode(r.u8())
	size, unpack := 5, unpack097
	if since2006 {
		size, unpack = 6, unpack2006
		r.time = millis(r.u24())
	} else {
		r.time = r.hundredths()
		r.take(5 * 2) // the program's own counts
	}
	r.setExtra(input.QuestionMarks, r.u8() != 0)
	r.layout = r.mineList(r.level(), func() image.Point { return r.cell().Sub(image.Pt(1, 1)) })
	r.player = legacyName(r.pstr())
	places := mvfBitPlaces(r.u16(), size)
	samples := r.take(r.u24() * size)
	for ; len(samples) > 0 && r.ok(); samples = samples[size:] {
		var plain bitFields
		for n, place := range places {
			plain |= bitFields(samples[place/8]>>(place%8)&1) << n
		}
		sample := mvfSample{right: plain&1 != 0, middle: plain&2 != 0, left: plain&4 != 0}
		sample.at, sample.pos = unpack(plain)
		r.sample(sample)
	}
}

// bitFields is a sample with its bits in order.
type bitFields uint64

func (b bitFields) get(first, last int) int { return int(b >> first & (1<<(last-first+1) - 1)) }

func unpack097(b bitFields) (time.Duration, image.Point) {
	return millis(b.get(28, 37)*1000 + b.get(21, 27)*10), image.Pt(b.get(12, 20), b.get(3, 11))
}

func unpack2006(b bitFields) (time.Duration, image.Point) {
	return millis(b.get(25, 46)), image.Pt(b.get(14, 24)-32, b.get(3, 13)-32)
}

// mvfBitPlaces gives, for each plain bit of a sample of size bytes, where the key has put it.
func mvfBitPlaces(key, size int) []int {
	a, b := math.Sqrt(float64(key)), math.Sqrt(float64(key)+1000)
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	values := []float64{
		math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d),
	}
	var digits []byte
	for _, v := range values[:size] {
		digits = fmt.Appendf(digits, "%08.0f", math.Abs(v)*1e8)
	}
	places := make([]int, 8*size)
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(p, q int) int { return cmp.Compare(digits[p], digits[q]) })
	return places
}

func (r *mvfReader) readOld() {
	r.layout = r.mineList(r.level(), r.cell)
	r.setExtra(input.QuestionMarks, r.u8() != 0)
	r.u8() // unused
	tail, nameSize := mvfOldTail(r.data)
	samples := r.take(r.left() - tail)
	r.time = r.hundredths()
	name := r.take(nameSize)
	if bytes.IndexByte(name, 0) >= 0 { // these are samples: the tail is missing
		r.runOut()
	}
	r.player = legacyName(bytes.TrimRight(name, " "))
	for c := newCursor(samples); c.left() >= 8 && r.ok(); c.u8() {
		at, buttons := millis(c.u8()*1000+c.u8()*10), c.u8()
		if at < r.last.at || at > r.time {
			break
		}
		pos := image.Pt(c.u16(), c.u16())
		r.sample(mvfSample{at: at, pos: pos, left: buttons&1 != 0, middle: buttons&2 != 0, right: buttons&4 != 0})
	}
	r.sample(mvfSample{at: r.last.at, pos: r.last.pos}) // the last release is not stored
}

// mvfOldTail tells the old releases apart by their checksums, and gives the size of what follows
// the samples and of the name in it.
func mvfOldTail(data []byte) (tail, name int) {
	size := len(data)
	digit := func(i int) bool { return data[i] >= '0' && data[i] <= '9' }
	switch {
	case size < 22:
		return 13, 0
	case !digit(size-1) && !digit(size-22):
		return 125, 100
	case string(data[size-13:size-10]) == "   ":
		return 113, 100
	default:
		return 13, 0
	}
}

func (r *mvfReader) hundredths() time.Duration { return millis(r.u16()*1000 + r.u8()*10) }

// sample adds the events that lead from the last state of the mouse to this one.
func (r *mvfReader) sample(s mvfSample) {
	for _, change := range [...]struct {
		happened bool
		kind     input.Kind
	}{
		{s.pos != r.last.pos, input.Motion},
		{s.left && !r.last.left, input.LeftDown},
		{s.right && !r.last.right, input.RightDown},
		{s.middle && !r.last.middle, input.MiddleDown},
		{!s.left && r.last.left, input.LeftUp},
		{!s.right && r.last.right, input.RightUp},
		{!s.middle && r.last.middle, input.MiddleUp},
	} {
		if change.happened {
			r.add(event(change.kind, s.at, s.pos))
		}
	}
	r.last = s
}
