package naming

import (
	"math"
	"slices"

	"minesweeper/minefield"
)

// names counts what a group can be: 0 to 8, Covered and Flagged.
const names = minefield.Flagged + 1

// A cost is about the logarithm of the odds against something.
const (
	sureLead      = 3.5 // over every naming that would mean something else
	ruledOut      = 1e6
	shapeless     = 9 // any name, for a glyph that is like none
	shapeWeight   = 55
	sameShape     = 0.95
	knownEvidence = 8
	strangeFlag   = 6
	faintCost     = 4 // of taking a faint glyph for one
	raisedCost    = 4 // of taking a raised cell for open
)

// raised is the relief of a cell that stands out.
const raised = 4

// weigh gives the cost of each name by the groups' own looks.
func weigh(groups []*Group, touching [][]int) {
	hasDice := slices.ContainsFunc(groups, func(g *Group) bool { return !g.IsBlank() && g.tile.Pips() == 2 })
	for i, g := range groups {
		for name := range g.costs {
			g.costs[name] = ruledOut
		}
		if g.shape != nil {
			g.weighGlyph(hasDice)
		}
		if !g.IsBlank() {
			continue
		}
		for name := range g.costs {
			g.costs[name] = min(g.costs[name]+faintCost, ruledOut)
		}
		// Covered cells could seldom pass for empty ones with all the numbers round them.
		var contacts int
		for j, other := range groups {
			if !other.IsBlank() {
				contacts += touching[i][j]
			}
		}
		g.costs[0], g.costs[minefield.Covered] = 0, min(0.4*float32(contacts), 9)
		if g.tile.Relief() > raised {
			g.costs[0] += raisedCost
		}
	}
}

func (g *Group) weighGlyph(hasDice bool) {
	// The nearer that a glyph is to one shape, the less likely it is to be a strange form of another.
	best := slices.Max(g.likenesses[:])
	least := min(shapeWeight*max(sameShape-best, 0), shapeless)
	rarities := [len(g.likenesses)]float32{0: 2, 5: 0.3, 6: 0.6, 7: 1.5, 8: 2, minefield.Questioned: 1.5, minefield.Mine: 4}
	cost := func(as minefield.Cell) float32 {
		return min(least+shapeWeight*(best-g.likenesses[as]), shapeless) + rarities[as]
	}
	for name := range names {
		g.costs[name] = cost(name)
	}
	g.costs[minefield.Covered] = min(cost(minefield.Questioned), cost(minefield.Mine))
	// Flags are drawn in more ways than digits.
	g.costs[minefield.Flagged] = min(g.costs[minefield.Flagged], max(shapeless-least, strangeFlag))
	if g.isMine() {
		g.costs[minefield.Flagged] = min(g.costs[minefield.Flagged], strangeFlag)
	}
	if pips := g.tile.Pips(); hasDice && pips > 0 && pips <= 8 {
		g.costs[pips] = 0
		g.costs[minefield.Covered], g.costs[minefield.Flagged] = shapeless, shapeless
	}
}

// link is a cost of naming two groups in ways that their looks speak against.
type link struct {
	a, b     int
	apart    float32 // if one is open and the other is not
	unlike   float32 // if their names differ
	sameName float32 // if they are the same number
}

func (l link) cost(named []minefield.Cell) (cost float32) {
	a, b := named[l.a], named[l.b]
	switch {
	case a.IsOpen() != b.IsOpen():
		return l.apart + l.unlike
	case a != b:
		return l.unlike
	case a.IsOpen():
		return l.sameName
	}
	return 0
}

// linksOf ties groups to their nearest by the ground, as a tree, so that a ground whose colour drifts
// across the board holds together. It also ties glyphs that are nearly the same, and parts the others.
func linksOf(groups []*Group) (links []link) {
	nearest, distances, joined := make([]int, len(groups)), make([]float32, len(groups)), make([]bool, len(groups))
	for i, g := range groups {
		distances[i], joined[i] = math.MaxFloat32, g.isMine() // which may lie on either ground
	}
	for last := slices.Index(joined, false); last >= 0; {
		joined[last] = true
		next := -1
		for i, g := range groups {
			if joined[i] {
				continue
			}
			if d := g.baseDistance(groups[last]); d < distances[i] {
				nearest[i], distances[i] = last, d
			}
			if next < 0 || distances[i] < distances[next] {
				next = i
			}
		}
		if last = next; next >= 0 {
			links = append(links, link{a: next, b: nearest[next], apart: max(2.5*float32(math.Log(40/float64(distances[next]+3))), 0)})
		}
	}
	for i, g := range groups {
		links = append(links, glyphLinks(groups[:i], g)...)
	}
	return links
}

// glyphLinks gives the links of a group to those before it.
func glyphLinks(before []*Group, g *Group) (links []link) {
	twin := link{a: len(before)}
	for i, other := range before {
		if g.IsBlank() || other.IsBlank() {
			continue
		}
		likeness := g.shape.Likeness(other.shape)
		inks := g.tile.Ink.Distance(other.tile.Ink) / (g.tile.Contrast + other.tile.Contrast)
		if unlike := min(100*(likeness-0.93), 5) * max(1-4*inks, 0); unlike > twin.unlike {
			twin.b, twin.unlike = i, unlike
		}
		differ := min(max(40*(0.95-likeness), 0), 4)
		switch {
		case inks > 0.15 && g.isShapeless() && other.isShapeless():
			differ = 4
		case inks > 0.15:
			differ = min(differ+1, 4)
		}
		if differ > 0 && len(other.Cells) > 1 {
			links = append(links, link{a: len(before), b: i, sameName: differ})
		}
	}
	switch {
	case twin.unlike > 2: // whose own links speak for both
		return []link{twin}
	case twin.unlike > 0:
		return append(links, twin)
	}
	return links
}

func (g *Group) isMine() bool {
	return !g.IsBlank() && g.likenesses[minefield.Mine] >= max(slices.Max(g.likenesses[:]), 0.88)
}

func (g *Group) isShapeless() bool {
	return min(g.costs[1], g.costs[2], g.costs[3], g.costs[4], g.costs[5], g.costs[6], g.costs[7], g.costs[8]) > shapeless-sureLead
}
