package count

import (
	"math/rand/v2"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// Sample draws one of the layouts that [Counter.Count] counted, each as likely as any other, and
// gives the unknown cells that are mines in it.
func (c *Counter) Sample(rng *rand.Rand) []deduce.Cell {
	// held is how many mines each tally holds above its fewest.
	held := make([]int, len(c.tallies))
	root := len(c.tallies) - 1
	ways, outside := c.of(c.tallies[root].ways), c.of(c.tallies[root].outside)
	held[root] = draw(rng, len(ways), func(i int) Weight { return ways[i].times(outside[i]) })
	for i, leaves := root, max(len(c.regions), 1); i >= leaves; i-- {
		child := 2 * (i - leaves)
		a, b := c.of(c.tallies[child].ways), c.of(c.tallies[child+1].ways)
		held[child] = draw(rng, len(a), func(j int) Weight { return a[j].times(within(b, held[i]-j)) })
		held[child+1] = held[i] - held[child]
	}
	var mines []deduce.Cell
	for i, r := range c.regions {
		mines = c.sampleRegion(rng, r, int32(r.tally.fewest+held[i]), mines)
	}
	return append(mines, pick(rng, c.restCells(), c.board.MinesLeft()-len(mines))...)
}

// sampleRegion walks back from the region's last node, and appends that many mines.
func (c *Counter) sampleRegion(rng *rand.Rand, r region, left int32, mines []deduce.Cell) []deduce.Cell {
	at := r.nodes.to - 1
	for _, g := range slices.Backward(c.groups[r.groups.from:r.groups.to]) {
		edges := c.edges[g.edges.from:g.edges.to]
		e := edges[draw(rng, len(edges), func(i int) Weight {
			return c.waysInto(edges[i], at, left).times(Weight{f: pascal[g.size][edges[i].mines]})
		})]
		mines = append(mines, pick(rng, slices.Clone(c.Cells(g)), int(e.mines))...)
		at, left = e.from, left-e.mines
	}
	return mines
}

// waysInto counts the ways to come to the edge's start such that the edge then reaches node to
// with that many mines used.
func (c *Counter) waysInto(e edge, to, mines int32) Weight {
	if e.to != to {
		return Weight{}
	}
	from := c.nodes[e.from]
	return within(c.waysOf(from), int(mines-e.mines-from.fewest))
}

func within(weights []Weight, i int) Weight {
	if i < 0 || i >= len(weights) {
		return Weight{}
	}
	return weights[i]
}

// draw picks an index below n in proportion to its weight. One must be above zero.
func draw(rng *rand.Rand, n int, weigh func(int) Weight) (picked int) {
	var sum Weight
	for i := range n {
		if w := weigh(i); !w.IsZero() {
			sum.add(w)
			if rng.Float64() < w.Over(sum) {
				picked = i
			}
		}
	}
	return picked
}

// pick shuffles n cells to the front and gives them.
func pick(rng *rand.Rand, cells []deduce.Cell, n int) []deduce.Cell {
	for i := range n {
		j := i + rng.IntN(len(cells)-i)
		cells[i], cells[j] = cells[j], cells[i]
	}
	return cells[:n]
}
