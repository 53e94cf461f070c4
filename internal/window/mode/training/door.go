// Package training holds the modes of lessons and drills. Both play small positions at a desk, over
// the running game, and record nothing in its history.
package training

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Door is the companion of play that leads to lessons and drills.
type Door struct {
	Env *mode.Env

	untouched bool // no cell of the game is open
	reading   bool // a list is waiting for the progress
}

// startLesson starts the lesson at an index of the course.
type startLesson int

// listDrills lists the drills, with a pattern chosen, or for "" the mix.
type listDrills pattern.Name

func (startLesson) Command() {}
func (listDrills) Command()  {}

// Follow notes whether the game has begun.
func (d *Door) Follow(m *match.Match) mode.Waiting {
	d.untouched = m.Game.State() == minefield.Ready
	return mode.Waiting{}
}

// Do lists or starts lessons and drills.
func (d *Door) Do(c command.Command) bool {
	switch c := c.(type) {
	case startLesson:
		d.Env.Post(mode.Enter{Mode: newLessons(d.Env, int(c))})
	case command.Drill:
		if name := pattern.Name(c); name == "" || slices.Contains(pattern.Names(), name) {
			d.Env.Post(mode.Enter{Mode: newDrills(d.Env, name)})
		}
	case listDrills:
		d.list(func(t store.Training) dialog.Dialog { return newDrillList(t, pattern.Name(c)) })
	case command.Name:
		if c == command.Lessons {
			d.list(func(t store.Training) dialog.Dialog { return newLessonList(t) })
		}
		return c == command.Lessons || c == command.Drills && d.Do(listDrills(""))
	default:
		return false
	}
	return true
}

// list opens a dialog once the progress is read.
func (d *Door) list(of func(store.Training) dialog.Dialog) {
	if d.reading {
		return
	}
	d.reading = true
	d.Env.Keeper.Training(nil, func(t store.Training) {
		d.reading = false
		d.Env.Post(dialog.Open{Dialog: of(t)})
	})
}

// Draw adds nothing to the game.
func (*Door) Draw(*board.Picture) {}

// AddTo offers the lessons in an empty strip, until the first game.
func (d *Door) AddTo(strip *scene.Strip, words *locale.Catalog) {
	options := d.Env.Settings
	isEmpty := options.StatusStrip && len(strip.Lines) == 0
	if options.Experience != settings.Newcomer || !d.untouched || !isEmpty {
		return
	}
	offer := words.Text("training.offer_no_key")
	if key := caption.FirstKey(words, options.Keys, command.Lessons); key != "" {
		offer = words.Text("training.offer", key)
	}
	strip.Lines = []scene.Line{{Text: offer, Command: command.Lessons}}
}
