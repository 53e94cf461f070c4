package screenshot

import (
	"image"
	"math"
	"slices"

	"minesweeper/minefield"
)

const (
	cellLikeness = 0.55 // of rims, for a cell
	seedShare    = 0.5  // of the cells around a seed
	rowShare     = 0.4  // of a row that joins a grid
	fewestCells  = 3    // on each side
	// probes is the most rows and columns that a fit looks at.
	probes = 10
)

// ruler is where the cells lie along one axis.
type ruler struct {
	from, pitch float64
	count       int
}

func (r ruler) cell(i int) span { return span{r.from + float64(i)*r.pitch, r.pitch} }
func (r ruler) end() float64    { return r.cell(r.count).from }

// grid is columns and rows of cells.
type grid [2]ruler

func (g grid) cell(x, y int) [2]span { return [2]span{g[0].cell(x), g[1].cell(y)} }
func (g grid) size() image.Point     { return image.Pt(g[0].count, g[1].count) }
func (g grid) cells() int            { return g[0].count * g[1].count }

func (g grid) holds(at [2]float64) bool {
	return at[0] > g[0].from && at[0] < g[0].end() && at[1] > g[1].from && at[1] < g[1].end()
}

// sample visits up to most rows and columns, evenly spread.
func (g grid) sample(most int, visit func(cell [2]span)) {
	columns, rows := min(g[0].count, most), min(g[1].count, most)
	for y := range rows {
		for x := range columns {
			visit(g.cell(x*(g[0].count-1)/max(columns-1, 1), y*(g[1].count-1)/max(rows-1, 1)))
		}
	}
}

// fit gives how well the rims along an axis suit the look that they suit best.
func fit(p *picture, g grid, axis int, looks ...*look) (best *look, score float64) {
	var room [16]float64
	scores := append(room[:0], make([]float64, len(looks))...)
	g.sample(probes, func(cell [2]span) {
		r := p.rim(cell, axis)
		for i, l := range looks {
			likeness := l.likeness(r)
			scores[i] += likeness * likeness * likeness
		}
	})
	score = slices.Max(scores)
	return looks[slices.Index(scores, score)], score
}

// sprout finds the pitch and the phase of a few cells around a seed, and their look.
func sprout(p *picture, s seed, looks []*look) (g grid, l *look, sprouts bool) {
	const count, phases = 4, 2 * side
	for axis := range g {
		g[axis] = ruler{s.at[axis] - count*s.pitch/2, s.pitch, count}
	}
	for _, axis := range [...]int{0, 1, 0} {
		best, top := g[axis], 0.0
		for _, pitch := range [...]float64{s.pitch, s.pitch - s.slack/2, s.pitch + s.slack/2} {
			for phase := range phases {
				g[axis] = ruler{s.at[axis] + pitch*(float64(phase)/phases-(count+1)/2.0), pitch, count}
				if suits, score := fit(p, g, axis, looks...); score > top {
					best, top, l = g[axis], score, suits
				}
			}
		}
		if g[axis] = best; top < count {
			return g, nil, false
		}
	}
	g = trimmed(p, refined(p, g, l), rowShare, func(cell [2]span) bool { return l.rimsFit(p, cell) })
	return g, l, g.cells() >= seedShare*count*count
}

// refined moves each side of a grid to where the rims suit best.
func refined(p *picture, g grid, l *look) grid {
	for axis := range g {
		_, top := fit(p, g, axis, l)
		for step := g[axis].pitch / side / 2; step > g[axis].pitch/side/10; {
			improved := false
			for _, by := range [...][2]float64{{step, step}, {-step, -step}, {step, 0}, {-step, 0}, {0, step}, {0, -step}} {
				try := g
				try[axis].from += by[0]
				try[axis].pitch += (by[1] - by[0]) / float64(g[axis].count)
				if _, score := fit(p, try, axis, l); score > top+1e-3 {
					g, top, improved = try, score, true
				}
			}
			if !improved {
				step /= 2
			}
		}
	}
	return g
}

// share gives how much of a row or column, by its place along an axis, is cells.
func share(p *picture, g grid, axis, index int, isCell func(cell [2]span) bool) float64 {
	line := g[axis].cell(index)
	if overhang := line.length / 8; line.from < -overhang || line.from+line.length > float64(p.size[axis])+overhang {
		return 0
	}
	var cells, tried float64
	g[axis] = ruler{line.from, line.length, 1}
	g.sample(2*probes, func(cell [2]span) {
		tried++
		if isCell(cell) {
			cells++
		}
	})
	return cells / tried
}

func (l *look) rimsFit(p *picture, cell [2]span) bool {
	return l.likeness(p.rim(cell, 0), p.rim(cell, 1)) > cellLikeness
}

// trimmed drops the outer rows and columns of which less than a share is cells.
func trimmed(p *picture, g grid, least float64, isCell func(cell [2]span) bool) grid {
	for axis := range g {
		r := &g[axis]
		for r.count > 0 && g.cells() > 0 && share(p, g, axis, 0, isCell) < least {
			r.from, r.count = r.from+r.pitch, r.count-1
		}
		for r.count > 0 && g.cells() > 0 && share(p, g, axis, r.count-1, isCell) < least {
			r.count--
		}
	}
	return g
}

// grow adds rows and columns for as long as they are cells. One that is mostly hidden joins if
// the next does.
func grow(p *picture, g grid, l *look) grid {
	var glyphs *reader
	// Blur can wipe out a faint line. A glyph will do instead, or the lines of the rows or columns
	// running on into a bare cell.
	isCellAlong := func(axis int) func(cell [2]span) bool {
		return func(cell [2]span) bool {
			if l.rimsFit(p, cell) {
				return true
			}
			if glyphs == nil {
				glyphs = newReader(p, g, l)
			}
			v := glyphs.read(cell)
			bare := v.cell == 0 || v.cell == minefield.Covered
			return v.cost < sureCost && (!bare || l.likeness(p.rim(cell, 1-axis)) > cellLikeness)
		}
	}
	var stalled [2][2]bool // each side of each axis, since the last fit
	for fitted, growing := g, true; growing; {
		growing = false
		for axis := range g {
			r, isCell := &g[axis], isCellAlong(axis)
			for end, outward := range [...]int{-1, 1} {
				if stalled[axis][end] {
					continue
				}
				next := end*r.count + end - 1
				own := share(p, g, axis, next, isCell)
				joins := own >= rowShare || own > 0 && share(p, g, axis, next+outward, isCell) >= 2*rowShare
				if stalled[axis][end] = !joins || r.count == minefield.MaxSide; !stalled[axis][end] {
					r.from, r.count, growing = r.from+float64(end-1)*r.pitch, r.count+1, true
				}
			}
		}
		// An error in the pitch adds up, so it is mended as the grid grows, and before giving up.
		outgrown := 4*g[0].count > 5*fitted[0].count || 4*g[1].count > 5*fitted[1].count
		if outgrown || !growing && g != fitted {
			g = refined(p, g, l)
			fitted, growing, stalled = g, true, [2][2]bool{}
		}
	}
	if square := math.Abs(math.Log(g[0].pitch/g[1].pitch)) < 0.1; !square {
		return grid{}
	}
	return g
}
