package mode

import (
	"minesweeper/internal/command"
	"minesweeper/internal/game/replay"
)

// RaceRequest is a command of racing, with the game that was on show when it was given.
type RaceRequest struct {
	Name      command.Name
	Recording *replay.Recording // a snapshot
}

func (RaceRequest) Command() {}

// passToRace sends a command of racing on with the game, and reports whether it was one.
func (s Shown) passToRace(env *Env, name command.Name) bool {
	switch name {
	case command.Race, command.RaceBest, command.SideBySide, command.CopyChallenge:
		snapshot := s.Recording
		env.Post(RaceRequest{name, &snapshot})
		return true
	}
	return false
}
