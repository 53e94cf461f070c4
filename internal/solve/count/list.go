package count

import (
	"iter"
	"math/bits"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// List is every layout of some unknown cells. Bit i of a layout is set if Cells[i] is a mine.
type List struct {
	Cells   []deduce.Cell
	Layouts []uint64
}

// List lists the layouts that [Counter.Count] counted, unless there are more than limit, or too
// many unknown cells.
func (c *Counter) List(limit int) (List, bool) {
	if c.board.Unknown() > 64 || c.layouts.Float() > float64(limit) {
		return List{}, false
	}
	list := List{Cells: slices.Concat(c.cells, c.restCells())}
	root := len(c.tallies) - 1
	t := c.tallies[root]
	for i, ways := range c.of(t.ways) {
		if !ways.times(c.of(t.outside)[i]).IsZero() {
			rest := slices.Collect(subsets(len(c.cells), c.rest, c.board.MinesLeft()-t.fewest-i))
			list.Layouts = combine(list.Layouts, c.listTally(root, i), rest)
		}
	}
	return list, true
}

// listTally lists the layouts of a tally's regions that hold that many mines above its fewest.
func (c *Counter) listTally(i, held int) (layouts []uint64) {
	if len(c.regions) == 0 {
		return []uint64{0}
	}
	if i < len(c.regions) {
		return c.listRegion(c.regions[i], c.tallies[i].fewest+held)
	}
	child := 2 * (i - len(c.regions))
	for j, ways := range c.of(c.tallies[child].ways) {
		if !ways.times(within(c.of(c.tallies[child+1].ways), held-j)).IsZero() {
			layouts = combine(layouts, c.listTally(child, j), c.listTally(child+1, held-j))
		}
	}
	return layouts
}

// listRegion lists a region's layouts of that many mines.
func (c *Counter) listRegion(r region, mines int) (layouts []uint64) {
	var walk func(group, at, left int32, layout uint64)
	walk = func(group, at, left int32, layout uint64) {
		if group < r.groups.from {
			layouts = append(layouts, layout)
			return
		}
		g := c.groups[group]
		for _, e := range c.edges[g.edges.from:g.edges.to] {
			if !c.waysInto(e, at, left).IsZero() {
				for set := range subsets(int(g.first), int(g.size), int(e.mines)) {
					walk(group-1, e.from, left-e.mines, layout|set)
				}
			}
		}
	}
	walk(r.groups.to-1, r.nodes.to-1, int32(mines), 0)
	return layouts
}

// subsets yields every set of k of the n bits from first up.
func subsets(first, n, k int) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		set := uint64(1)<<k - 1
		for last := set << (n - k); yield(set<<first) && set != last; {
			// Gosper's step to the next larger number with as many bits.
			carried := set + set&-set
			set = carried | (set^carried)>>2>>bits.TrailingZeros64(set)
		}
	}
}

// combine appends every union of one of a and one of b.
func combine(into, a, b []uint64) []uint64 {
	for _, x := range a {
		for _, y := range b {
			into = append(into, x|y)
		}
	}
	return into
}
