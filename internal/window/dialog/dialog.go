// Package dialog holds what shows in windows of its own. A dialog reads a model and gives a command; it changes no
// game and writes no file.
package dialog

import (
	"minesweeper/internal/command"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
)

// Dialog is the content of a window. While it is open the others take no input, unless it is [Modeless].
type Dialog interface {
	// Run is one pass of its widgets, and gives a command or nil.
	Run(*ui.Context) command.Command
}

// Aside is a dialog that opens beside the game's window, and not over it.
type Aside interface {
	Dialog
	Aside()
}

// Modeless is a dialog that can stay open while the game goes on.
type Modeless interface {
	Aside
	Modeless()
}

// Listener is a dialog that at times waits for a key, which then has none of its meanings.
type Listener interface {
	Dialog
	Listening() bool
}

// OfHistory is a dialog that shows the history, which arrives after it opens. If it is in the way,
// it hides while a replay is on.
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
	// Close closes the dialog that gives it, and then runs the command Then, if any.
	Close struct{ Then command.Command }
	// CloseAll closes every dialog that is not [Modeless], and then runs Then.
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
