// Package training holds the modes of lessons and drills. Both play positions at a desk, over
// the running game, and record nothing in its history.
package training

import (
	"context"
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/drill"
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

	live    minefield.Level
	reading job.Slot // the progress or the games, for what was last asked
}

// startLesson starts the lesson at an index of the course.
type startLesson int

// listDrills lists the drills, with one chosen.
type listDrills drill.Name

// The commands that start drills. Their positions come from some games, or for nil, from the history.
type (
	// Practise starts a round of one drill.
	Practise struct {
		Name  drill.Name
		Games stats.Games
	}
	// Train starts five minutes of the drills of a plan, or for nil, of the one that the coach makes.
	Train struct {
		Games stats.Games
		Plan  *coach.Plan
	}
)

func (startLesson) Command() {}
func (listDrills) Command()  {}
func (Practise) Command()    {}
func (Train) Command()       {}

// Update implements [mode.Companion].
func (d *Door) Update(live *match.Match) mode.Waiting {
	d.live = live.Game.Level()
	return mode.Waiting{Busy: d.reading.Busy()}
}

// Do lists or starts lessons and drills.
func (d *Door) Do(c command.Command) bool {
	switch c {
	case command.Lessons:
		d.list(func(t store.Training) dialog.Dialog { return newLessonList(t) })
		return true
	case command.Drills:
		c = listDrills(drill.Mix)
	case command.Train:
		c = Train{}
	}
	switch c := c.(type) {
	case startLesson:
		d.Env.Post(mode.Enter(func() mode.Mode { return newLessons(d.Env, int(c)) }))
	case Practise:
		d.prepare(c.Games, func(games stats.Games, live image.Point, _ store.Training) course {
			return practice(c.Name, games, live)
		})
	case Train:
		d.prepare(c.Games, func(games stats.Games, live image.Point, t store.Training) course {
			return training(c.Plan, games, live, t)
		})
	case listDrills:
		d.list(func(t store.Training) dialog.Dialog { return newDrillList(t, drill.Name(c)) })
	default:
		return false
	}
	return true
}

// prepare enters the drills once their course is known, as that decides the size of the window.
func (d *Door) prepare(games stats.Games, courseOf func(stats.Games, image.Point, store.Training) course) {
	live := d.live
	withGames := func(games func() stats.Games) {
		d.Env.Keeper.Training(&d.reading, func(t store.Training) {
			job.Start(&d.reading, d.Env.Run, func(context.Context) (course, error) { return courseOf(games(), live.Size, t), nil },
				func(c course, _ error) { d.Env.Post(mode.Enter(func() mode.Mode { return newDrills(d.Env, c, t) })) })
		})
	}
	if games != nil {
		withGames(func() stats.Games { return games })
		return
	}
	d.Env.Keeper.History(&d.reading, func(h stats.History) { withGames(func() stats.Games { return gamesAt(h, live) }) })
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
