package naming

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// mostWork ends a search, in cells looked at. What it has not settled by then is doubtful.
const mostWork = 6e6

// search looks for the naming of least cost.
type search struct {
	*referee
	links    [][]link // of each group
	touching [][]int  // how many neighbours of one group's cells are of another
}

// choice is a name for each group.
type choice struct {
	named []minefield.Cell
	looks float32 // the cost by the groups' looks and links
	rules float32
}

func (c choice) cost() float32 { return c.looks + c.rules }

// Result is a position as it was named.
type Result struct {
	minefield.View
	Agrees bool // some layout fits it
}

// Name gives every group its name, and says of each whether that is sure. The board may go on beyond some sides.
func Name(ctx context.Context, groups []*Group, size image.Point, beyond grid.Sides, known Knowledge) Result {
	r := newReferee(ctx, groups, size, beyond)
	s := search{r, make([][]link, len(groups)), r.contacts()}
	weigh(groups, s.touching)
	for _, l := range linksOf(groups) {
		s.links[l.a], s.links[l.b] = append(s.links[l.a], l), append(s.links[l.b], l)
	}
	known.apply(groups)
	best := s.improved(s.first(), -1)
	for settled := false; !settled; {
		best, settled = s.challenge(best)
	}
	s.lay(best.named)
	for i, g := range groups {
		g.Name = best.named[i]
	}
	v := s.verdict(best.named)
	s.doubtTheOdd(v)
	for i, g := range groups {
		best.named[i] = g.Name
	}
	s.lay(best.named)
	return Result{s.part.View, v.agrees}
}

// first names each group by its own looks, with all blanks covered, which breaks the fewest rules.
func (s search) first() (c choice) {
	for _, g := range s.groups {
		name := minefield.Cell(slices.Index(g.costs[:], slices.Min(g.costs[:])))
		if g.costs[minefield.Covered] < ruledOut && g.IsBlank() {
			name = minefield.Covered
		}
		c.named, c.looks = append(c.named, name), c.looks+g.costs[name]
	}
	for i, links := range s.links {
		for _, l := range links {
			if l.a == i {
				c.looks += l.cost(c.named)
			}
		}
	}
	c.rules = s.cost(c.named, ruledOut)
	return c
}

// rename changes one name, but leaves the cost of the rules as it was.
func (s search) rename(c *choice, group int, name minefield.Cell) {
	own := func() float32 { return s.groups[group].costs[c.named[group]] + s.broken(*c, group) }
	before := own()
	c.named[group] = name
	c.looks += own() - before
}

// kin gives a group and those of the same name that links tie to it. They may need to change together.
func (s search) kin(c choice, group int) []int {
	kin := []int{group}
	for next := 0; next < len(kin); next++ {
		for _, l := range s.links[kin[next]] {
			other := l.a + l.b - kin[next]
			isTied := l.unlike > 0 || s.groups[other].IsBlank() && s.groups[group].IsBlank() && l.apart > 2
			if isTied && c.named[other] == c.named[group] && !slices.Contains(kin, other) {
				kin = append(kin, other)
			}
		}
	}
	return kin
}

// moves gives the sets of groups that are tried under another name for the sake of one.
func (s search) moves(c choice, group int) [][]int {
	moves := [][]int{{group}}
	for _, move := range [...][]int{s.kin(c, group), s.flood(c, group)} {
		if len(move) > 1 {
			moves = append(moves, move)
		}
	}
	return moves
}

// flood gives a blank group and those of the same name that it touches. As an empty cell opens its
// neighbours, they are all empty or all covered.
func (s search) flood(c choice, group int) []int {
	flood := []int{group}
	for next := 0; next < len(flood) && s.groups[group].IsBlank(); next++ {
		for other, contacts := range s.touching[flood[next]] {
			if contacts > 0 && s.groups[other].IsBlank() && c.named[other] == c.named[group] && !slices.Contains(flood, other) {
				flood = append(flood, other)
			}
		}
	}
	return flood
}

// tried gives a choice with some groups renamed, unless its cost would be over a limit.
func (s search) tried(c choice, groups []int, name minefield.Cell, limit float32) (choice, bool) {
	if name == c.named[groups[0]] || slices.ContainsFunc(groups, func(i int) bool { return s.groups[i].costs[name] == ruledOut }) {
		return c, false
	}
	c.named = slices.Clone(c.named)
	for _, group := range groups {
		s.rename(&c, group, name)
	}
	if s.work += len(c.named); c.looks > limit {
		return c, false
	}
	c.rules = s.cost(c.named, limit-c.looks)
	return c, c.cost() <= limit
}

// improved renames groups, but for one that is held, for as long as that lowers the cost.
func (s search) improved(c choice, held int) choice {
	const least = 0.01
	for changed := true; changed && !s.isSpent(); {
		changed = false
		for group := range s.groups {
			for _, move := range s.moves(c, group) {
				for name := minefield.Cell(0); name < names && !slices.Contains(move, held); name++ {
					if better, is := s.tried(c, move, name, c.cost()-least); is {
						c, changed = better, true
					}
				}
			}
		}
	}
	return c
}

func (s search) isSpent() bool { return s.work > mostWork || s.ctx.Err() != nil }

// challenge tries each group under each other name, and lets the rest suit that. A group is sure if
// all such rivals cost clearly more. If one costs less, it is given in place of the best.
func (s search) challenge(best choice) (_ choice, settled bool) {
	for group, g := range s.groups {
		g.Sure = true
		for name := minefield.Cell(0); name < names && g.Sure; name++ {
			if !name.IsOpen() && !best.named[group].IsOpen() { // a flag proves nothing
				continue
			}
			for _, move := range s.moves(best, group) {
				rival, stands := s.rival(best, move, name)
				if stands && rival.cost() < best.cost()-0.01 && !s.isSpent() {
					return s.improved(rival, -1), false
				}
				g.Sure = g.Sure && !stands
			}
		}
	}
	return best, true
}

// rival gives the best choice with some groups under another name, and whether it is near enough to matter.
func (s search) rival(best choice, move []int, name minefield.Cell) (choice, bool) {
	// The rest can win back only what the rules and the links cost.
	own := s.groups[move[0]].costs
	if own[name]-own[best.named[move[0]]] > best.rules+sureLead+s.broken(best, move[0]) {
		return best, false
	}
	if s.isSpent() {
		return best, name != best.named[move[0]]
	}
	rival, differs := s.tried(best, move, name, ruledOut)
	if !differs {
		return best, false
	}
	rival = s.improved(rival, move[0])
	return rival, rival.cost() < best.cost()+sureLead
}

// broken gives what a group's links cost.
func (s search) broken(c choice, group int) (cost float32) {
	for _, l := range s.links[group] {
		cost += l.cost(c.named)
	}
	return cost
}
