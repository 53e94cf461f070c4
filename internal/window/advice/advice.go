// Package advice keeps the hint and the odds of the position on show. The solver works in the
// background, so the window never waits for it.
package advice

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

// Advisor follows one round at a time.
type Advisor struct {
	Run job.Runner

	round   *play.Round
	changes int

	hint    *hint.Hint
	hintJob job.Slot

	showsOdds bool
	odds      *solve.Odds
	oddsJob   job.Slot
}

// Follow tells the advisor which position is on show. It drops a hint about any other.
func (a *Advisor) Follow(r *play.Round) {
	if r == a.round && r.Game.Changes() == a.changes {
		return
	}
	if a.round == nil || a.round.Recording != r.Recording {
		a.showsOdds = false // or every later game would be unranked without a word
	}
	a.round, a.changes = r, r.Game.Changes()
	a.DropHint()
	a.findOdds()
}

// Busy reports whether an answer is on its way.
func (a *Advisor) Busy() bool { return a.hintJob.Busy() || a.oddsJob.Busy() }

// Close gives up the work that is under way.
func (a *Advisor) Close() {
	a.hintJob.Cancel()
	a.oddsJob.Cancel()
}

// AskHint reports whether there is a position to look for a hint in. If so, found later gets the
// cell that the hint is about. Before the first click, say is told where to start.
func (a *Advisor) AskHint(say func(locale.Message), found func(cell image.Point)) bool {
	switch state, rec := a.round.Game.State(), a.round.Recording; {
	case state.Over():
	case state == minefield.Playing:
		a.findHint(found)
		return true
	case rec.Start != nil:
		say(locale.M("advice.start_cell"))
	case rec.Given:
		say(locale.M("advice.no_start"))
	default:
		say(locale.M("advice.first_click"))
	}
	return false
}

func (a *Advisor) findHint(found func(cell image.Point)) {
	view, rules := a.round.Game.View(), a.round.Game.Rules()
	job.Start(&a.hintJob, a.Run, func(ctx context.Context) (hint.Hint, error) {
		return hint.Find(ctx, view, rules, solve.WindowBudget)
	}, func(h hint.Hint, err error) {
		if err != nil { // a real game is never impossible
			return
		}
		a.hint = &h
		var p board.Picture
		if MarkHint(&p, h); len(p.Marks) > 0 {
			found(p.Marks[len(p.Marks)-1].Cell)
		}
	})
}

// DropHint takes the hint away.
func (a *Advisor) DropHint() {
	a.hint = nil
	a.hintJob.Cancel()
}

// ShowsOdds reports whether the odds are turned on.
func (a *Advisor) ShowsOdds() bool { return a.showsOdds }

// ToggleOdds turns the odds on or off.
func (a *Advisor) ToggleOdds() {
	a.showsOdds = !a.showsOdds
	a.findOdds()
}

func (a *Advisor) findOdds() {
	if !a.showsOdds || a.round.Game.State() != minefield.Playing {
		a.odds = nil
		a.oddsJob.Cancel()
		return
	}
	view := a.round.Game.View()
	job.Start(&a.oddsJob, a.Run, func(ctx context.Context) (*solve.Odds, error) {
		return solve.Solve(ctx, view, solve.WindowBudget)
	}, func(odds *solve.Odds, _ error) { a.odds = odds })
}

// currentOdds keeps the last position's odds up for the moment that the next usually take, as
// they would flicker at every move otherwise. Once the wait is slow they go.
func (a *Advisor) currentOdds(slow bool) *solve.Odds {
	if slow && a.oddsJob.Busy() {
		return nil
	}
	return a.odds
}

// Draw adds the hint and the odds to a picture.
func (a *Advisor) Draw(p *board.Picture, slow bool) {
	p.Odds = a.currentOdds(slow)
	if a.hint != nil {
		MarkHint(p, *a.hint)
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
func (a *Advisor) Messages(cell image.Point, slow bool) (messages []locale.Message) {
	if a.hint != nil {
		messages = append(messages, a.hint.Message())
	}
	odds := a.currentOdds(slow)
	switch game := a.round.Game; {
	case slow && a.Busy():
		return append(messages, locale.M("advice.thinking"))
	case a.showsOdds && game.State() == minefield.Ready:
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
