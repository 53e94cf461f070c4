// Package naming says what the cells of a picture are. It groups those that look alike, and names
// the groups by the shapes of their glyphs and by the rules of the game, which few namings satisfy.
package naming

import (
	"cmp"
	"image"
	"runtime"
	"slices"

	"minesweeper/internal/intake/tile"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/sys/job"
	"minesweeper/minefield"
)

// mostKinds is where grouping gives up. No board has so many kinds of cell.
const mostKinds = 200

// Group is cells that show the same thing.
type Group struct {
	Cells []image.Point // row by row
	Name  minefield.Cell
	Sure  bool
	// Told is true if the name comes from more than the rules: a glyph's shape, a bevel or a known look.
	Told bool

	samples    Look          // of each way that its cells look, the commonest first
	tile       *tile.Tile    // of the first
	shapes     []*tile.Shape // of the cells, until they have all come
	shape      *tile.Shape   // their mean, or nil for none
	likenesses tile.Likenesses
	faint      bool // the glyph may be only a gloss or a texture

	costs            [names]float32
	known            float32 // the evidence of a known look
	answered, hidden bool    // by the player
}

// IsBlank reports whether the cells have no glyph to speak of.
func (g *Group) IsBlank() bool { return g.tile.IsBlank() || g.faint }

// baseDistance is the least [tile.Tile.BaseDistance] between two groups.
func (g *Group) baseDistance(other *Group) float32 {
	least := float32(ruledOut)
	for _, a := range g.samples {
		for _, b := range other.samples {
			least = min(least, a.tile.BaseDistance(b.tile))
		}
	}
	return least
}

// Groups sorts the cells of a board, which cut gives, into groups, the largest first. It gives none
// if there would be too many.
func Groups(size image.Point, cut func(image.Point) *tile.Patch) (groups []*Group) {
	row := make([]Sample, size.X)
	for at := range grid.All(size) {
		if at.X == 0 {
			job.InParallel(size.X, runtime.GOMAXPROCS(0), func(x int) { row[x] = NewSample(0, cut(image.Pt(x, at.Y))) })
		}
		sample := row[at.X]
		var nearest *Group
		least := float32(1)
		for _, g := range groups {
			if distance := sample.tile.Distance(g.tile); distance < least {
				nearest, least = g, distance
			}
		}
		if nearest == nil {
			if len(groups) == mostKinds {
				return nil
			}
			nearest = &Group{samples: Look{sample}, tile: sample.tile}
			groups = append(groups, nearest)
		}
		nearest.Cells = append(nearest.Cells, at)
		if !sample.tile.IsBlank() {
			nearest.shapes = append(nearest.shapes, sample.tile.Shape)
		}
	}
	largestFirst := func(a, b *Group) int { return len(b.Cells) - len(a.Cells) }
	slices.SortStableFunc(groups, largestFirst)
	describe(groups)
	groups = joinBlanks(groups, size)
	slices.SortStableFunc(groups, largestFirst)
	return groups
}

// likeDigit is the likeness from which a glyph is taken for a digit, however faint.
const likeDigit = 0.91

func (g *Group) digitLikeness() float32 { return slices.Max(g.likenesses[1:minefield.Covered]) }

// describe gives each glyph its shape, and marks those that are faint beside the board's digits and like none.
func describe(groups []*Group) {
	const faintShare = 0.3
	var boldest float32
	for _, g := range groups {
		if g.shapes == nil {
			continue
		}
		g.shape, g.shapes = tile.MeanShape(g.shapes), nil
		g.likenesses = g.shape.Likenesses()
		if g.digitLikeness() > likeDigit {
			boldest = max(boldest, g.tile.Contrast)
		}
	}
	plain := slices.DeleteFunc(slices.Clone(groups), func(g *Group) bool { return g.shape != nil && g.digitLikeness() <= likeDigit })
	for _, g := range groups {
		if !slices.Contains(plain, g) {
			g.tryOtherGrounds(plain)
		}
		g.faint = g.shape != nil && g.digitLikeness() <= likeDigit && g.tile.Contrast < faintShare*cmp.Or(boldest, 100)
	}
}

// tryOtherGrounds mends a glyph so large that it was taken for the ground, which is then no plain cell's.
func (g *Group) tryOtherGrounds(plain []*Group) {
	const same = 15
	if slices.ContainsFunc(plain, func(other *Group) bool { return other.tile.Ground.Distance(g.tile.Ground) < same }) {
		return
	}
	for _, other := range plain[:min(len(plain), 6)] {
		t := tile.DescribeOn(g.samples[0].Patch, other.tile.Ground)
		if t.IsBlank() || !t.ShowsGround() {
			continue
		}
		g.tile, g.shape, g.likenesses = t, t.Shape, t.Shape.Likenesses()
		return
	}
}

// joinBlanks makes one group of blanks that touch and look nearly alike, as where a colour drifts across
// the board. An empty cell opens its neighbours, so it touches no covered one.
func joinBlanks(groups []*Group, size image.Point) []*Group {
	owners := make([]*Group, size.X*size.Y)
	own := func(g *Group, cells []image.Point) {
		for _, at := range cells {
			owners[grid.Index(size, at)] = g
		}
	}
	for _, g := range groups {
		own(g, g.Cells)
	}
	for _, g := range groups {
		refused := map[*Group]int{} // and how many samples the group had then
		for next := 0; next < len(g.Cells) && g.isPlain(); next++ {
			for at := range grid.Around(size, g.Cells[next]) {
				other := owners[grid.Index(size, at)]
				if other == g || !other.isPlain() || refused[other] == len(g.samples) {
					continue
				}
				if !g.blendsInto(other) {
					refused[other] = len(g.samples)
					continue
				}
				own(g, other.Cells)
				g.Cells, g.samples, other.Cells = append(g.Cells, other.Cells...), append(g.samples, other.samples...), nil
			}
		}
		slices.SortFunc(g.Cells, grid.Compare)
	}
	return slices.DeleteFunc(groups, func(g *Group) bool { return g.Cells == nil })
}

// isPlain is true for a blank that is too faint even for a dimmed digit, or too unlike one.
func (g *Group) isPlain() bool {
	return g.tile.IsBlank() || g.faint && (g.tile.Contrast < 25 || g.digitLikeness() < 0.85)
}

func (g *Group) blendsInto(other *Group) bool {
	const nearBase, sameGround = 14, 5
	if a, b := g.tile.Relief(), other.tile.Relief(); max(a, b) > raised && min(a, b) < 0 {
		return false
	}
	return g.baseDistance(other) < nearBase || g.tile.Ground.Distance(other.tile.Ground) < sameGround
}

// Like gives the group that a cell from outside the board would belong to, or nil.
func Like(groups []*Group, patch *tile.Patch) *Group {
	t := tile.Describe(patch)
	for _, g := range groups {
		if slices.ContainsFunc(g.samples, func(s Sample) bool { return s.tile.Distance(t) < 1.5 }) {
			return g
		}
	}
	return nil
}
