package count

// doubt keeps an estimate away from 0 and 1, which stand for proofs.
const doubt = 1e-3

func doubted(risk float64) float64 { return min(max(risk, doubt), 1-doubt) }

// Estimate gives every cell a risk after a count that ran out of budget. What the regions that
// were counted prove by themselves is still proved.
func (c *Counter) Estimate() {
	const sweeps = 12
	c.restRisk = doubted(float64(c.board.MinesLeft()) / float64(c.board.Unknown()))
	for i := range c.groups {
		c.groups[i].Risk = c.restRisk
	}
	for range sweeps {
		for _, n := range c.numbers {
			c.fit(n)
		}
	}
	if c.rest > 0 {
		left := float64(c.board.MinesLeft())
		for _, g := range c.groups {
			left -= float64(g.Risk * float64(g.size))
		}
		c.restRisk = doubted(left / float64(c.rest))
	}
	c.weighAtDensity(c.restRisk)
}

// fit scales the odds of a number's cells so that their risks add up to about its need.
func (c *Counter) fit(n number) {
	around := c.board.UnknownAround(n.cell)
	var sum float64
	for cell := range c.board.Each(n.cell, around) {
		sum += c.Risk(cell)
	}
	need, room := float64(c.board.Need(n.cell)), float64(around.Len())
	up, down := need/sum, (room-need)/(room-sum)
	for cell := range c.board.Each(n.cell, around) {
		if g := &c.groups[c.place[cell]-1]; c.cells[g.first] == cell {
			mined, safe := float64(g.Risk*up), float64((1-g.Risk)*down)
			g.Risk = doubted(mined / (mined + safe))
		}
	}
}

// weighAtDensity sets the risks of the counted regions as if the board went on for ever at that
// density, so that the total of mines ties no region to another.
func (c *Counter) weighAtDensity(density float64) {
	c.restRisk = density
	for i := range c.regions {
		r := &c.regions[i]
		if r.tally.ways.len() == 0 {
			continue
		}
		reserved := c.reserve(r.tally.ways.len())
		outside, ways := c.of(reserved), one()
		for j := range outside {
			outside[j], ways = ways, ways.scaled(density/(1-density))
		}
		c.weighGroups(r, outside)
	}
}
