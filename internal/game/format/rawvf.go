package format

import (
	"cmp"
	"image"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const rawvfExtension = ".rawvf"

// rawvfReader reads the community's text form of a replay: fields, a board, and then events.
type rawvfReader struct {
	*importer
	level   minefield.Level // Mines is below 0 unless it is stated
	stated  *time.Duration
	inBoard bool
	rows    []row
	clicked bool // the left button has been used
}

// isRAWVF reports whether a text begins with the fields that no replay can do without.
func isRAWVF(text string) bool {
	head := strings.ToLower(strings.ReplaceAll(unmangle(text[:min(len(text), maxRowText)]), " ", ""))
	return strings.Contains(head, "width:") && strings.Contains(head, "height:") && strings.Contains(head, "\nboard:")
}

func parseRAWVF(text string) (*replay.Recording, error) {
	if err := checkLines(text, mostReplayLines); err != nil {
		return nil, err
	}
	r := rawvfReader{
		importer: &importer{cursor: &cursor{lines: true}, cellSize: classicCell, source: unknownProgram},
		level:    minefield.Level{Mines: -1},
	}
	for l := range lines(text) {
		r.field = l.number
		switch l.text = unquote(l.text); {
		case !r.ok():
			return nil, r.err
		case l.text == "":
		case r.layout != nil:
			r.readEvent(l.text)
		case r.inBoard:
			r.readRow(l)
		default:
			r.readField(l.text)
		}
	}
	switch {
	case !r.ok():
		return nil, r.err
	case !r.inBoard:
		return nil, locale.M("board.no_rows")
	case r.layout == nil:
		return nil, locale.M("position.few_rows", r.field, r.level.Size.Y)
	case len(r.events) == 0:
		return boardOf(r.layout, nil)
	}
	rec := r.recording()
	rec.StatedTime = r.stated
	return rec, nil
}

func (r *rawvfReader) readField(text string) {
	key, written, _ := strings.Cut(text, ":")
	written = strings.TrimSpace(written)
	value := strings.ToLower(written)
	switch strings.ToLower(strings.TrimSpace(key)) {
	case "player":
		r.player = legacyName([]byte(written))
	case "program":
		r.source = cmp.Or(legacyName([]byte(written)), unknownProgram)
	case "timestamp":
		r.started = rawvfDate(written)
	case "width":
		r.level.Size.X = r.number(value)
	case "height":
		r.level.Size.Y = r.number(value)
	case "mines":
		r.level.Mines = r.number(value)
	case "squaresize":
		r.setCellSize(r.number(value))
	case "time":
		if stated, ok := rawvfTime(value); ok && stated >= 0 {
			r.stated = &stated
		}
	case "marks", "questionmarks":
		r.setExtra(input.QuestionMarks, value == "on")
	case "superclick":
		r.setExtra(input.ClickChords, value == "on")
	case "mode":
		r.mode = rawvfMode(value)
	case "level":
		if value == "marathon" { // many boards in one file
			r.fail(locale.M("rawvf.marathon"))
		}
	case "board":
		r.inBoard = r.check(r.level)
	}
}

func (r *rawvfReader) number(text string) int {
	n, err := strconv.ParseUint(text, 10, 20)
	if err != nil {
		r.fail(locale.M("rawvf.number", utf8Name([]byte(text))))
	}
	return int(n)
}

func (r *rawvfReader) readRow(l line) {
	l.text = strings.ReplaceAll(squeeze(unmangle(l.text), maxRowText), "0", ".") // every safe cell is written as a zero
	if l.width() != r.level.Size.X {
		r.err = locale.M("position.row_width", l.number, l.width(), r.level.Size.X)
	}
	if r.rows = append(r.rows, row{line: l}); !r.ok() || len(r.rows) < r.level.Size.Y {
		return
	}
	if r.layout, r.err = layoutOfRows(r.rows); !r.ok() {
		return
	}
	if found := r.layout.Level(); r.check(found) && r.level.Mines >= 0 && found.Mines != r.level.Mines {
		r.fail(locale.M("binary.mine_count", found.Mines, r.level.Mines))
	}
}

// readEvent reads "TIME CODE [COLUMN ROW] (X Y)". The other lines tell what the board did, which
// playing the game finds out again.
func (r *rawvfReader) readEvent(text string) {
	head, tail, hasPlace := strings.Cut(text, "(")
	words := strings.Fields(head[:min(len(head), maxName)])
	if len(words) < 2 {
		return
	}
	at, isTimed := rawvfTime(words[0])
	code := strings.ToLower(words[1])
	e, isMouse := rawvfMouse(code)
	switch {
	case code == "mt":
		r.extras ^= input.QuestionMarks
		return
	case !isMouse && (!isTimed || !hasPlace):
		return
	}
	pos, isPlaced := rawvfPlace(tail)
	if !isTimed || !isMouse || !isPlaced {
		r.fail(locale.M("rawvf.event"))
	}
	if e.Kind == input.LeftUp && !r.clicked { // some programs begin to record only at the first release
		r.add(event(input.LeftDown, at, pos))
	}
	r.clicked = r.clicked || e.Kind == input.LeftDown || e.Kind == input.LeftUp
	e.At, e.Pos = at, pos
	r.add(e)
}

func rawvfMouse(code string) (input.Event, bool) {
	if code == "sc" {
		return input.Event{Kind: input.LeftDown, Mods: input.Shift}, true
	}
	for i, name := range [...]string{"mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc"} {
		if code == name {
			return input.Event{Kind: mouseKinds()[i+1]}, true
		}
	}
	return input.Event{}, false
}

func rawvfPlace(text string) (image.Point, bool) {
	text, _, isClosed := strings.Cut(text, ")")
	words := strings.Fields(text[:min(len(text), maxName)])
	if !isClosed || len(words) != 2 {
		return image.Point{}, false
	}
	x, xErr := strconv.ParseInt(words[0], 10, 24)
	y, yErr := strconv.ParseInt(words[1], 10, 24)
	return image.Pt(int(x), int(y)), xErr == nil && yErr == nil
}

func rawvfTime(text string) (time.Duration, bool) {
	seconds, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return millis(int64(math.Round(1000 * seconds))), err == nil && math.Abs(seconds) <= evfLongest.Seconds()
}

// rawvfDate reads the date as each converter writes it, or gives the zero time.
func rawvfDate(text string) time.Time {
	if stamp, err := strconv.ParseUint(text, 10, 63); err == nil {
		if t := sinceEpoch(int64(stamp)); !t.IsZero() || stamp > math.MaxUint32 {
			return t
		}
		return sinceEpoch(int64(stamp) * 1e6)
	}
	if t, err := time.Parse(time.RFC3339, text); err == nil && plausible(t) {
		return t
	}
	var part [6]int
	numbers := regexp.MustCompile(`\d{1,4}`).FindAllString(text, len(part))
	for i, number := range numbers {
		part[i] = atoi(number)
	}
	switch {
	case len(numbers) < len(part):
		return time.Time{}
	case len(numbers[0]) == 4:
		return localTime(part[0], part[1], part[2], part[3], part[4], part[5])
	case strings.HasPrefix(text, numbers[0]+"."): // Arbiter's, with the day first; a slash leaves the order open
		return localTime(part[2], part[1], part[0], part[3], part[4], part[5])
	}
	return time.Time{}
}

// MayBreakOff reports whether a game that has no end may be only the start of its file. No other format
// reads when it is cut short.
func MayBreakOff(path string, rec *replay.Recording) bool {
	return strings.EqualFold(filepath.Ext(path), rawvfExtension) && (rec.StatedTime == nil || *rec.StatedTime > rec.Length)
}
