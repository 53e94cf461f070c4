// Package mode is the seam between the window and what it is doing with the board. Each mode has
// a folder under this one, with its own state, camera, keys and menu. It posts commands, and never
// holds the window.
package mode

import (
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/menu"
)

// Mode is one layer of the window's stack. Only the top one is seen.
type Mode interface {
	// Pointer takes an event over the game area, in device pixels, and reports whether the mode
	// took it. A press that was taken gets its release or a Cancel, wherever that happens.
	Pointer(input.Event) (taken bool)
	// Do is offered each command from the top of the stack down, before the window's own turn.
	Do(command.Command) (done bool)
	// Update catches up with the clock and with whatever has just happened.
	Update(Sight) Waiting

	// Surroundings gives what the window needs to lay the mode out and word it.
	Surroundings() Surroundings
	// Picture gives the game area, with its marks appended to a buffer. It runs for every frame.
	Picture(marks []board.Mark) board.Picture
	// Strip gives the mode's buttons and text. It runs only when something may have changed.
	Strip(*locale.Catalog) scene.Strip
	Menu(menu.Builder) menu.Own

	// Close gives up the mode's work, and saves what it keeps.
	Close()
}

// Sight is whether the player can see a mode.
type Sight uint8

// The sights.
const (
	InSight   Sight = iota
	Covered         // by another mode
	Minimised       // it is on top, but the window is away
)

// Surroundings is the surroundings that a mode asks for.
type Surroundings struct {
	Edition edition.Edition // gives the skin, the wording and the title
	Camera  *board.Camera
	Keys    command.Scope

	FollowsPointer bool // the strip depends on where the pointer is
	WorthMoving    bool // the window may move to make room for the strip
}

// Waiting is what a mode is waiting for.
type Waiting struct {
	Wake  time.Duration // when it next needs an update with no event; 0 is never
	Busy  bool          // the player is waiting for a worker
	Moved bool          // time has changed its strip or its camera
}

// Join adds what something else is waiting for.
func (p *Waiting) Join(other Waiting) {
	p.WakeAt(other.Wake, other.Wake != 0)
	p.Busy, p.Moved = p.Busy || other.Busy, p.Moved || other.Moved
}

// WakeAt asks for an update at a time, if that is wanted and sooner than any other.
func (p *Waiting) WakeAt(at time.Duration, wanted bool) {
	if at = max(at, 1); wanted && (p.Wake == 0 || at < p.Wake) {
		p.Wake = at
	}
}
