package mode

import (
	"minesweeper/internal/game/replay"
	"minesweeper/internal/view/board"
)

// The commands between a mode and the window.
type (
	// Enter puts a mode over the game, in place of any others.
	Enter struct{ Mode Mode }
	// Leave closes the top mode.
	Leave struct{}
	// Return closes every mode over the game.
	Return struct{}

	// Play asks for an unranked game that goes on from a recording, which may have no moves yet.
	Play struct {
		Recording *replay.Recording
		Camera    *board.Camera // where to look from, or nil
	}

	// Begun says that the player has asked for a new game, or has opened its first cell.
	Begun struct{}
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
func (Refit) Command()   {}
func (Release) Command() {}
func (Failed) Command()  {}
