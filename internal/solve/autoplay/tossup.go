package autoplay

import (
	"image"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// tossUp is a few cells that can hold their mines in two ways. No number will ever tell the ways
// apart if every cell that could, a judge, is a mine or off the board.
type tossUp struct{ one, other, judges []image.Point }

func tossUps() []tossUp {
	return []tossUp{
		{
			one: []image.Point{{0, 0}}, other: []image.Point{{1, 0}},
			judges: []image.Point{{-1, -1}, {-1, 0}, {-1, 1}, {2, -1}, {2, 0}, {2, 1}},
		},
		{
			one: []image.Point{{0, 0}}, other: []image.Point{{0, 1}},
			judges: []image.Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 2}, {0, 2}, {1, 2}},
		},
		{
			one: []image.Point{{0, 0}, {1, 1}}, other: []image.Point{{1, 0}, {0, 1}},
			judges: []image.Point{{-1, -1}, {2, -1}, {-1, 2}, {2, 2}},
		},
	}
}

// unavoidable finds a cell that is a mine only where it is part of a toss-up. That guess must be
// made sooner or later, at the same odds, and made now it may save other guesses.
func (p *player) unavoidable() (deduce.Cell, bool) {
	shapes := tossUps()
	for _, origin := range p.board.All() {
		if p.board.State(origin) != deduce.Unknown {
			continue
		}
		for _, t := range shapes {
			if !p.fits(t, origin) {
				continue
			}
			chance := p.chanceOf(t, origin) // of each way, as the two are alike
			for _, offset := range slices.Concat(t.one, t.other) {
				if c := p.board.Offset(origin, offset); chance > p.odds.Risk(c)*(1-rounding) && !p.isMute(c) {
					return c, true
				}
			}
		}
	}
	return 0, false
}

func (p *player) fits(t tossUp, origin deduce.Cell) bool {
	canJudge := func(offset image.Point) bool {
		state := p.board.State(p.board.Offset(origin, offset))
		return state != deduce.Mine && state != deduce.Wall
	}
	isKnown := func(offset image.Point) bool { return p.board.State(p.board.Offset(origin, offset)) != deduce.Unknown }
	return !slices.ContainsFunc(t.judges, canJudge) &&
		!slices.ContainsFunc(t.one, isKnown) && !slices.ContainsFunc(t.other, isKnown)
}

// chanceOf gives the chance that the mines lie in the toss-up's first way.
func (p *player) chanceOf(t tossUp, origin deduce.Cell) (chance float64) {
	p.board.Suppose(func() {
		for i := range t.one {
			p.board.Settle(p.board.Offset(origin, t.one[i]), deduce.Mine)
			p.board.Settle(p.board.Offset(origin, t.other[i]), deduce.Safe)
		}
		chance = p.chance()
	})
	return chance
}
