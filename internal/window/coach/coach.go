// Package coach keeps the hint and the odds of the position on show. The solver works in the
// background, so the window never waits for it.
package coach

import (
	"context"
	"image"

	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/hint"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/skin"
	"minesweeper/minefield"
)

// Coach follows one round at a time.
type Coach struct {
	Run job.Runner

	round   *play.Round
	changes int

	hint    *hint.Hint
	hintJob job.Slot

	showsOdds bool
	odds      *solve.Odds
	oddsJob   job.Slot
}

// Follow tells the coach which position is on show. It drops a hint about any other.
func (c *Coach) Follow(r *play.Round) {
	if r == c.round && r.Game.Changes() == c.changes {
		return
	}
	if c.round == nil || c.round.Recording != r.Recording {
		c.showsOdds = false // or every later game would be unranked without a word
	}
	c.round, c.changes = r, r.Game.Changes()
	c.DropHint()
	c.findOdds()
}

// Busy reports whether an answer is on its way.
func (c *Coach) Busy() bool { return c.hintJob.Busy() || c.oddsJob.Busy() }

// AskHint looks for a hint, and calls found with the cell that it is about.
func (c *Coach) AskHint(found func(cell image.Point)) {
	view, rules := c.round.Game.View(), c.round.Game.Rules()
	job.Start(&c.hintJob, c.Run, func(ctx context.Context) (hint.Hint, error) {
		return hint.Find(ctx, view, rules, solve.WindowBudget)
	}, func(h hint.Hint, err error) {
		if err != nil { // a real game is never impossible
			return
		}
		c.hint = &h
		var p board.Picture
		if MarkHint(&p, h); len(p.Marks) > 0 {
			found(p.Marks[len(p.Marks)-1].Cell)
		}
	})
}

// DropHint takes the hint away.
func (c *Coach) DropHint() {
	c.hint = nil
	c.hintJob.Cancel()
}

// ShowsOdds reports whether the odds are turned on.
func (c *Coach) ShowsOdds() bool { return c.showsOdds }

// ToggleOdds turns the odds on or off.
func (c *Coach) ToggleOdds() {
	c.showsOdds = !c.showsOdds
	c.findOdds()
}

func (c *Coach) findOdds() {
	if !c.showsOdds || c.round.Game.State() != minefield.Playing {
		c.odds = nil
		c.oddsJob.Cancel()
		return
	}
	view := c.round.Game.View()
	job.Start(&c.oddsJob, c.Run, func(ctx context.Context) (*solve.Odds, error) {
		return solve.Solve(ctx, view, solve.WindowBudget)
	}, func(odds *solve.Odds, _ error) { c.odds = odds })
}

// currentOdds keeps the last position's odds up for the moment that the next usually take, as
// they would flicker at every move otherwise. Once the wait is slow they go.
func (c *Coach) currentOdds(slow bool) *solve.Odds {
	if slow && c.oddsJob.Busy() {
		return nil
	}
	return c.odds
}

// Draw adds the hint and the odds to a picture.
func (c *Coach) Draw(p *board.Picture, slow bool) {
	p.Odds = c.currentOdds(slow)
	if c.hint != nil {
		MarkHint(p, *c.hint)
	}
}

// MarkHint draws a hint: first its proof, and last what to do.
func MarkHint(p *board.Picture, h hint.Hint) {
	p.Mark(skin.Proof, h.Numbers...)
	p.Mark(skin.Danger, h.Mines...)
	p.Mark(skin.Safe, h.Safe...)
	p.Mark(skin.Doubt, h.WrongFlags...)
	if !h.Kind.IsProof() {
		p.Mark(skin.Guess, h.Guess)
	}
}

// Messages gives what the strip says of the hint, and of the odds of a cell, which may be off the board.
func (c *Coach) Messages(cell image.Point, slow bool) (messages []locale.Message) {
	if c.hint != nil {
		messages = append(messages, c.hint.Message())
	}
	odds := c.currentOdds(slow)
	switch game := c.round.Game; {
	case slow && c.Busy():
		return append(messages, locale.M("coach.thinking"))
	case c.showsOdds && game.State() == minefield.Ready:
		return append(messages, locale.M("odds.not_yet"))
	case odds == nil:
		return messages
	case !game.Holds(cell) || game.Cell(cell).IsOpen():
		return append(messages, locale.M("odds.point"))
	case odds.IsSafe(cell):
		return append(messages, locale.M("odds.safe"))
	case odds.IsMine(cell):
		return append(messages, locale.M("odds.mine"))
	}
	percent := min(max(100*odds.RiskAt(cell), 0.001), 99.999) // only a proof says 0 or 100
	if !odds.Exact {
		return append(messages, locale.M("odds.estimate", percent))
	}
	return append(messages, locale.M("odds.risk", percent))
}
