package naming

import (
	"image"
	"slices"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// doubtTheOdd withdraws the trust in names that have won only because nothing better was on offer.
func (s search) doubtTheOdd(v verdict) {
	var strangers []*Group
	for _, g := range s.groups {
		// The rules cannot tell these apart, as a flag may be wrong.
		switch lead := g.costs[minefield.Covered] - g.costs[minefield.Flagged]; {
		case g.Name == minefield.Flagged && lead < 0:
			g.Name = minefield.Covered
		case g.Name == minefield.Covered && lead > 0 && !g.IsBlank() && s.liesOnCovered(g):
			g.Name = minefield.Flagged
		}
		g.Told = g.isTold()
	}
	hasNumber := slices.ContainsFunc(s.groups, func(g *Group) bool { return g.Told && g.Name.IsOpen() })
	isCovered := func(g *Group) bool { return g.IsBlank() && g.Name == minefield.Covered }
	for i, g := range s.groups {
		areMines := v.mines[i] == len(g.Cells)
		switch {
		case g.answered:
		case g.isMine() && !g.Name.IsOpen() && g.known < knownEvidence && s.hasDots(), g.IsBlank() && s.isMargin(i):
			g.Sure = false
		case g.known > knownEvidence/2:
		case !g.Name.IsOpen() && !g.IsBlank() && !g.Told && s.hasFlag(g.isTwinOf):
			g.Name, g.Sure = minefield.Flagged, true // whose glyph was parted from its ground in another way
		case g.isMine() && g.Name == minefield.Flagged && !s.liesOnCovered(g):
			g.Name = minefield.Covered
		case !g.IsBlank() && g.ownCost()-slices.Min(g.costs[:]) > sureLead:
			g.Sure = false // the rules can overrule a clear shape when the fault is elsewhere, as in a wrong grid
		case !hasNumber && (!g.IsBlank() || !g.Told):
			g.Sure = false
		case g.IsBlank() && !g.Name.IsOpen() && !g.Told && (s.mayBeEmpty(i, v) || s.looksOpen(g)):
			g.Sure = false
		case areMines && g.IsBlank() && len(g.Cells) > 1 && s.isStranger(g, len(g.Cells)) && slices.ContainsFunc(s.groups[:i], isCovered):
			g.Name = minefield.Flagged // by its colour alone
		case g.Told, areMines:
		case !g.IsBlank() && !g.Name.IsOpen() && v.mines[i] == 0 && !s.liesOnCovered(g):
			g.Sure = false
		case s.isStranger(g, 4):
			strangers = append(strangers, g)
		}
	}
	s.dropStrangeFlags()
	// One blank cell of a colour of its own is under the pointer. More are under something else.
	if len(strangers) == 1 && strangers[0].IsBlank() && len(strangers[0].Cells) == 1 {
		return
	}
	for _, g := range strangers {
		g.Sure = false
	}
}

// hasFlag asks about the groups that plainly show a flag.
func (s search) hasFlag(is func(*Group) bool) bool {
	return slices.ContainsFunc(s.groups, func(g *Group) bool { return g.Told && g.Sure && g.Name == minefield.Flagged && !g.IsBlank() && is(g) })
}

// isTwinOf asks more of a faint glyph, as any two of those are near in colour.
func (g *Group) isTwinOf(other *Group) bool {
	const bold = 100
	return g.tile.CoarseDistance(other.tile) < min(g.tile.Contrast/bold, 1)
}

// dropStrangeFlags takes a glyph for a question mark if the program's flag is known, and is another.
func (s search) dropStrangeFlags() {
	const alike = 0.8
	for _, g := range s.groups {
		if g.Name != minefield.Flagged || g.Told || g.IsBlank() {
			continue
		}
		isLike := func(flag *Group) bool { return g.shape.Likeness(flag.shape) > alike || g.isTwinOf(flag) }
		if s.hasFlag(func(*Group) bool { return true }) && !s.hasFlag(isLike) {
			g.Name = minefield.Covered
		}
	}
}

// hasDots is true if round glyphs come in more colours than mines do.
func (s search) hasDots() bool {
	const unlike = 40
	var kinds []*Group
	for _, g := range s.groups {
		if g.isMine() && !slices.ContainsFunc(kinds, func(k *Group) bool { return k.tile.Ink.Distance(g.tile.Ink) < unlike }) {
			kinds = append(kinds, g)
		}
	}
	return len(kinds) > 2
}

// isMargin is true for blanks of a look of their own that fill an outer row or column, and touch no glyph.
func (s search) isMargin(group int) bool {
	g, size := s.groups[group], s.part.Size
	for other, contacts := range s.touching[group] {
		if contacts > 0 && !s.groups[other].IsBlank() || other != group && s.groups[other].IsBlank() && g.baseDistance(s.groups[other]) < near/3 {
			return false
		}
	}
	var counts [4]int
	for _, at := range g.Cells {
		for side, isOn := range [...]bool{at.X == 0, at.X == size.X-1, at.Y == 0, at.Y == size.Y-1} {
			if isOn {
				counts[side]++
			}
		}
	}
	return group > 0 && (max(counts[0], counts[1]) == size.Y || max(counts[2], counts[3]) == size.X)
}

// mayBeEmpty is true if a group has a large patch that no number needs, which covered cells seldom make.
func (s search) mayBeEmpty(group int, v verdict) bool {
	const large = 8
	size, seen := s.part.Size, map[image.Point]bool{}
	for _, first := range s.groups[group].Cells {
		if seen[first] {
			continue
		}
		patch, idle := []image.Point{first}, true
		seen[first] = true
		for next := 0; next < len(patch); next++ {
			for at := range grid.Around(size, patch[next]) {
				if s.part.At(at).IsOpen() {
					idle = idle && v.isSafe[grid.Index(size, patch[next])]
				} else if !seen[at] {
					patch, seen[at] = append(patch, at), true
				}
			}
		}
		if idle && len(patch) >= large && len(patch) < len(s.owners) {
			return true
		}
	}
	return false
}

// looksOpen is true for a blank on the very ground of a number, where other covered cells have their own.
func (s search) looksOpen(g *Group) bool {
	const same = near / 5
	return slices.ContainsFunc(s.groups, func(other *Group) bool {
		return other.Told && other.Name.IsOpen() && g.baseDistance(other) < same
	}) && slices.ContainsFunc(s.groups, func(other *Group) bool {
		return other.IsBlank() && !other.Name.IsOpen() && g.baseDistance(other) > 2*same
	})
}

func (g *Group) ownCost() float32 {
	if g.Name.IsOpen() {
		return g.costs[g.Name]
	}
	return min(g.costs[minefield.Covered], g.costs[minefield.Flagged])
}

func (g *Group) isTold() bool {
	switch {
	case g.known > knownEvidence/2:
		return true
	case g.IsBlank():
		return g.Name == minefield.Covered && g.tile.Relief() > raised
	}
	return g.ownCost() < strangeFlag
}

// liesOnCovered is true for a glyph whose ground is that of a blank covered cell, and of no open one.
func (s search) liesOnCovered(g *Group) bool {
	covered, open := float32(near), float32(ruledOut)
	for _, other := range s.groups {
		if distance := g.baseDistance(other); other.Name.IsOpen() {
			open = min(open, distance)
		} else if other.IsBlank() {
			covered = min(covered, distance)
		}
	}
	return covered < min(near, open)
}

// near is the distance of grounds that may be of one kind.
const near = 25

// isStranger is true for a few cells whose ground no cell of the same name has.
func (s search) isStranger(g *Group, few int) bool {
	if len(g.Cells) > few {
		return false
	}
	return !slices.ContainsFunc(s.groups, func(other *Group) bool {
		return other != g && (other.Told || len(other.Cells) > few) && other.Name.IsOpen() == g.Name.IsOpen() && (g.baseDistance(other) < near || g.tile.Ground.Distance(other.tile.Ground) < near/4)
	})
}
