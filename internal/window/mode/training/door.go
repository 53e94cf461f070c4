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
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Door is the companion that leads to lessons and drills.
type Door struct {
	Env *mode.Env

	reading job.Slot // the progress, for a list
}

// startLesson starts the lesson at an index of the course.
type startLesson int

// listDrills lists the drills, with a pattern chosen, or for "" the mix.
type listDrills pattern.Name

func (startLesson) Command() {}
func (listDrills) Command()  {}

// Update implements [mode.Companion].
func (d *Door) Update(*match.Match) mode.Waiting { return mode.Waiting{Busy: d.reading.Busy()} }

// Do lists or starts lessons and drills.
func (d *Door) Do(c command.Command) bool {
	switch c {
	case command.Lessons:
		d.list(func(t store.Training) dialog.Dialog { return newLessonList(t) })
		return true
	case command.Drills:
		c = listDrills("")
	}
	switch c := c.(type) {
	case startLesson:
		d.Env.Post(mode.Enter(func() mode.Mode { return newLessons(d.Env, int(c)) }))
	case command.Drill:
		if name := pattern.Name(c); name == "" || slices.Contains(pattern.Names(), name) {
			d.Env.Post(mode.Enter(func() mode.Mode { return newDrills(d.Env, name) }))
		}
	case listDrills:
		d.list(func(t store.Training) dialog.Dialog { return newDrillList(t, pattern.Name(c)) })
	default:
		return false
	}
	return true
}

// list opens a dialog once the progress is read.
func (d *Door) list(of func(store.Training) dialog.Dialog) {
	d.Env.Keeper.Training(&d.reading, func(t store.Training) { d.Env.Post(dialog.Open{Dialog: of(t)}) })
}

// AddTo offers the lessons until the first game.
func (d *Door) AddTo(strip *scene.Strip, words *locale.Catalog) {
	if live := d.Env.Shown().Match; d.Env.Settings.Experience == settings.Newcomer && live != nil && live.Game.State() == minefield.Ready {
		lessons := []ui.Button{{ID: "button.lessons", Command: command.Lessons}}
		strip.Show(scene.Message{Rank: scene.Invitation, Text: words.Text("training.offer"), Offers: lessons})
	}
}
