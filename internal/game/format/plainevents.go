package format

import (
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// click is a counted move of a recording, as one press and release of plain buttons.
type click struct {
	action     minefield.Action
	begin, end int  // the events at which the buttons go down and up
	offBoard   bool // it is counted, but must not touch its cell
	early      bool // no cell was open before it
}

func (c click) marks() bool { return c.action == minefield.Flag || c.action == minefield.Mark }

func (c click) buttons() (down, up []input.Kind) {
	switch c.action {
	case minefield.Open:
		return []input.Kind{input.LeftDown}, []input.Kind{input.LeftUp}
	case minefield.Chord:
		return []input.Kind{input.LeftDown, input.RightDown}, []input.Kind{input.LeftUp, input.RightUp}
	default:
		return []input.Kind{input.RightDown}, []input.Kind{input.RightUp}
	}
}

// plainEvents rewrites a game for formats that know no modifiers, keys, question marks or
// cancelled presses. Each counted move becomes a plain click of its own, along the same pointer
// path and at the same time, so the board and the counts come out the same. The first event is a
// press; there is none if no click was counted.
func plainEvents(rec *replay.Recording) []input.Event {
	var events []input.Event
	next := 0 // the first event whose position has not been followed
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
		down, up := c.buttons()
		if c.early && !grid.Holds(rec.Level.Size, rec.CellAt(rec.Events[c.begin].Pos)) {
			c.begin = c.end // the community's library would not see the press
		}
		put(down, c.begin, c.offBoard)
		put(up, c.end, c.offBoard)
	}
	return events
}

func countedClicks(rec *replay.Recording) []click {
	var clicks []click
	pressed := -1 // the last press, unless a move has been made since
	idle := 0     // the click of the last right press, which a chord may take back
	for round := play.NewRound(rec); !round.Done(); {
		index, e := round.Fed(), round.Next()
		counts, flags, early := round.Mouse.Clicks(round.Game), round.Game.Flags(), round.Game.State() == minefield.Ready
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
		c := click{action: move.Action, begin: index, end: index, early: early}
		switch game := round.Game; {
		case c.marks():
			// Wiping a question mark is a right click that changes no flag.
			c.offBoard = game.Flags() == flags && game.Holds(move.Cell) && game.Cell(move.Cell).CanOpen()
			if isPress(e.Kind) {
				idle = len(clicks)
			}
		case pressed >= 0:
			c.begin = pressed
		}
		if move.Action == minefield.Open && round.Game.State() == minefield.Ready {
			c.offBoard = true // on an early flag, the community's library would leave the button down
		}
		clicks, pressed = append(clicks, c), -1
	}
	return clicks
}

func isPress(kind input.Kind) bool {
	return kind == input.LeftDown || kind == input.RightDown || kind == input.MiddleDown || kind == input.BothDown
}
