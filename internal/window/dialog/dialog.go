// Package dialog holds the modal boxes. A dialog reads a model and gives a command; it changes no
// game and writes no file.
package dialog

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
)

// Dialog is a modal box.
type Dialog interface {
	// Run is one pass in a window of the given size. It gives the size that the dialog needs,
	// and a command or nil.
	Run(u *ui.Context, window image.Point) (need image.Point, c command.Command)
}

// Roomy is a dialog that is better with more than it needs. The window grows to that where the screen
// allows, unless the user has given it a size.
type Roomy interface {
	Dialog
	Ample() image.Point
}

// ampleHeight is that of a dialog around a long list.
const ampleHeight = 360

// OfHistory is a dialog that shows the history, which arrives after it opens. It gives way
// to a replay or a game that is started from it.
type OfHistory interface {
	Dialog
	SetHistory(stats.History)
}

// Host is what the window lends a [Working] dialog.
type Host struct {
	Run    job.Runner
	Post   func(command.Command)
	Folder *Folder
}

// Working is a dialog with work in the background. It is started as it opens, and stopped as it closes.
type Working interface {
	Dialog
	Start(Host)
	Stop()
}

// The commands of dialogs.
type (
	// Open puts a dialog over any others, and in place of one of its kind.
	Open struct{ Dialog Dialog }
	// Close closes the top dialog, and then runs the command Then, if any.
	Close struct{ Then command.Command }
	// CloseAll is [Close] for every dialog.
	CloseAll struct{ Then command.Command }
	// Finish is [Close] for a dialog that may have others over it, which close too.
	Finish struct {
		Dialog Dialog
		Then   command.Command
	}
	// EditHistory changes the records, and then brings the open dialogs up to date.
	EditHistory func(*store.Store) error
)

func (Open) Command()        {}
func (Close) Command()       {}
func (CloseAll) Command()    {}
func (Finish) Command()      {}
func (EditHistory) Command() {}

// CloseOnAnswer is the command of a dialog whose remaining buttons all close it.
func CloseOnAnswer(answer string) command.Command {
	if answer == "" {
		return nil
	}
	return Close{}
}
