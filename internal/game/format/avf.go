package format

import (
	"bytes"
	"image"
	"regexp"

	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const (
	avfEventSize = 8
	avfMarksOn   = 17
)

var avfStart = regexp.MustCompile(`\|(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?):`)

// readAVF reads Minesweeper Arbiter's format. Its parts lie between fillers of no fixed length,
// so each is searched for.
func readAVF(im *importer) {
	im.source = "Arbiter"
	im.take(5) // version, filler
	im.layout = im.mineList(avfLevel(im), func() image.Point {
		row, column := im.u8(), im.u8()
		return image.Pt(column-1, row-1)
	})
	im.skipTo(func(b []byte) bool { return b[0] == '[' && b[1] >= '0' && b[1] <= '3' && b[2] == '|' })
	im.setExtra(input.QuestionMarks, im.ok() && im.data[im.at-2] == avfMarksOn)
	info := im.take(bytes.IndexByte(im.data[im.at:], ']'))
	if date := avfStart.FindSubmatch(info[:min(len(info), maxName)]); date != nil {
		part := func(i int) int { return atoi(string(date[i])) }
		im.started = localTime(part(3), part(2), part(1), part(4), part(5), part(6))
	}
	im.take(1)
	im.skipTo(func(b []byte) bool { return b[1] <= 1 && b[2] == 1 })
	avfEvents(im)
	im.time = im.now() // the time in the info is sometimes wrong
	avfTrailer(im)
}

func avfLevel(im *importer) minefield.Level {
	switch code := im.u8(); code {
	case 3:
		return minefield.Level{Size: image.Pt(8, 8), Mines: 10}
	case 4:
		return minefield.Level{Size: image.Pt(16, 16), Mines: 40}
	case 5:
		return minefield.Level{Size: image.Pt(30, 16), Mines: 99}
	case 6:
		level := im.level()
		level.Size = level.Size.Add(image.Pt(1, 1))
		return level
	default:
		im.fail(locale.M("binary.level", code))
		return minefield.Level{}
	}
}

func avfEvents(im *importer) {
	im.events = make([]input.Event, 0, min(im.left()/avfEventSize, maxEvents)) // little but events is left
	for b := im.take(avfEventSize); im.ok(); b = im.take(avfEventSize) {
		joined := func(high, low int) int { return int(b[high])<<8 | int(b[low]) }
		seconds := joined(6, 2)
		if seconds == 0 {
			return
		}
		e := event(input.Motion, millis((seconds-1)*1000+int(b[4])*10), image.Pt(joined(1, 3), joined(5, 7)))
		switch b[0] {
		case 1:
		case 3:
			e.Kind = input.LeftDown
		case 11:
			e.Kind, e.Mods = input.LeftDown, input.Shift
		case 5, 21:
			e.Kind = input.LeftUp
		case 9:
			e.Kind = input.RightDown
		case 17, 145:
			e.Kind = input.RightUp
		case 33:
			e.Kind = input.MiddleDown
		case 65, 193:
			e.Kind = input.MiddleUp
		default:
			im.fail(locale.M("binary.event", int(b[0])))
		}
		im.add(e)
	}
}

// avfTrailer finds the player on the last line but one. If a labelled line stands there, the
// file has lost its end.
func avfTrailer(im *importer) {
	im.skipTo(func(b []byte) bool { return string(b) == "cs=" })
	im.take(len("cs=") + 16)
	trailer := im.take(im.left())
	lines := trailer[:max(bytes.LastIndexByte(trailer, '\r'), 0)]
	begin := bytes.LastIndexByte(lines, '\r')
	name := lines[begin+1:]
	if begin < 0 || bytes.HasPrefix(name, []byte("RealTime: ")) || bytes.HasPrefix(name, []byte("Skin: ")) {
		im.runOut()
	}
	im.player = legacyName(name)
}

// skipTo moves to the first place whose next three bytes match.
func (c *cursor) skipTo(match func(b []byte) bool) {
	for ; c.ok(); c.at++ {
		if c.left() < 3 {
			c.runOut()
			return
		}
		if match(c.data[c.at : c.at+3]) {
			return
		}
	}
}
