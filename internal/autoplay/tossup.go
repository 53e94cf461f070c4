package autoplay

import (
	"image"

	"minesweeper/internal/solve/deduce"
)

// A toss-up is a few cells that can hold their mines in two ways which no number will ever tell
// apart, because every cell that could is a mine. It costs half of the games that it appears in,
// whenever it is guessed, so a guess at it now risks nothing more, and may reveal something.
type tossUp struct {
	one, other []image.Point // the mines of each way
	judges     []image.Point // the cells whose number would differ
}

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

var shapes = tossUps()

// weighTossUps sets each cell's stake: the chance that it is a mine in a game that a toss-up would
// have lost anyway. It gives a cell whose whole risk is such a stake, if there is one.
func (p *player) weighTossUps() (free deduce.Cell, found bool) {
	clear(p.stake)
	for _, origin := range p.board.All() {
		if p.board.State(origin) != deduce.Unknown {
			continue
		}
		for i := range shapes {
			var buffers [3][6]deduce.Cell
			t := &shapes[i]
			judges, ok := p.unknownAmong(origin, t.judges, buffers[0][:0])
			if !ok || len(judges) > len(t.one) {
				continue
			}
			one, _ := p.unknownAmong(origin, t.one, buffers[1][:0])
			other, _ := p.unknownAmong(origin, t.other, buffers[2][:0])
			if len(one) < len(t.one) || len(other) < len(t.other) {
				continue
			}
			chance := p.chanceOf(other, one, judges)
			for _, cells := range [][]deduce.Cell{one, other} {
				for _, c := range cells {
					if chance > p.odds.Risk(c)*(1-1e-9) && !p.isMute(c) {
						return c, true
					}
					p.stake[c] += chance
				}
			}
		}
	}
	return 0, false
}

// unknownAmong appends the unknown cells at these offsets. It reports false if one is safe.
func (p *player) unknownAmong(origin deduce.Cell, offsets []image.Point, into []deduce.Cell) ([]deduce.Cell, bool) {
	for _, offset := range offsets {
		switch c := p.board.Offset(origin, offset); p.board.State(c) {
		case deduce.Unknown:
			into = append(into, c)
		case deduce.Safe, deduce.Open:
			return nil, false
		}
	}
	return into, true
}

// chanceOf gives the chance that the first cells are safe and all the others are mines.
func (p *player) chanceOf(safe []deduce.Cell, mines ...[]deduce.Cell) (chance float64) {
	p.board.Suppose(func() {
		for _, c := range safe {
			p.board.Settle(c, deduce.Safe)
		}
		for _, cells := range mines {
			for _, c := range cells {
				p.board.Settle(c, deduce.Mine)
			}
		}
		chance = p.chance()
	})
	return chance
}
