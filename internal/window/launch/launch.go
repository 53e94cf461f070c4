// Package launch is what the command line hands to the window, so that neither imports the other.
package launch

import (
	"runtime/debug"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// Version is the program's version.
const Version = "1.2.0"

// Revision gives the commit that the program was built from, with "+" if it had changes beyond
// that, or "" if it was built outside a repository.
func Revision() string {
	var commit, changed string
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, s := range info.Settings {
			if s.Key == "vcs.revision" {
				commit = s.Value[:min(len(s.Value), 7)]
			} else if s.Key == "vcs.modified" && s.Value == "true" {
				changed = "+"
			}
		}
	}
	return commit + changed
}

// Options are checked values that hold for one run. A zero value leaves the setting as it is.
type Options struct {
	Home     string
	File     *replay.Recording   // a board to play or a replay to watch
	Position *format.Position    // to edit, if there is no File
	Reading  *screenshot.Reading // that the Position is from, if any

	Level      edition.LevelName
	Edition    string
	Skin       string
	Language   locale.Language
	Scale      int
	Cell       int
	FirstClick minefield.FirstClick
	NoGuess    *bool
	Grade      edition.Grade
	Range      edition.BV3Range
	Daily      bool // play today's daily board
	Seed       *uint64
}

// Resumes reports whether the run should go on with an unfinished game, if there is one.
func (o Options) Resumes() bool {
	return o.File == nil && o.Position == nil && o.Level == "" && o.Edition == "" && o.Seed == nil
}
