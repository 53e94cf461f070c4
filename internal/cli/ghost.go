package cli

import (
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
)

// raceOf gives the race that --ghost asks for, from the window's arguments and the file that they name.
func raceOf(args []string, file *replay.Recording) (*replay.Recording, error) {
	if file == nil {
		return nil, usagef("--ghost needs a FILE that holds a replay or a challenge")
	}
	race, err := format.Race(file)
	if err != nil {
		return nil, format.CannotRead(args[0], err)
	}
	return race, nil
}
