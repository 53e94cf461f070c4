// Package race is play against the ghost of an earlier game. The game's recording holds the ghost,
// so a race is saved and resumed like any other game.
package race

import (
	"context"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/menu"
	"minesweeper/internal/window/mode"
)

// tick is how often the bars follow the clock.
const tick = 100 * time.Millisecond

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
	shown  time.Duration // the game's time in ticks
	judged bool
	finish *finish
}

// Follow takes up a new game's ghost, and judges a race that has ended.
func (c *Companion) Follow(game *match.Match) (pace mode.Waiting) {
	if game != c.game {
		c.take(game)
	}
	if c.ghost != nil {
		c.judge()
		elapsed := game.Elapsed()
		pace.Moved, c.shown = elapsed/tick != c.shown, elapsed/tick
		pace.WakeAt(c.Env.Now()+tick-elapsed%tick, game.Ticking())
	}
	pace.Busy = c.request.Busy()
	return pace
}

func (c *Companion) take(game *match.Match) {
	sameGhost := c.game != nil && c.game.Recording.Ghost == game.Recording.Ghost
	c.request.Cancel()
	c.working.Cancel()
	if !sameGhost {
		c.ghost = nil
	}
	if c.game, c.race = game, (race{ghost: c.ghost}); c.ghost != nil || game.Recording.Ghost == "" {
		return
	}
	rec := game.Snapshot()
	job.Start(&c.working, c.Env.Run, func(context.Context) (*format.Challenge, error) { return format.GhostOf(&rec) },
		func(ghost *format.Challenge, err error) {
			if c.ghost = ghost; err != nil {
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
	switch cmd := cmd.(type) {
	case mode.RaceRequest:
		c.answer(cmd)
	case command.RacePath:
		c.racePath(string(cmd))
	case command.Name:
		if cmd != command.SameBoard || c.ghost == nil {
			return false
		}
		again := *c.ghost.Board
		again.Ghost = c.game.Recording.Ghost
		c.Env.Post(mode.Play{Recording: &again})
	default:
		return false
	}
	return true
}

// Draw adds nothing to the board, where a ghost would give cells away.
func (c *Companion) Draw(*board.Picture) {}

// Items gives the menu's ways to race from a game, once it is over.
func Items(b menu.Builder, game *match.Match) []ui.Item {
	items := []ui.Item{b.Item(command.RaceBest).Enabled(game.Recording.Layout() != nil)}
	if game.Recording.Ghost != "" {
		items = append(items, b.Item(command.SideBySide).Enabled(game.Game.State().Over()))
	}
	return items
}

// nameOf gives a ghost's name, or a word for it if it has none.
func nameOf(ghost *format.Challenge) locale.Message {
	if ghost.Player == "" {
		return locale.M("race.ghost")
	}
	return locale.M("race.named", ghost.Player)
}
