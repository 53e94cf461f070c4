package format

import (
	"image"
	"time"
	"unicode/utf8"

	"minesweeper/input"
	"minesweeper/internal/locale"
)

const rmvSignature = "*rmv"

// rmvReader reads Vienna Minesweeper's format.
type rmvReader struct {
	*importer
	version  int
	name     []byte // decoded last, as a later section gives its encoding
	nameAt   int
	isUTF8   bool
	preFlags []image.Point
}

func readRMV(im *importer) {
	r := rmvReader{importer: im}
	r.source = "Viennasweeper"
	if string(r.take(len(rmvSignature))) != rmvSignature {
		r.fail(locale.M("binary.signature"))
	}
	if r.version = r.u16(); r.version != 1 && r.version != 2 {
		r.fail(locale.M("binary.version", r.version))
	}
	var result, extensions int
	if r.version == 1 {
		r.take(4) // file size
		result = r.u16()
	} else {
		r.take(2 + 4) // program, and a file size that real files get wrong
	}
	program, player, board, preFlags, properties := r.u16(), r.u16(), r.u16(), r.u16(), r.u16()
	if r.version == 2 {
		extensions = r.u16()
	}
	events, checksum := int(r.unsigned(4)), r.u16()
	if result+program+player+board+preFlags+properties+extensions+events+checksum > r.left() {
		r.runOut()
	}

	r.take(result + program)
	r.section(player, r.readPlayer)
	r.section(board, r.readBoard)
	r.section(preFlags, r.readPreFlags)
	r.section(properties, r.readProperties)
	r.take(extensions)
	r.section(events, r.readEvents)
	r.decodeName()
}

func (r *rmvReader) readPlayer() {
	if r.u16() > 0 {
		r.name, r.nameAt = r.pstr(), r.at
	}
}

func (r *rmvReader) decodeName() {
	switch {
	case !r.isUTF8:
		r.player = codePageName(r.name)
	case utf8.Valid(r.name):
		r.player = utf8Name(r.name)
	default:
		r.field = r.nameAt
		r.fail(locale.M("binary.not_utf8"))
	}
}

func (r *rmvReader) readBoard() {
	r.started = sinceEpoch(r.unsigned(4) * 1e6)
	r.layout = r.mineList(r.level(), r.cell)
}

func (r *rmvReader) readPreFlags() {
	if r.left() == 0 {
		return
	}
	for count := r.u16(); count > 0 && r.ok(); count-- {
		r.preFlags = append(r.preFlags, r.cell())
	}
}

func (r *rmvReader) readProperties() {
	r.setExtra(input.QuestionMarks, r.u8() != 0)
	r.u8() // no flags used
	r.setMode(r.u8())
	r.u8() // level
	if r.version == 1 {
		r.isUTF8 = r.left() > 0 && r.u8() == 1
		return
	}
	r.isUTF8 = true
	r.take(2) // 3BV
	r.setCellSize(r.u8())
}

func (r *rmvReader) readEvents() {
	for _, cell := range r.preFlags {
		r.add(event(input.DirectFlag, 0, cell.Mul(r.cellSize)))
	}
	var at time.Duration
	var pos image.Point
	for r.ok() {
		switch code := r.u8(); {
		case code == 0 && r.version == 1:
			r.take(4)
		case code >= 1 && code <= 7:
			at = millis(r.u24())
			r.u8()
			pos = image.Pt(r.i16(), r.i16()).Sub(r.origin())
			r.mouse(event(mouseKinds()[code], at, pos))
		case code == 28 && r.version == 2:
			at += millis(r.u8())
			nibbles := int8(r.u8())
			pos = pos.Add(image.Pt(int(nibbles>>4), int(nibbles<<4>>4)))
			r.mouse(event(input.Motion, at, pos))
		case code >= 15 && code <= 17: // lost, won, abandoned
			r.time = millis(r.u24())
			return
		case code >= 9 && code <= 27: // a cell's look
			r.take(2)
		default:
			r.fail(locale.M("binary.event", code))
		}
	}
}

// origin gives where the board begins. Version 1 counts from the window's corner.
func (r *rmvReader) origin() image.Point {
	if r.version == 1 {
		return image.Pt(12, 56)
	}
	return image.Point{}
}

// mouse adds an event, after the press that began the game, which the file leaves out.
func (r *rmvReader) mouse(e input.Event) {
	if len(r.events) == len(r.preFlags) {
		r.add(event(input.LeftDown, e.At, e.Pos))
	}
	r.add(e)
}
