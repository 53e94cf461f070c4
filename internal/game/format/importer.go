package format

import (
	"image"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const (
	// maxEvents bounds the memory that a file can claim. Real play takes some ten hours to reach it.
	maxEvents = 2_000_000
	// classicCell is the side of a cell in formats that do not state it.
	classicCell = 16
	// unknownProgram is the source of a file that names none.
	unknownProgram = "unknown"
)

// importer collects what every reader of the community's replays finds.
type importer struct {
	*cursor
	layout   *minefield.Layout
	cellSize int
	player   string
	started  time.Time
	source   string // the program that recorded the game
	mode     int
	extras   input.Extras // the player's options, which each event carries
	time     time.Duration
	events   []input.Event
}

// importing makes a reader from a function that fills an importer.
func importing(read func(*importer)) func([]byte) (*replay.Recording, error) {
	return func(data []byte) (*replay.Recording, error) {
		im := &importer{cursor: newCursor(data), cellSize: classicCell}
		read(im)
		if !im.ok() {
			return nil, im.err
		}
		rec := im.recording()
		rec.StatedTime = &im.time
		return rec, nil
	}
}

func (im *importer) recording() *replay.Recording {
	rec := replay.OfBoard(im.layout, nil, edition.DefaultRuleSet())
	rec.CellSize, rec.Player, rec.Started = im.cellSize, im.player, im.started
	rec.Events, rec.Length, rec.Source = im.events, im.now(), im.source
	applyMode(&rec.Header, im.mode)
	return rec
}

// setExtra turns one of the player's options on or off for the events that follow.
func (im *importer) setExtra(extra input.Extras, on bool) {
	if im.extras &^= extra; on {
		im.extras |= extra
	}
}

// now gives the time of the last event.
func (im *importer) now() time.Duration {
	if len(im.events) == 0 {
		return 0
	}
	return im.events[len(im.events)-1].At
}

// add appends an event, at no earlier a time than the one before it.
func (im *importer) add(e input.Event) {
	if len(im.events) == maxEvents {
		im.fail(locale.M("binary.many_events", maxEvents))
	}
	if !im.ok() {
		return
	}
	if count := len(im.events); count == cap(im.events) {
		im.events = slices.Grow(im.events, min(count+1, maxEvents-count)) // append would copy more often
	}
	e.At, e.Extras = max(e.At, im.now()), im.extras
	im.events = append(im.events, e)
}

func (im *importer) setCellSize(size int) {
	if size == 0 {
		im.fail(locale.M("binary.cell_size", size))
	}
	im.cellSize = size
}

// mouseKinds gives the event of each mouse code that EVF and RMV share.
func mouseKinds() [10]input.Kind {
	return [...]input.Kind{
		1: input.Motion, input.LeftDown, input.LeftUp, input.RightDown, input.RightUp,
		input.MiddleDown, input.MiddleUp, input.DirectFlag, input.BothDown,
	}
}

func event(kind input.Kind, at time.Duration, pos image.Point) input.Event {
	return input.Event{Kind: kind, At: at, Pos: pos}
}

func millis[N int | int64](n N) time.Duration { return time.Duration(n) * time.Millisecond }

// localTime gives a date that a program wrote with no zone, or the zero time if it is no date.
func localTime(year, month, day, hour, minute, second int) time.Time {
	t := time.Date(year, time.Month(month), day, hour, minute, second, 0, time.Local)
	if y, m, d := t.Date(); y != year || int(m) != month || d != day || !plausible(t) {
		return time.Time{}
	}
	return t
}

// sinceEpoch gives the time of a timestamp, or the zero time if it cannot be a game's.
func sinceEpoch(micros int64) time.Time {
	if t := time.UnixMicro(micros); plausible(t) {
		return t
	}
	return time.Time{}
}

func plausible(t time.Time) bool { return t.Year() >= 1990 && t.Year() < 2200 }
