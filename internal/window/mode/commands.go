package mode

import (
	"minesweeper/internal/game/replay"
	"minesweeper/internal/store"
	"minesweeper/internal/view/board"
)

// The commands between a mode and the window. Enter, Leave and Return do nothing until an [Asker] agrees.
type (
	// Enter puts the mode that it makes over the game, in place of any other. A dialog of the history that is in
	// its way hides, and comes back with [Leave].
	Enter func() Mode
	// Leave closes the mode over the game.
	Leave struct{}
	// Return closes that mode and any such dialog, and then calls Then, if any.
	Return struct {
		For  *replay.Recording // the game that Then plays, if it is a known one
		Then func()
	}

	// Play asks for an unranked game that goes on from a recording, which may have no moves yet.
	Play struct {
		Recording *replay.Recording
		Camera    *board.Camera // where to look from, or nil
		Saved     *store.Game   // where the recording was resumed from, or nil
	}

	// Begun says that the player has asked for a new game, or has opened its first cell.
	Begun struct{}
	// Dismiss says that the player has seen enough of the strip's news.
	Dismiss struct{}
	// Refit sizes the window for a board of another size.
	Refit struct{}
	// Release ends the presses on the board with no effect.
	Release struct{}
	// Failed says why the player's last request failed.
	Failed struct{ Cause error }
)

func (Enter) Command()   {}
func (Leave) Command()   {}
func (Return) Command()  {}
func (Play) Command()    {}
func (Begun) Command()   {}
func (Dismiss) Command() {}
func (Refit) Command()   {}
func (Release) Command() {}
func (Failed) Command()  {}
