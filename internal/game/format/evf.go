package format

import (
	"cmp"
	"image"
	"strconv"
	"strings"
	"time"

	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const evfVersion = 4

// Bits of EVF's summary byte.
const (
	evfWon        = 0x80
	evfNoFlags    = 0x10
	evfTranscoded = 0x08
)

// Codes of EVF's records, beyond [mouseKinds].
const (
	evfEnd           = 0
	evfLeftChanged   = 10 // then the right and the middle button
	evfMiddleChanged = 12
	evfWait          = 255 // before version 4, the end of a file with no checksum
)

// evfReader reads Metasweeper's format.
type evfReader struct {
	*importer
	held [3]bool // left, right and middle, for the codes that only say that a button changed
}

func readEVF(im *importer) {
	r := evfReader{importer: im}
	version := r.u8()
	if version > evfVersion {
		r.fail(locale.M("binary.version", version))
	}
	summary := r.u8()
	if version >= 3 {
		r.u8() // settings
	}
	height, width := r.u8(), r.u8()
	level := minefield.Level{Size: image.Pt(width, height), Mines: r.u16()}
	r.check(level)
	r.setCellSize(r.u8())
	r.setMode(r.u16())
	r.u16() // 3BV
	if version < evfVersion {
		r.readOld(version, level)
	} else {
		r.readCurrent(summary&evfTranscoded != 0, level)
	}
}

func (r *evfReader) readOld(version int, level minefield.Level) {
	r.time = millis(r.u24())
	r.setProgram(legacyName(r.cstr()))
	r.player = legacyName(r.cstr())
	r.skipStrings(2) // contest tag, unique tag
	// Converted files hold other text here, which gives no time.
	start, _ := strconv.ParseInt(utf8Name(r.cstr()), 10, 64)
	r.started = sinceEpoch(start)
	r.skipStrings(2) // end time, country
	if version >= 2 {
		r.cstr() // device
	}
	r.bitmap(level)
	for r.ok() {
		switch code := r.u8(); {
		case code == evfEnd:
			r.take(32) // checksum
			return
		case code == evfWait:
			return
		case code <= evfMiddleChanged:
			r.mouse(code, millis(r.u24()), image.Pt(r.u16(), r.u16()))
		default:
			r.fail(locale.M("binary.event", code))
		}
	}
}

func (r *evfReader) readCurrent(transcoded bool, level minefield.Level) {
	r.time = millis(r.unsigned(4))
	r.take(2) // country
	r.started = sinceEpoch(r.unsigned(8))
	r.take(8) // end time
	r.setProgram(utf8Name(r.cstr()))
	if transcoded {
		r.skipStrings(2) // converter, old encoding
	}
	r.player = utf8Name(r.cstr())
	r.skipStrings(2) // contest tag, unique tag
	r.take(r.u16())  // device
	r.bitmap(level)
	r.skipStrings(r.u16()) // names of metrics
	r.readRecords()
	r.take(r.u16()) // checksum
}

// setProgram notes who recorded the game, unless it was this program.
func (r *evfReader) setProgram(name string) {
	if name != evfProgram {
		r.source = cmp.Or(strings.TrimSuffix(name, evfConverted), unknownProgram)
	}
}

// readRecords reads version 4's records, in which time and position are relative.
func (r *evfReader) readRecords() {
	var at time.Duration
	var pos image.Point
	for code := r.u8(); code != evfEnd; code = r.u8() {
		switch {
		case code <= evfMiddleChanged:
			at += millis(r.u8())
			pos = pos.Add(image.Pt(r.i16(), r.i16()))
			r.mouse(code, at, pos)
		case code == evfWait:
			at += millis(r.u16())
		case code >= 81 && code <= 83, code == 99: // the game's state
			at += millis(r.u8())
		case code >= 100 && code <= 121: // a cell's look
			at += millis(r.u8())
			r.take(2)
		case code == 200: // a numeric metric
			at += millis(r.u8())
			r.take(2 + 8)
		case code == 201: // a textual metric
			at += millis(r.u8())
			r.take(2)
			r.cstr()
		default:
			r.fail(locale.M("binary.event", code))
		}
	}
}

func (r *evfReader) mouse(code int, at time.Duration, pos image.Point) {
	const firstPress = 2 // each button has a code for its press, then one for its release
	if code >= evfLeftChanged {
		button := code - evfLeftChanged
		if code = firstPress + 2*button; r.held[button] {
			code++
		}
	}
	kind := mouseKinds()[code]
	switch kind {
	case input.Motion, input.DirectFlag:
	case input.BothDown:
		r.held[0], r.held[1] = true, true
	default:
		r.held[(code-firstPress)/2] = code%2 == 0
	}
	r.add(event(kind, at, pos))
}

func (r *evfReader) skipStrings(count int) {
	for i := 0; i < count && r.ok(); i++ {
		r.cstr()
	}
}

func (r *evfReader) bitmap(level minefield.Level) {
	bits := r.take((level.Size.X*level.Size.Y + 7) / 8)
	if !r.ok() {
		return
	}
	mine := make([]bool, level.Size.X*level.Size.Y)
	for i := range mine {
		mine[i] = bits[i/8]&(0x80>>(i%8)) != 0
	}
	r.layout = minefield.NewLayout(level.Size, mine)
	if found := r.layout.Level().Mines; found != level.Mines {
		r.fail(locale.M("binary.mine_count", found, level.Mines))
	}
}
