package playing

import (
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/counters"
	"minesweeper/internal/window/daily"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/training"
	"minesweeper/internal/window/race"
)

// Companion is a configuration of play. It lasts as long as the mode, and learns what a game needs
// of it from that game's recording, so a resumed game gets the same.
type Companion interface {
	// Follow runs after every event and answer with the game being played, which may be a new one.
	Follow(*match.Match) mode.Waiting
	// Do is offered each command before the mode, even while another mode covers it.
	Do(command.Command) (done bool)
	// Draw adds to the picture of every frame.
	Draw(*board.Picture)
	// AddTo adds lines, buttons or a pane to the strip.
	AddTo(*scene.Strip, *locale.Catalog)
}

// companions lists them in the order in which they add to the strip. The last speaks only in an empty one.
func companions(env *mode.Env) []Companion {
	return []Companion{daily.New(env), &race.Companion{Env: env}, &counters.Companion{Env: env}, &training.Door{Env: env}}
}
