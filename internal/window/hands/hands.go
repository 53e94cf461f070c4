// Package hands turns the mouse and the keys into a board's events, for games, lessons and drills alike.
package hands

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// LeftButton is what the left button does on a covered cell.
type LeftButton uint8

// The choices.
const (
	OpensOnRelease LeftButton = iota
	OpensOnPress
	HoldFlags // and a click opens
	HoldOpens // and a click flags
)

// LeftButtonOf gives what the settings come to under some rules.
func LeftButtonOf(s *settings.Settings, rules minefield.Rules) LeftButton {
	switch {
	case s.TapFlags && !rules.NoFlags:
		return HoldOpens
	case s.LongPress && !rules.NoFlags:
		return HoldFlags
	case s.OpenOnPress:
		return OpensOnPress
	}
	return OpensOnRelease
}

// Hands is on one board. Each option for one button becomes the plain events that it stands for, so
// a replay needs to know nothing of them.
type Hands struct {
	Env    *mode.Env
	Camera *board.Camera
	Round  func() *play.Round
	Feed   func(input.Event) // takes the events, placed on the round's board
	// FlagsForPlayer, if set, lets a click on a number flag its neighbours, and is told before one does.
	FlagsForPlayer func()

	Cursor   mode.Cursor
	FlagMode bool

	taps    bool          // the press that is under way flags when it ends
	holdAt  time.Duration // when it becomes a long one; 0 is never
	pressed image.Point   // its cell
	from    image.Point   // where it began, in device pixels
}

// Pointer takes an event in device pixels.
func (h *Hands) Pointer(e input.Event) {
	r, options := h.Round(), h.Env.Settings
	if h.holdAt != 0 && h.isTremor(e.Pos) {
		e.Pos = h.from
	}
	pixel := e.Pos
	e.Pos = h.Camera.Position(e.Pos, r.Recording.CellSize)
	cell := r.Recording.CellAt(e.Pos)
	switch {
	case e.Kind == input.LeftUp && h.taps:
		h.endPress(e.At, input.DirectFlag, cell)
		return
	case e.Kind != input.Motion:
		h.LetGo()
	case cell != h.pressed:
		h.holdAt = 0
	}
	if IsPress(e) {
		h.Cursor.Shown = false
	}
	if IsPress(e) && r.Game.Holds(cell) {
		h.Cursor.Cell = cell
	}
	switch left := LeftButtonOf(options, r.Game.Rules()); {
	case !pressesAlone(e, cell, r):
	case h.FlagMode:
		e.Mods |= input.Ctrl
	case left == HoldOpens && r.Game.State() == minefield.Ready: // there is nothing to flag yet
	case left == HoldOpens, left == HoldFlags:
		h.holdAt, h.pressed, h.from = e.At+time.Duration(options.HoldMS)*time.Millisecond, cell, pixel
		h.taps = left == HoldOpens
	case left == OpensOnPress:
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
	mines := h.minesToFlag(e)
	h.Feed(e)
	h.flagAll(mines)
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

// endPress has the press that is under way act on a cell in place of a click.
func (h *Hands) endPress(at time.Duration, kind input.Kind, cell image.Point) {
	h.LetGo()
	h.Feed(input.Event{Kind: input.Cancel, At: at})
	if game := h.Round().Game; game.Holds(cell) && !game.Cell(cell).IsOpen() {
		h.act(kind, cell)
	}
}

// Update ends a press that has become a long one.
func (h *Hands) Update() (w mode.Waiting) {
	if now := h.Env.Now(); h.holdAt != 0 && now >= h.holdAt {
		h.endPress(now, map[bool]input.Kind{false: input.DirectFlag, true: input.DirectOpen}[h.taps], h.pressed)
		w.Moved = true
	}
	w.WakeAt(h.holdAt, h.holdAt != 0)
	return w
}

// LetGo forgets the press that is under way.
func (h *Hands) LetGo() { h.holdAt, h.taps = 0, false }

// Way gives how the player flags at the moment, for the words of hints.
func (h *Hands) Way() hint.Way {
	switch {
	case h.FlagMode:
		return hint.FlagMode
	case h.Env.Settings.TapFlags:
		return hint.Tap
	case h.Env.Settings.LongPress:
		return hint.LongPress
	case h.Env.Settings.FlagButton:
		return hint.FlagButton
	default:
		return hint.RightClick
	}
}

// AddTo shows the flag mode in a strip: by its button, or else while it is on by a reminder.
func (h *Hands) AddTo(strip *scene.Strip, words *locale.Catalog) {
	switch game := h.Round().Game; {
	case game.Rules().NoFlags:
	case h.Env.Settings.FlagButton:
		strip.Hidden = false
		if !game.State().Over() {
			strip.Standing = []ui.Button{{ID: "button.flag_mode", Command: command.FlagMode, Latched: h.FlagMode}}
		}
	case h.FlagMode && !game.State().Over():
		off := []ui.Button{{ID: "button.turn_off", Command: command.FlagMode}}
		strip.Show(scene.Message{Rank: scene.Reminder, Text: words.Text("strip.flag_mode"), Offers: off})
	}
}
