// Package mode is the seam between the window and what it is doing with the board. Each mode has
// a folder under this one, with its own state, camera, keys and menu. It posts commands, and never
// holds the window. The seam imports no feature.
package mode

import (
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/match"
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
	Shown() Shown
	// Picture gives the game area, with its marks appended to a buffer. It runs for every frame.
	Picture(marks []board.Mark) board.Picture
	// Strip gives the mode's buttons and text. It runs only when something may have changed.
	Strip(*locale.Catalog) scene.Strip
	Menu(menu.Builder) menu.Own

	// Close gives up the mode's work, and saves what it keeps.
	Close()
}

// Asker is a mode that may have something to lose by closing.
type Asker interface {
	// AskToLeave calls leave if and when the player agrees. game is [Return.For], or nil.
	AskToLeave(game *replay.Recording, leave func())
	// Stay takes that agreement back, as the quit that it was for has been called off.
	Stay()
}

// Companion is a feature with no board of its own, such as the daily board or the counters. It learns
// what a game needs of it from that game's recording, so a resumed game gets the same.
type Companion interface {
	// Do is offered each command that no mode has taken.
	Do(command.Command) (done bool)
	// Update runs after the modes' own, with the live game, which may be a new one.
	Update(live *match.Match) Waiting
	// AddTo adds to the strip of the top mode.
	AddTo(*scene.Strip, *locale.Catalog)
}

// Sight is whether the player can see a mode.
type Sight uint8

// The sights.
const (
	InSight   Sight = iota
	Covered         // by another mode
	Minimised       // it is on top, but the window is away
)

// Surroundings is what a mode asks of the window around it.
type Surroundings struct {
	Edition edition.Edition // gives the skin, the wording and the title
	Camera  *board.Camera
	Cursor  *Cursor
	Keys    command.Scope

	FollowsPointer bool // the strip depends on where the pointer is
}

// FrameTime is the time between the frames of something that moves.
const FrameTime = time.Second / 60

// Waiting is what a mode is waiting for.
type Waiting struct {
	Wake  time.Duration // when it next needs an update with no event; 0 is never
	Busy  bool          // the player is waiting for a worker
	Moved bool          // time has changed its strip or its camera
}

// Join adds what something else is waiting for.
func (w *Waiting) Join(other Waiting) {
	w.WakeAt(other.Wake, other.Wake != 0)
	w.Busy, w.Moved = w.Busy || other.Busy, w.Moved || other.Moved
}

// WakeAt asks for an update at a time, if that is wanted and sooner than any other.
func (w *Waiting) WakeAt(at time.Duration, wanted bool) {
	at = max(at, 1)
	if wanted && (w.Wake == 0 || at < w.Wake) {
		w.Wake = at
	}
}

// Tenths follows a game's clock for a pane that shows it in tenths of a second.
type Tenths struct{ shown time.Duration }

// Update gives when the next tenth is due, and whether another has come.
func (t *Tenths) Update(now time.Duration, game *match.Match) (w Waiting) {
	const tenth = 100 * time.Millisecond
	elapsed := game.Elapsed()
	w.Moved, t.shown = elapsed/tenth != t.shown, elapsed/tenth
	w.WakeAt(now+tenth-elapsed%tenth, game.Ticking())
	return w
}
