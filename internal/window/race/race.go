// Package race is play against the ghost of an earlier game. The game's recording holds the ghost,
// so a race is saved and resumed like any other game.
package race

import (
	"context"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
)

// Companion follows the live game when it is a race, and starts races.
type Companion struct {
	Env *mode.Env

	game    *match.Match
	request job.Slot
	working job.Slot
	race
}

// race is what is known of the game being played. It is zero if that is no race.
type race struct {
	ghost  *format.Challenge
	tenths mode.Tenths
	judged bool
	finish *finish
}

// Update takes up a new game's ghost, and judges a race that has ended.
func (c *Companion) Update(game *match.Match) (waiting mode.Waiting) {
	if game != c.game {
		c.take(game)
	}
	if c.ghost != nil {
		c.judge()
		waiting = c.tenths.Update(c.Env.Now(), game)
	}
	waiting.Busy = c.request.Busy()
	return waiting
}

func (c *Companion) take(game *match.Match) {
	sameGhost := c.game != nil && c.game.Recording.Ghost == game.Recording.Ghost
	c.request.Cancel()
	c.working.Cancel()
	if !sameGhost {
		c.ghost = nil
	}
	c.game, c.race = game, race{ghost: c.ghost}
	if c.ghost != nil || game.Recording.Ghost == "" {
		return
	}
	rec := game.Snapshot()
	job.Start(&c.working, c.Env.Run, func(context.Context) (*format.Challenge, error) { return format.GhostOf(&rec) },
		func(ghost *format.Challenge, err error) {
			c.ghost = ghost
			if err != nil {
				c.Env.Notices.Warn(locale.M("notice.failed", err))
			}
		})
}

func (c *Companion) judge() {
	if c.judged || !c.game.Game.State().Over() {
		return
	}
	c.judged = true
	rec, ghost := c.game.Snapshot(), c.ghost
	job.Start(&c.working, c.Env.Run, func(context.Context) (*finish, error) {
		pace, result := play.PaceOf(&rec)
		return newFinish(pace, result, ghost), nil
	}, func(f *finish, _ error) { c.finish = f })
}

// Do starts races, and shares and shows them. In a race, the same board brings the same ghost.
func (c *Companion) Do(cmd command.Command) bool {
	if path, races := cmd.(command.RacePath); races {
		c.racePath(string(path))
		return true
	}
	name, _ := cmd.(command.Name)
	if name != command.SameBoard || !c.onShow() {
		return c.doShown(name)
	}
	again := *c.ghost.Board
	again.Ghost = c.game.Recording.Ghost
	c.Env.Post(mode.Play{Recording: &again})
	return true
}

// onShow reports whether the live game is a race that nothing covers.
func (c *Companion) onShow() bool { return c.ghost != nil && c.Env.Shown().Match != nil }

// nameOf gives a ghost's name, or a word for it if it has none.
func nameOf(ghost *format.Challenge) locale.Message {
	if ghost.Player == "" {
		return locale.M("race.ghost")
	}
	return locale.M("race.named", ghost.Player)
}
