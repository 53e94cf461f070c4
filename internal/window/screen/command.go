// Package screen holds each menu, dialog and strip text. A screen reads a model and gives a
// command; it changes no game and writes no file.
package screen

import (
	"image"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
)

// Dialog is a modal box.
type Dialog interface {
	// Run is one pass in a window of the given size. It gives the size that the dialog needs,
	// and a command or nil.
	Run(u *ui.Context, window image.Point) (need image.Point, command any)
}

// The commands that have no key. The others are input.Command and scene.Control.
type (
	// Option changes the settings.
	Option func(*settings.Settings)
	// ChooseEdition starts a game of the edition with that name.
	ChooseEdition string
	// ChooseLevel starts a game at a level.
	ChooseLevel edition.LevelName
	// Show opens a dialog.
	Show uint8

	// Close closes the top dialog, and then runs the command Then, if any.
	Close struct{ Then any }
	// Ask puts a question over the open dialog, and runs the command Then on a yes.
	Ask struct {
		Question locale.Message
		Then     any
	}

	// OpenPath plays or shows the file at a path.
	OpenPath string
	// SavePath saves the game to a path.
	SavePath string
	// ResetBestTimes clears a list of best times.
	ResetBestTimes stats.Key
	// DeleteReplay deletes the replay of the game with that ID.
	DeleteReplay string
)

// The dialogs that [Show] opens.
const (
	ShowBestTimes Show = iota
	ShowStatistics
	ShowName
	ShowAbout
)

// closeOnAnswer is the command of a dialog whose remaining buttons all close it.
func closeOnAnswer(answer string) any {
	if answer == "" {
		return nil
	}
	return Close{}
}
