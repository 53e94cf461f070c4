// Package advice keeps the hint and the odds of the position on show. The solver works in the
// background, so the window never waits for it.
package advice

import (
	"image"

	"minesweeper/internal/game/play"
	"minesweeper/internal/solve"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/view/board"
	"minesweeper/minefield"
)

// Advisor follows one round, or one bare position, at a time.
type Advisor struct {
	Run   job.Runner
	Plays bool     // the board takes clicks, so hints say what to do
	Way   hint.Way // of flagging, for those words

	round   *play.Round // nil for a bare position
	changes int
	bare    solve.Part
	noTotal bool // so it has hints, but no odds
	rules   minefield.Rules

	hintJob job.Slot
	hinting
	weighing
}

// Follow tells the advisor which round is on show. A hint lasts until its cells are dealt with.
func (a *Advisor) Follow(r *play.Round) {
	if r == a.round && r.Game.Changes() == a.changes {
		return
	}
	if a.round == nil || a.round.Recording != r.Recording {
		a.showsOdds = false // or every later game would be unranked without a word
	}
	if r != a.round || r.Game.State().Over() {
		a.DropHint()
	}
	a.round, a.changes, a.rules = r, r.Game.Changes(), r.Game.Rules()
	a.followHint()
	a.findOdds()
}

// FollowView tells the advisor of a position with no layout, which it keeps. Odds stay on, and a
// hint on show is found again. A position that no layout fits gets neither.
func (a *Advisor) FollowView(view minefield.View, rules minefield.Rules) {
	a.noTotal, a.rules = false, rules
	a.followBare(solve.Part{View: view})
}

// FollowPart is [Advisor.FollowView] with no total of mines.
func (a *Advisor) FollowPart(part solve.Part) {
	a.noTotal = true
	a.followBare(part)
}

func (a *Advisor) followBare(bare solve.Part) {
	a.round, a.bare = nil, bare
	if a.odds != nil && a.odds.Size != bare.Size {
		a.odds = nil
	}
	wanted := a.wantsHint
	a.DropHint()
	if wanted {
		a.findHint(func(image.Point) {})
	}
	a.findOdds()
}

func (a *Advisor) view() minefield.View {
	if a.round == nil {
		return a.bare.View
	}
	return a.round.Game.View()
}

func (a *Advisor) state() minefield.State {
	if a.round == nil {
		return minefield.Playing
	}
	return a.round.Game.State()
}

// cell gives the look of a cell. One off the board passes for open.
func (a *Advisor) cell(p image.Point) minefield.Cell {
	switch {
	case a.round != nil && a.round.Game.Holds(p):
		return a.round.Game.Cell(p)
	case a.round == nil && grid.Holds(a.bare.Size, p):
		return a.bare.At(p)
	default:
		return 0
	}
}

// Busy reports whether an answer is on its way.
func (a *Advisor) Busy() bool { return a.hintJob.Busy() || a.oddsJob.Busy() }

// Close gives up the work that is under way.
func (a *Advisor) Close() {
	a.hintJob.Cancel()
	a.oddsJob.Cancel()
	a.outlookJob.Cancel()
}

// Draw adds the hint and the odds to a picture. A hint's own shading and suppositions must be the
// only ones, or its words would not fit.
func (a *Advisor) Draw(p *board.Picture, slow bool) {
	if !a.supposes() {
		p.Odds = a.currentOdds(slow)
	}
	if o := a.outlook; p.Odds != nil && o != nil && len(a.drawn.Shared) == 0 {
		p.Mark(board.Mute, o.Mute...)
		p.Mark(board.TossUp, o.TossUps...)
		if o.mustGuess && a.hint == nil {
			p.Mark(board.Guess, o.Best)
		}
	}
	MarkPage(p, &a.drawn)
}
