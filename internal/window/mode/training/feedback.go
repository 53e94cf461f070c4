package training

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/view/board"
	"minesweeper/minefield"
)

// feedback is the answer to the last move, beside any hint.
type feedback struct {
	remark  locale.Message
	refused []image.Point   // the cell of a move that was not made
	guesses []image.Point   // the good ones
	ringed  image.Rectangle // cells to count
	odds    *solve.Odds
	way     []minefield.Move // through a patch
}

func (f *feedback) drawFeedback(p *board.Picture) {
	p.Odds = f.odds
	p.Mark(board.Fatal, f.refused...)
	p.Mark(board.Proof, f.guesses...) // a frame leaves the risk in sight
	p.MarkArea(f.ringed)
	for _, move := range f.way {
		p.Mark([...]board.Kind{minefield.Open: board.Safe, minefield.Flag: board.Danger, minefield.Chord: board.Proof}[move.Action], move.Cell)
	}
}

// explain answers a move.
func (d *desk) explain(move minefield.Move, verdict drill.Verdict) {
	d.feedback = feedback{}
	if verdict == drill.Proved {
		return
	}
	d.advice.DropHint()
	cell := move.Cell
	d.refused = []image.Point{cell}
	switch verdict {
	case drill.OnMine:
		d.refute(cell, locale.M("remark.on_mine"), locale.M("remark.on_far_mine"))
	case drill.OnSafe:
		d.refute(cell, locale.M("remark.on_safe"), locale.M("remark.on_far_safe"))
	case drill.Unproved:
		d.remark = locale.M("remark.unproved", locale.WholePercent(d.attempt.Odds().RiskAt(cell)))
	case drill.GoodGuess, drill.PoorGuess:
		d.weigh(move, verdict == drill.GoodGuess)
	case drill.Miscounted:
		d.recount(move)
	case drill.Unchorded:
		d.remark = locale.M("remark.unchorded")
	case drill.Unflagging:
		d.remark = locale.M("remark.unflagging")
	}
}

// refute proves a move wrong, unless the proof is beyond what is being taught.
func (d *desk) refute(cell image.Point, withProof, without locale.Message) {
	d.remark = without
	if !d.attempt.IsBeyond(cell) {
		d.remark = withProof
		d.prove(cell)
	}
}

// weigh answers a move where nothing can be proved.
func (d *desk) weigh(move minefield.Move, good bool) {
	d.odds = d.attempt.Odds()
	risk, wins := locale.WholePercent(d.odds.RiskAt(move.Cell)), d.attempt.Wins
	best := slices.MinFunc(d.attempt.Safe, func(a, b image.Point) int { return cmp.Compare(d.odds.RiskAt(a), d.odds.RiskAt(b)) })
	least := locale.WholePercent(d.odds.RiskAt(best))
	switch isTossUp := d.attempt.Pattern == pattern.FiftyFifty; {
	case good && isTossUp:
		d.remark, d.guesses, d.refused = locale.M("remark.toss_up"), d.attempt.Safe, nil
	case good && wins != nil:
		d.remark, d.guesses, d.refused = locale.M("remark.best_guess", risk, locale.WholePercent(wins[move.Cell])), []image.Point{move.Cell}, nil
	case good:
		d.remark, d.guesses, d.refused = locale.M("remark.good_guess", risk), []image.Point{move.Cell}, nil
	case move.Action != minefield.Open:
		d.remark = locale.M("remark.open_one_cell")
	case isTossUp:
		d.remark = locale.M("remark.no_toss_up")
	case wins != nil && risk <= least:
		d.remark = locale.M("remark.tells_less", locale.WholePercent(wins[move.Cell]), locale.WholePercent(wins[best]))
	default:
		d.remark = locale.M("remark.poor_guess", risk, least)
	}
}

// recount answers a wrong move with the mines in sight.
func (d *desk) recount(move minefield.Move) {
	switch look := d.attempt.Layout.Cell(move.Cell); {
	case move.Action != minefield.Open:
		d.remark = locale.M("remark.left_button")
	case look == minefield.Mine:
		d.remark = locale.M("remark.shown_mine")
	case look == 0:
		d.remark, d.ringed = locale.M("remark.touches_none"), block(move.Cell)
	default:
		d.remark, d.ringed = locale.M("remark.touches", int(look)), block(move.Cell)
	}
}

// prove shows the first step of the simplest proof of one of some cells.
func (d *desk) prove(cells ...image.Point) {
	if len(cells) == 0 { // a stretch may end where only a guess is left
		return
	}
	proof := d.attempt.Prove(d.hands.Cursor.Cell, cells...)
	d.advice.Offer(hint.Of(d.attempt.Round.Game.View(), proof, hint.Style{}))
	d.advice.AskHint(func(locale.Message) {}, func(image.Point) {})
}

// help shows how to go on towards the goal, or the next step of a proof that is on show.
func (d *desk) help() {
	switch a := d.attempt; {
	case a.Shown:
		d.feedback = feedback{remark: locale.M("remark.count_here"), ringed: block(a.Safe[0])}
		if d.env.ByEar { // at an edge, the frame's corners do not tell its middle
			d.guesses = a.Safe[:1]
		}
	case a.ByChord:
		d.feedback = feedback{remark: locale.M("remark.unchorded")}
	case a.Skill == drill.Patch:
		d.set(a.Position, false)
		d.feedback = feedback{remark: locale.M("remark.fewest", len(a.Fewest)), way: a.Fewest}
	case a.IsGuess():
		d.feedback = feedback{remark: locale.M("remark.guesses"), odds: a.Odds(), guesses: a.Safe}
	default:
		d.feedback = feedback{}
		d.prove(a.Left()...)
	}
}
