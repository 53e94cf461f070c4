package mode

import (
	"image"
	"path/filepath"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/dialog"
	"minesweeper/minefield"
)

// Shown is the game that a mode shows, for the commands that save, copy or play it again.
type Shown struct {
	Recording replay.Recording // a snapshot
	Start     *image.Point
	Camera    *board.Camera
	// Revealed is called when the mines have been given away.
	Revealed func()
}

// AsItLies gives the recording for playing a known board, which rules out forgiveness and every
// promise about the deal.
func AsItLies(layout *minefield.Layout, start *image.Point, rules edition.RuleSet) *replay.Recording {
	rules.NoGuess, rules.Forgiving, rules.Grade, rules.Range = false, false, "", edition.BV3Range{}
	return replay.OfBoard(layout, start, rules)
}

// Do carries out a command about the game on show, and reports whether it was one.
func (s Shown) Do(env *Env, c command.Command) bool {
	if path, saves := c.(command.SavePath); saves {
		s.save(env, string(path))
		return true
	}
	name, _ := c.(command.Name)
	if s.passToRace(env, name) {
		return true
	}
	if !slices.Contains([]command.Name{command.SameBoard, command.SaveFile, command.CopyBoard, command.CopySpoilers}, name) {
		return false
	}
	switch layout := s.Recording.Layout(); {
	case layout == nil && name == command.SameBoard: // it is the same covered board already
	case layout == nil:
		env.Notices.Inform(locale.M("notice.no_board"))
	case name == command.SameBoard:
		env.Post(Play{Recording: AsItLies(layout, s.Start, s.Recording.RuleSet), Camera: s.Camera})
	case name == command.SaveFile:
		env.Post(dialog.Open{Dialog: dialog.NewSave(&env.Folder, env.Wall().Format("minesweeper-2006-01-02-150405"))})
	case name == command.CopySpoilers:
		s.Revealed()
		env.SetClipboard(format.SpoilerGrid(layout, s.Start))
		env.Notices.Inform(locale.M("editor.copied_spoilers"))
	default:
		s.Revealed()
		env.SetClipboard(format.ShareLine(layout, s.Start))
		env.Notices.Inform(locale.M("notice.copied"))
	}
	return true
}

func (s Shown) save(env *Env, path string) {
	env.Write(func() func() {
		err := format.Save(path, &s.Recording)
		return func() {
			if err != nil {
				env.Post(Failed{err})
			} else {
				s.Revealed()
				env.Notices.Inform(locale.M("notice.saved", filepath.Base(path)))
			}
		}
	})
}
