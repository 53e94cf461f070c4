package clicks

import (
	"math"
	"math/bits"
	"slices"

	"minesweeper/minefield"
)

// ZiNi gives the clicks that the greedy recipe takes, and those that the human one does, which
// starts with the openings and chords only cells that are already open. A million cells take a
// fair part of a second, so the window asks from a job.
func ZiNi(layout *minefield.Layout) (greedy, human int) {
	b := newBoard(layout)
	return playZiNi(b, false).clicks, playZiNi(b, true).clicks
}

// zini is a board part of the way through a recipe.
type zini struct {
	*board
	human   bool
	done    []bool // open, or for a mine, flagged
	premium []int8 // the clicks that chording a number would save
	best    tournament
	clicks  int
	chords  []int
	todo    []int
	credit  []int32 // for a rim cell, one more than the last opening taken off its premium
}

func playZiNi(b *board, human bool) *zini {
	cells := len(b.kinds)
	z := &zini{
		board: b, human: human, done: make([]bool, cells), premium: make([]int8, cells),
		best: newTournament(cells), credit: make([]int32, cells),
	}
	for c := range cells {
		if b.isNumber(c) {
			z.adjust(c, z.firstPremium(c))
		}
	}
	if human {
		for _, seed := range b.seeds {
			z.click(seed)
		}
	}
	for next := 0; next < cells; {
		switch c, pays := z.best.winner(); {
		case pays:
			z.chord(c)
		case b.kinds[next] == zero, b.kinds[next] == lone:
			z.click(next)
			fallthrough
		default:
			next++
		}
	}
	return z
}

func (z *zini) firstPremium(c int) int8 {
	var buffer [4]int32
	premium := int8(len(z.openingsAround(c, buffer[:0]))) - 2 // the click that opens c, and the chord
	if z.kinds[c] == lone {
		premium++
	}
	for _, step := range z.around {
		switch z.kinds[c+step] {
		case lone:
			premium++
		case mine:
			premium--
		}
	}
	return premium
}

func (z *zini) adjust(c int, by int8) {
	if !z.isNumber(c) {
		return
	}
	if z.premium[c] += by; z.done[c] || !z.human {
		z.best.set(c, z.premium[c])
	}
}

func (z *zini) click(c int) {
	if !z.done[c] {
		z.clicks++
		z.open(c)
	}
}

func (z *zini) chord(c int) {
	z.click(c)
	z.clicks++
	z.chords = append(z.chords, c)
	for _, step := range z.around {
		switch n := c + step; {
		case z.done[n], z.kinds[n] == outside:
		case z.kinds[n] == mine:
			z.clicks++
			z.done[n] = true
			z.adjustAround(n, 1)
		default:
			z.open(n)
		}
	}
}

func (z *zini) adjustAround(c int, by int8) {
	for _, step := range z.around {
		z.adjust(c+step, by)
	}
}

func (z *zini) open(c int) {
	z.done[c] = true
	switch z.kinds[c] {
	case rim:
		z.adjust(c, 1)
	case lone:
		z.adjust(c, 0) // it needs no click now, but is no longer a gain either
		z.adjustAround(c, -1)
	default:
		z.flood(c)
	}
}

func (z *zini) flood(start int) {
	mark := z.opening[start] + 1
	for z.todo = append(z.todo, start); len(z.todo) > 0; {
		c := z.todo[len(z.todo)-1]
		z.todo = z.todo[:len(z.todo)-1]
		for _, step := range z.around {
			switch n := c + step; {
			case z.kinds[n] == zero && !z.done[n]:
				z.done[n], z.todo = true, append(z.todo, n)
			case z.kinds[n] == rim && z.credit[n] != mark:
				z.credit[n] = mark
				z.adjust(n, -1)
				if !z.done[n] {
					z.open(n)
				}
			}
		}
	}
}

// tournament keeps the highest premium of each half, quarter and so on of the cells, so that a
// step need not scan the board. Node 1 is the whole, and the last half are the cells.
type tournament []int8

func newTournament(cells int) tournament {
	return slices.Repeat(tournament{math.MinInt8}, 2<<bits.Len(uint(cells)))
}

func (t tournament) set(c int, premium int8) {
	premium = max(premium, -1) // all that do not pay are alike
	for node := len(t)/2 + c; node > 0 && t[node] != premium; node /= 2 {
		t[node] = premium
		premium = max(premium, t[node^1])
	}
}

// winner gives the first cell with the highest premium, if that is 0 or more.
func (t tournament) winner() (c int, pays bool) {
	if t[1] < 0 {
		return 0, false
	}
	node := 1
	for node < len(t)/2 {
		if node *= 2; t[node] != t[1] {
			node++
		}
	}
	return node - len(t)/2, true
}
