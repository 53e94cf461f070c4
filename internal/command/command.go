// Package command is what a key, a menu, a button or a dialog asks of the window, and the one
// table that gives each command its label, its line of Help and its keys.
package command

import (
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
)

// Command is a request to the window. nil is no request. A mode or a dialog may declare its own.
type Command interface{ Command() }

// Name is a command that carries no value. It is spelled as in the settings file.
type Name input.Command

// The commands that carry a value.
type (
	// ChooseEdition starts a game of the edition with that name.
	ChooseEdition string
	// ChooseLevel starts a game at a level.
	ChooseLevel edition.LevelName
	// Seek goes to a time of the replay.
	Seek time.Duration
	// Call runs a function, as when a dialog is answered.
	Call func()
	// RacePath races the replay or challenge at a path.
	RacePath string
	// PlayDaily starts a game on the daily board of a date, as YYYY-MM-DD.
	PlayDaily string
)

func (Name) Command()          {}
func (ChooseEdition) Command() {}
func (ChooseLevel) Command()   {}
func (Seek) Command()          {}
func (Call) Command()          {}
func (RacePath) Command()      {}
func (PlayDaily) Command()     {}
