package deal

import (
	"context"
	"image"
	"math"
	"math/rand/v2"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// All of these but workLimit decide the daily boards, which must never change.
const (
	// workLimit is how many cells a search may visit: two or three seconds' work.
	workLimit = 90_000_000
	// tryCost is what a layout costs beside its cells, counted in cells.
	tryCost = 40
	// gradeDraws and rangeDraws are how many cells are dealt afresh before mines are moved instead.
	// Players compare times within a range, so more is spent on keeping its boards unbiased.
	gradeDraws, rangeDraws = 150_000, 5_000_000
	// patience is how many moves in a row may bring a layout no nearer before it is given up.
	patience = 4000
	// stallWorth is the 3BV that a missing stall is as bad as, since stalls are the rarer find.
	stallWorth = 10
)

// search looks for a layout of a grade, within a range, or both. It keeps the nearest so far, which
// is always one that keeps the first-click promise and is cleared by no more than the grade's logic.
type search struct {
	ctx   context.Context
	level minefield.Level
	start image.Point
	rules edition.RuleSet
	rng   *rand.Rand

	grader *noguess.Grader // nil if the board may need a guess
	tried  int64           // cells of the layouts considered

	nearest *minefield.Layout
	miss    int // how far nearest is from what is wanted
}

func newSearch(ctx context.Context, level minefield.Level, start image.Point, rules edition.RuleSet, rng *rand.Rand) *search {
	s := &search{ctx: ctx, level: level, start: start, rules: rules, rng: rng, miss: math.MaxInt}
	if needsNoGuess(rules) {
		s.grader = noguess.NewGrader(level, start)
		s.rules.FirstClick = noguess.FirstClick(level, rules.FirstClick)
	}
	return s
}

// run draws layouts, then moves the mines of the nearest, and starts afresh whenever that leads nowhere.
func (s *search) run(limit int64) (*minefield.Layout, error) {
	goOn := func() bool { return s.miss > 0 && s.work() < limit && s.ctx.Err() == nil }
	for draws := s.draws(); draws > 0 && goOn(); draws-- {
		s.consider(minefield.Deal(s.level, s.start, s.rules.FirstClick, s.rng))
	}
	for goOn() {
		if s.nearest == nil {
			layout, err := s.fresh()
			if err != nil {
				return nil, err
			}
			s.consider(layout)
			continue
		}
		s.climb(goOn)
		if s.miss > 0 {
			s.nearest, s.miss = nil, math.MaxInt
		}
	}
	if s.miss == 0 {
		return s.nearest, nil
	}
	if err := s.ctx.Err(); err != nil {
		return nil, err
	}
	return nil, noguess.ErrNotFound
}

func (s *search) cells() int { return s.level.Size.X * s.level.Size.Y }

func (s *search) work() int64 {
	if s.grader == nil {
		return s.tried
	}
	return s.tried + s.grader.Work()
}

// draws gives how many plain layouts to try. A hit among them is as likely as any other that fits.
func (s *search) draws() int {
	switch {
	case s.grader != nil && !noguess.IsOftenSolvable(s.level):
		return 0
	case hasRange(s.rules):
		return rangeDraws / (s.cells() + tryCost)
	default:
		return gradeDraws / (s.cells() + tryCost)
	}
}

// fresh deals a layout to climb from.
func (s *search) fresh() (*minefield.Layout, error) {
	switch {
	case s.grader == nil:
		return minefield.Deal(s.level, s.start, s.rules.FirstClick, s.rng), nil
	case s.rules.Grade == edition.Easy:
		return noguess.DealEasy(s.ctx, s.level, s.start, s.rng)
	default:
		return noguess.Deal(s.ctx, s.level, s.start, s.rules.FirstClick, s.rng)
	}
}

// climb moves one mine at a time, and keeps each move that leaves the layout no farther off.
func (s *search) climb(goOn func() bool) {
	mine, mined := make([]bool, s.cells()), make([]int, 0, s.level.Mines)
	for i := range mine {
		if mine[i] = s.nearest.Mine(grid.Point(s.level.Size, i)); mine[i] {
			mined = append(mined, i)
		}
	}
	spared := grid.One(s.start)
	if s.rules.FirstClick == minefield.Opening && s.nearest.Cell(s.start) == 0 {
		spared = grid.Block(s.level.Size, s.start)
	}
	for idle := 0; idle < patience && goOn(); idle++ {
		from, to := &mined[s.rng.IntN(len(mined))], s.rng.IntN(len(mine))
		if mine[to] || grid.Point(s.level.Size, to).In(spared) {
			s.tried++
			continue
		}
		mine[*from], mine[to] = false, true
		before := s.miss
		if !s.consider(minefield.NewLayout(s.level.Size, mine)) {
			mine[*from], mine[to] = true, false
			continue
		}
		if *from = to; s.miss < before {
			idle = 0
		}
	}
}

// consider makes a layout the nearest unless it is farther off, and reports whether it did.
func (s *search) consider(layout *minefield.Layout) bool {
	s.tried += int64(s.cells() + tryCost)
	miss := 0
	if hasRange(s.rules) {
		bv3 := layout.Measures().BV3
		miss = max(s.rules.Range.Min-bv3, bv3-s.rules.Range.Max, 0)
	}
	if s.grader != nil && miss <= s.miss {
		least, most := noguess.Span(s.rules.Grade)
		difficulty, cleared := s.grader.Rate(s.ctx, layout, most)
		if !cleared {
			return false
		}
		miss += stallWorth * int(max(least-difficulty, 0))
	}
	if miss > s.miss {
		return false
	}
	s.nearest, s.miss = layout, miss
	return true
}
