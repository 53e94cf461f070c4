// Package hands turns the mouse and the keys into a board's events, for games, lessons and drills alike.
package hands

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// longPress is well past a slow click, and short enough to flag at a fair pace.
const longPress = 350 * time.Millisecond

// Hands is on one board. Each option for one button becomes the plain events that it stands for, so
// a replay needs to know nothing of them.
type Hands struct {
	Env    *mode.Env
	Camera *board.Camera
	Round  func() *play.Round
	Feed   func(input.Event) // takes the events, placed on the round's board

	Cursor   Cursor
	FlagMode bool

	flagAt  time.Duration // when the press that is under way becomes a flag; 0 is never
	pressed image.Point   // its cell
	from    image.Point   // where it began, in device pixels
}

// Pointer takes an event in device pixels.
func (h *Hands) Pointer(e input.Event) {
	r, options := h.Round(), h.Env.Settings
	if h.flagAt != 0 && h.isTremor(e.Pos) {
		e.Pos = h.from
	}
	pixel := e.Pos
	e.Pos = h.Camera.Position(e.Pos, r.Recording.CellSize)
	cell := r.Recording.CellAt(e.Pos)
	if e.Kind != input.Motion || cell != h.pressed {
		h.LetGo()
	}
	if IsPress(e) {
		h.Cursor.Shown = false
	}
	if IsPress(e) && r.Game.Holds(cell) {
		h.Cursor.Cell = cell
	}
	switch {
	case !pressesAlone(e, cell, r):
	case h.FlagMode:
		e.Mods |= input.Ctrl
	case options.LongPress && !r.Game.Rules().NoFlags:
		h.flagAt, h.pressed, h.from = e.At+longPress, cell, pixel
	case options.OpenOnPress:
		h.feed(e)
		e.Kind = input.LeftUp // the real release then finds nothing held
	}
	h.feed(e)
}

// isTremor reports whether the pointer is still as near to a long press as a finger can hold it.
func (h *Hands) isTremor(at image.Point) bool {
	const leastSlop = 4 // device pixels
	drift := at.Sub(h.from)
	return max(drift.X, -drift.X, drift.Y, -drift.Y) <= max(leastSlop, h.Camera.Pitch()/4)
}

// IsPress reports whether an event is a button going down.
func IsPress(e input.Event) bool {
	return e.Kind == input.LeftDown || e.Kind == input.RightDown || e.Kind == input.MiddleDown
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

func (h *Hands) feed(e input.Event) {
	if e.Kind != input.Motion && h.Env.Settings.ClickChords {
		e.Extras |= input.ClickChords
	}
	h.Feed(e)
}

func (h *Hands) act(kind input.Kind, cell image.Point) {
	h.feed(input.Event{Kind: kind, At: h.Env.Now(), Pos: h.Round().Recording.Centre(cell)})
}

// Do carries out a command that moves the cursor, acts on a cell or switches flag mode, and reports
// whether it was one.
func (h *Hands) Do(name command.Name) bool {
	game := h.Round().Game
	switch size := game.Level().Size; name {
	case command.OpenCell:
		h.act(input.DirectOpen, h.Cursor.Target(h.Env.Pointer, size, h.Camera))
	case command.FlagCell:
		h.act(input.DirectFlag, h.Cursor.Target(h.Env.Pointer, size, h.Camera))
	case command.FlagMode:
		h.FlagMode = !h.FlagMode && !game.Rules().NoFlags
	default:
		return h.Cursor.Move(name, size, h.Camera)
	}
	return true
}

// Update turns a long press into a flag.
func (h *Hands) Update() (w mode.Waiting) {
	if now := h.Env.Now(); h.flagAt != 0 && now >= h.flagAt {
		h.LetGo()
		h.Feed(input.Event{Kind: input.Cancel, At: now})
		h.act(input.DirectFlag, h.pressed)
		w.Moved = true
	}
	w.WakeAt(h.flagAt, h.flagAt != 0)
	return w
}

// LetGo forgets the press that is under way.
func (h *Hands) LetGo() { h.flagAt = 0 }

// Way gives how the player flags at the moment, for the words of hints.
func (h *Hands) Way() hint.Way {
	switch {
	case h.FlagMode:
		return hint.FlagMode
	case h.Env.Settings.LongPress:
		return hint.LongPress
	case h.Env.Settings.FlagButton:
		return hint.FlagButton
	default:
		return hint.RightClick
	}
}

// FlagControl gives what shows the flag mode: its button, or else while it is on a reminder.
func (h *Hands) FlagControl(words *locale.Catalog) (buttons []ui.Button, reminder string) {
	switch options := h.Env.Settings; {
	case h.Round().Game.Rules().NoFlags:
	case options.FlagButton:
		buttons = []ui.Button{{ID: "button.flag_mode", Command: command.FlagMode, Latched: h.FlagMode}}
	case h.FlagMode:
		reminder = caption.WithKey(words, options.Keys, command.FlagMode, "strip.flag_mode", "strip.flag_mode_no_key")
	}
	return buttons, reminder
}
