package count

// tally counts the ways to fill some regions, for each number of mines from fewest up. outside
// counts, for the same numbers, the ways to fill all other cells.
type tally struct {
	fewest        int
	ways, outside span
}

// share deals the mines left among the regions and the rest. The tallies form a tree: first one
// for each region, then the product of tallies 0 and 1, of 2 and 3, and so on up to the root.
func (c *Counter) share() error {
	c.tallies = c.tallies[:0]
	for _, r := range c.regions {
		c.tallies = append(c.tallies, r.tally)
	}
	if len(c.tallies) == 0 {
		c.values = append(c.values, one())
		c.tallies = append(c.tallies, tally{ways: span{0, 1}})
	}
	leaves := len(c.tallies)
	for i := 0; i+1 < len(c.tallies); i += 2 {
		a, b := c.tallies[i], c.tallies[i+1]
		// This pays for the way down too.
		if !c.meter.Spend(3*a.ways.len()*b.ways.len() + valueCost*(a.ways.len()+b.ways.len())) {
			return c.meter.Err()
		}
		c.tallies = append(c.tallies, c.multiply(a, b))
	}
	const chooseCost = 2 // for each step of choose
	if !c.meter.Spend(chooseCost * min(c.rest, c.board.MinesLeft())) {
		return c.meter.Err()
	}
	c.weighRest(&c.tallies[len(c.tallies)-1])
	if c.layouts.IsZero() {
		return ErrImpossible
	}
	for i := len(c.tallies) - 1; i >= leaves; i-- {
		both, a, b := c.tallies[i], &c.tallies[2*(i-leaves)], &c.tallies[2*(i-leaves)+1]
		a.outside, b.outside = c.outsideOf(*a, *b, both), c.outsideOf(*b, *a, both)
	}
	return nil
}

func (c *Counter) multiply(a, b tally) tally {
	both := tally{fewest: a.fewest + b.fewest, ways: c.reserve(a.ways.len() + b.ways.len() - 1)}
	for i, x := range c.of(a.ways) {
		sums := c.of(both.ways)[i:]
		for j, y := range c.of(b.ways) {
			sums[j].add(x.times(y))
		}
	}
	return both
}

// outsideOf gives the ways to fill all but t: its sibling, and all that lies outside both.
func (c *Counter) outsideOf(t, sibling, both tally) span {
	outside := c.reserve(t.ways.len())
	for i := range outside.len() {
		var sum Weight
		beyond := c.of(both.outside)[i:]
		for j, ways := range c.of(sibling.ways) {
			sum.add(ways.times(beyond[j]))
		}
		c.of(outside)[i] = sum
	}
	return outside
}

// weighRest puts the mines that the regions do not hold in the rest.
func (c *Counter) weighRest(root *tally) {
	root.outside = c.reserve(root.ways.len())
	var all, mined, safe, choices Weight
	for i, ways := range c.of(root.ways) {
		mines := c.board.MinesLeft() - root.fewest - i
		switch {
		case mines < 0 || mines > c.rest:
			continue
		case choices.IsZero():
			choices = choose(c.rest, mines)
		default:
			choices = choices.scaled(float64(mines+1) / float64(c.rest-mines))
		}
		c.of(root.outside)[i] = choices
		layouts := ways.times(choices)
		all.add(layouts)
		mined.add(layouts.times(Weight{f: float64(mines)}))
		safe.add(layouts.times(Weight{f: float64(c.rest - mines)}))
	}
	c.layouts, c.restRisk = all, riskOf(mined, safe)
}
