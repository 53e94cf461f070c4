package counters

import (
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
)

// tick is how often the figures follow a running clock.
const tick = 100 * time.Millisecond

// Companion shows the pane beside the live game.
type Companion struct {
	Env *mode.Env

	pane     Pane
	game     *match.Match
	shown    time.Duration // the game's time in ticks
	asked    occasion
	standing stats.Standing
}

// occasion differs whenever the player's standing may.
type occasion struct {
	game *match.Match
	key  stats.Key
	over bool
}

// Follow keeps up with the game. While the pane is off it asks for nothing.
func (c *Companion) Follow(game *match.Match) (pace mode.Waiting) {
	if c.game = game; c.secret() {
		c.pane.Follow(c.Env, nil)
	} else {
		c.pane.Follow(c.Env, game.Game.Layout())
	}
	if !c.Env.Settings.Counters {
		c.asked = occasion{}
		return pace
	}
	c.followStanding()
	elapsed := game.Elapsed()
	pace.Moved, c.shown = elapsed/tick != c.shown, elapsed/tick
	pace.WakeAt(c.Env.Now()+tick-elapsed%tick, game.Ticking())
	return pace
}

func (c *Companion) followStanding() {
	rec := c.game.Recording
	now := occasion{c.game, stats.Key{Level: rec.LevelName, RuleSet: rec.RuleSet}, c.game.Game.State().Over()}
	if now == c.asked {
		return
	}
	if now.key != c.asked.key {
		c.standing = stats.Standing{}
	}
	c.asked = now
	c.Env.Keeper.Standing(now.key, c.Env.Wall(), func(s stats.Standing) {
		if c.asked == now {
			c.standing = s
		}
	})
}

// secret reports whether the game is one that counts, and not yet over.
func (c *Companion) secret() bool {
	rec := c.game.Recording
	counts := c.game.Ranked() || rec.Daily != "" || rec.Ghost != ""
	return counts && !c.game.Game.State().Over()
}

// Do opens the dialog that chooses the rows.
func (c *Companion) Do(cmd command.Command) bool {
	if cmd != command.ChooseCounters {
		return false
	}
	c.Env.Post(dialog.Open{Dialog: newChooser(c.Env.Settings.CounterRows)})
	return true
}

// Draw adds nothing to the board.
func (c *Companion) Draw(*board.Picture) {}

// AddTo adds the pane, if it is on.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	if c.Env.Settings.Counters && c.game != nil {
		g := game{Game: measure.Game{Result: c.game.ResultAt(c.game.Elapsed())}, running: c.game.Running(), standing: c.standing}
		if c.secret() || g.BV3 == 0 {
			g.Lacks = measure.Mines
		}
		strip.AddPane(c.pane.Show(c.Env.Settings.CounterRows, g, true, words))
	}
}
