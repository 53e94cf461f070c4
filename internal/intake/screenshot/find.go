package screenshot

import "slices"

// tried is a grid that has been grown from a seed.
type tried struct {
	grid
	look *look
	// explained is true for a board or a blank table, of which no other reading need be tried.
	explained bool
}

// findGrid gives the board with the most cells and a reader for it, or none.
func findGrid(p *picture, looks []*look) (best grid, bestsReader *reader) {
	var known []tried
	for _, s := range seeds(p) {
		untried := untriedAt(s, known, looks)
		if len(untried) == 0 {
			continue
		}
		g, l, sprouts := sprout(p, s, untried)
		if !sprouts {
			continue
		}
		if g = grow(p, g, l); min(g[0].count, g[1].count) < fewestCells || 4*g.cells() < best.cells() {
			continue
		}
		r, grown := bestReader(p, g, looks), g
		if r.look != l { // a few cells may suit a look that the rest do not
			g = grow(p, refined(p, g, r.look), r.look)
		}
		g = trimmed(p, g, 1-rowShare, r.isSurelyCell)
		c := r.census(g)
		if known = append(known, tried{grown, l, c.isBoard() || c.isBlank()}); c.isBoard() && g.cells() > best.cells() {
			best, bestsReader = g, r
		}
	}
	return best, bestsReader
}

// untriedAt gives the looks that are worth a try at a seed: none if it is on what is explained.
func untriedAt(s seed, known []tried, looks []*look) []*look {
	for _, t := range known {
		switch {
		case !t.holds(s.at):
		case t.explained && t.grid[0].pitch < s.pitch+2*s.slack:
			return nil
		case max(t.grid[0].pitch-s.pitch, s.pitch-t.grid[0].pitch) < 2*s.slack:
			looks = slices.DeleteFunc(slices.Clone(looks), func(l *look) bool { return l == t.look })
		}
	}
	return looks
}

// isSurelyCell is false for what has joined a grid by chance, such as words under it.
func (r *reader) isSurelyCell(cell [2]span) bool {
	return r.look.likeness(r.rim(cell, 0), r.rim(cell, 1)) > (1+cellLikeness)/2 || r.read(cell).cost < sureCost
}

// census counts some of a grid's cells by how they look.
type census struct{ all, rimmed, blank, telling, strange int }

func (r *reader) census(g grid) (c census) {
	if min(g[0].count, g[1].count) < fewestCells {
		return c
	}
	g.sample(2*probes, func(cell [2]span) {
		c.all++
		if r.look.rimsFit(r.picture, cell) {
			c.rimmed++
		}
		switch v := r.read(cell); {
		case v.cost > wildCost:
			c.strange++
		case v.cost >= sureCost:
		case v.cell == 0:
			c.blank++
		default:
			c.telling++
		}
	})
	return c
}

// isBoard is false for a table, whose cells are blank or like no sprite, and for a grid of half the
// pitch, where most cells have no rim.
func (c census) isBoard() bool {
	return c.telling >= fewestCells && 4*c.telling > c.strange && float64(c.rimmed) > rowShare*float64(c.all)
}

func (c census) isBlank() bool { return 10*min(c.blank, c.rimmed) > 9*c.all }
