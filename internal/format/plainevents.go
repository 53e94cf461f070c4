package format

import (
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/play"
	"minesweeper/internal/replay"
	"minesweeper/minefield"
)

// click is a counted move of a recording, as one press and release of plain buttons.
type click struct {
	down, up   []input.Kind
	begin, end int  // the events at which the buttons go down and up
	offBoard   bool // it is counted, but must not touch its cell
}

// plainEvents rewrites a game for formats that know no modifiers, keys, question marks or
// cancelled presses. Each counted move becomes a plain click of its own, along the same pointer
// path and at the same time, so the board and the counts come out the same. The first event is a
// press; there is none if no click was counted.
func plainEvents(rec *replay.Recording) []input.Event {
	var events []input.Event
	next := 0
	put := func(kinds []input.Kind, index int, offBoard bool) {
		if len(events) == 0 {
			next = index
		}
		for ; next <= index; next++ {
			if e := rec.Events[next]; len(events) > 0 && e.Pos != events[len(events)-1].Pos {
				events = append(events, event(input.Motion, e.At, e.Pos))
			}
		}
		e := rec.Events[index]
		if offBoard {
			e.Pos = image.Pt(-1, -1)
		}
		for _, kind := range kinds {
			events = append(events, event(kind, e.At, e.Pos))
		}
	}
	for _, c := range countedClicks(rec) {
		put(c.down, c.begin, c.offBoard)
		put(c.up, c.end, c.offBoard)
	}
	return events
}

func countedClicks(rec *replay.Recording) []click {
	var clicks []click
	pressed := -1 // the last press, unless a move has been made since
	idle := 0     // the click of the last right press, which a chord may take back
	for round := play.NewRound(rec); !round.Done(); {
		index, e := round.Fed(), round.Next()
		counts, flags := round.Mouse.Clicks(round.Game), round.Game.Flags()
		if counts.Total() == 0 {
			clicks = clicks[:0] // what came before left the board untouched, and does not count
		}
		move, moved := round.Step()
		if !moved {
			if isPress(e.Kind) {
				pressed = index
			}
			continue
		}
		if move.Action == minefield.Chord && round.Mouse.Clicks(round.Game).Right < counts.Right {
			clicks = slices.Delete(clicks, idle, idle+1)
		}
		c := click{begin: index, end: index}
		switch move.Action {
		case minefield.Open:
			c.down, c.up = []input.Kind{input.LeftDown}, []input.Kind{input.LeftUp}
		case minefield.Chord:
			c.down, c.up = []input.Kind{input.LeftDown, input.RightDown}, []input.Kind{input.LeftUp, input.RightUp}
		default:
			c.down, c.up = []input.Kind{input.RightDown}, []input.Kind{input.RightUp}
			// Wiping a question mark is a right click that changes no flag.
			c.offBoard = round.Game.Flags() == flags && round.Game.Holds(move.Cell) && round.Game.Cell(move.Cell).CanOpen()
			pressed = -1 // a flag is set as the button goes down
			if isPress(e.Kind) {
				idle = len(clicks)
			}
		}
		if pressed >= 0 {
			c.begin = pressed
		}
		clicks, pressed = append(clicks, c), -1
	}
	return clicks
}

func isPress(kind input.Kind) bool {
	return kind == input.LeftDown || kind == input.RightDown || kind == input.MiddleDown || kind == input.BothDown
}
