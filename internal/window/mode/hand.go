package mode

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/play"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/teach/hint"
	"minesweeper/minefield"
)

// longPress is well past a slow click, and short enough to flag at a fair pace.
const longPress = 350 * time.Millisecond

// Hand is the state of the options for one button. Each becomes the plain events that it stands
// for, so a replay needs to know nothing of them.
type Hand struct {
	FlagMode bool

	flagAt  time.Duration // when the press that is under way becomes a flag; 0 is never
	pressed image.Point   // its cell
}

// Pointer feeds on what an event that is placed on a round's board stands for.
func (h *Hand) Pointer(e input.Event, r *play.Round, options *settings.Settings, feed func(input.Event)) {
	cell := r.Recording.CellAt(e.Pos)
	if e.Kind != input.Motion || cell != h.pressed {
		h.LetGo()
	}
	switch hasFlags := !r.Game.Rules().NoFlags; {
	case !pressesAlone(e, cell, r):
	case h.FlagMode:
		e.Mods |= input.Ctrl
	case options.LongPress && hasFlags:
		h.flagAt, h.pressed = e.At+longPress, cell
	case options.OpenOnPress:
		feed(e)
		e.Kind = input.LeftUp // the real release then finds nothing held
	}
	feed(e)
}

// Way gives how the player flags at the moment, for the words of hints.
func (h *Hand) Way(options *settings.Settings) hint.Way {
	switch {
	case h.FlagMode:
		return hint.FlagMode
	case options.LongPress:
		return hint.LongPress
	case options.FlagButton:
		return hint.FlagButton
	default:
		return hint.RightClick
	}
}

// pressesAlone reports whether an event is a left press on a cell that is not open, and no part of a chord.
func pressesAlone(e input.Event, cell image.Point, r *play.Round) bool {
	if e.Kind != input.LeftDown || !r.Game.Holds(cell) {
		return false
	}
	mouse := r.Mouse
	mouse.Feed(e, cell, r.Game)
	e.Kind = input.LeftUp
	move, moves := mouse.Feed(e, cell, r.Game)
	return moves && move.Action == minefield.Open && !r.Game.Cell(cell).IsOpen()
}

// LetGo forgets the press that is under way.
func (h *Hand) LetGo() { h.flagAt = 0 }

// Due gives when the press that is under way becomes a flag, if it will.
func (h *Hand) Due() (time.Duration, bool) { return h.flagAt, h.flagAt != 0 }

// HeldLong reports, once, that a press has become a flag. The caller cancels the press, and flags the cell.
func (h *Hand) HeldLong(now time.Duration) (cell image.Point, held bool) {
	if held = h.flagAt != 0 && now >= h.flagAt; held {
		h.LetGo()
	}
	return h.pressed, held
}
