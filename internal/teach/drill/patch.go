package drill

import (
	"image"
	"math/bits"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// patch takes the place in a game where flags and chords would have saved the most clicks.
func (r *record) patch() (best Position, found bool) {
	const tries, leastCells = 12, 4
	saved := func(p Position) int { return len(p.Safe) - len(p.Fewest) }
	for i := 1; i < len(r.moments); i += 1 + len(r.moments)/tries {
		m := r.moments[i]
		p, centre, ok := r.around(m, m.Cell, func(at image.Point) bool { return r.Game.Holds(at) && r.Game.Cell(at) == minefield.Flagged })
		if !ok {
			continue
		}
		odds := oddsOf(p.View)
		p.Safe = slices.DeleteFunc(slices.Clone(odds.Safe), func(at image.Point) bool { return !at.In(grid.One(centre).Inset(-2)) || p.mayFlood(at) })
		if len(p.Safe) < leastCells {
			continue
		}
		p.Fewest = p.fewest(odds)
		if len(p.Fewest) > 1 && saved(p) > saved(best) {
			best, found = p, true
		}
	}
	return best, found
}

// mayFlood reports whether a cell could open with an area. That cannot be foreseen, so it is left out of a patch.
func (p Position) mayFlood(cell image.Point) bool {
	for at := range grid.Cells(grid.Block(p.View.Size, cell)) {
		if p.Layout.Cell(at) == 0 && !p.View.At(at).IsOpen() {
			return true
		}
	}
	return false
}

// chord is a number whose covered cells are all of the patch, or certain mines.
type chord struct {
	number       image.Point
	opens, flags []image.Point
}

// fewest tries every set of chords that open two cells or more.
func (p Position) fewest(odds *solve.Odds) (best []minefield.Move) {
	const mostChords = 10
	var chords []chord
	for number := range Cells() {
		c, usable := chord{number: number}, p.View.At(number).IsOpen() || slices.Contains(p.Safe, number)
		for at := range grid.Around(p.View.Size, number) {
			switch {
			case p.View.At(at) != minefield.Covered:
			case slices.Contains(p.Safe, at):
				c.opens = append(c.opens, at)
			case odds.IsMine(at):
				c.flags = append(c.flags, at)
			default:
				usable = false
			}
		}
		if usable && len(c.opens) > 1 && len(chords) < mostChords {
			chords = append(chords, c)
		}
	}
	for set := range uint(1) << len(chords) {
		if best != nil && bits.OnesCount(set) >= len(best) {
			continue
		}
		var chosen []chord
		for i, c := range chords {
			if set>>i&1 == 1 {
				chosen = append(chosen, c)
			}
		}
		if moves := p.clearBy(chosen); best == nil || len(moves) < len(best) {
			best = moves
		}
	}
	return best
}

// clearBy makes some chords, each as soon as its number is open, and clicks what they leave.
func (p Position) clearBy(chords []chord) (moves []minefield.Move) {
	var done []image.Point
	do := func(action minefield.Action, cells ...image.Point) {
		for _, at := range cells {
			if !slices.Contains(done, at) && !p.View.At(at).IsOpen() {
				done, moves = append(done, at), append(moves, minefield.Move{Action: action, Cell: at})
			}
		}
	}
	for len(chords) > 0 {
		i := max(slices.IndexFunc(chords, func(c chord) bool { return p.View.At(c.number).IsOpen() || slices.Contains(done, c.number) }), 0)
		do(minefield.Open, chords[i].number)
		do(minefield.Flag, chords[i].flags...)
		done, moves = append(done, chords[i].opens...), append(moves, minefield.Move{Action: minefield.Chord, Cell: chords[i].number})
		chords = slices.Delete(chords, i, i+1)
	}
	do(minefield.Open, p.Safe...)
	return moves
}
