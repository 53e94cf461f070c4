package lattice

import (
	"image"
	"math"
	"slices"

	"minesweeper/internal/intake/raster"
)

// Shares of a cell.
const (
	overhang  = 0.15 // that may lie outside the picture
	lineReach = 0.16 // from a border, within which its edges lie
)

// probes is the most cells of a row that are looked at.
const probes = 24

// sameGround is the most by which two cells differ in colour and pass for alike.
const sameGround = 7

// side is one end of an axis.
type side struct {
	axis int
	far  bool
}

func sides() [4]side { return [...]side{{0, false}, {1, false}, {0, true}, {1, true}} }

// row gives the index of a row or column, counted outward from the grid's last on this side.
func (s side) row(g Grid, out int) int {
	if s.far {
		return g[s.axis].Count - 1 + out
	}
	return -out
}

func (s side) moved(g Grid, by int) Grid {
	if r := g[s.axis]; s.far {
		g[s.axis] = r.between(0, r.Count+by)
	} else {
		g[s.axis] = r.between(-by, r.Count)
	}
	return g
}

// cells gives some cells of a row or column, evenly spread.
func (s side) cells(g Grid, out int) []raster.Box {
	across := g[1-s.axis]
	cells := make([]raster.Box, min(across.Count, probes))
	for i := range cells {
		cells[i][s.axis] = g[s.axis].Cell(s.row(g, out))
		cells[i][1-s.axis] = across.Cell(i * (across.Count - 1) / max(len(cells)-1, 1))
	}
	return cells
}

// room gives the cells, whole or not, between a side of the grid and the picture's edge.
func (g *gauge) room(grid Grid, s side) float64 {
	r := grid[s.axis]
	if s.far {
		return (float64(g.Size[s.axis])*g.Reduction - r.Span().End()) / r.Pitch
	}
	return r.From / r.Pitch
}

// grower makes one grid as large as the picture bears out.
type grower struct {
	*gauge
	Grid
	grounds []raster.Colour // of the grid's cells that no line parts from their neighbours
}

func grownFrom(picture raster.Raster, s seed) (Grid, bool) {
	const count = 5
	g := grower{gauge: newGauge(picture, s.pitch[0])}
	for axis := range g.Grid {
		g.Grid[axis] = Ruler{From: s.at[axis] - count*s.pitch[axis]/2, Pitch: s.pitch[axis], Count: count}
	}
	if !g.fit(s.slack) {
		return Grid{}, false
	}
	// The cells round the seed may reach over the frame, so it begins again from the middle ones.
	for _, side := range sides() {
		g.Grid = side.moved(g.Grid, -1)
	}
	g.trim()
	for fittedAt, round := count, 0; min(g.Grid[0].Count, g.Grid[1].Count) > 0 && g.widen(); round++ {
		if longest := max(g.Grid[0].Count, g.Grid[1].Count); 2*longest >= 3*fittedAt {
			if !g.fit(g.Grid[0].Pitch / float64(5*fittedAt)) {
				return Grid{}, false
			}
			fittedAt = longest
		} else if round%2 == 0 && longest < 40 {
			g.Grid = g.bent(g.Grid)
		}
	}
	g.dropMargins()
	shortest := min(g.Grid[0].Count, g.Grid[1].Count)
	if shortest < FewestCells || !g.fit(g.Grid[0].Pitch/float64(5*shortest)) {
		return Grid{}, false
	}
	g.trim()
	return g.Grid, min(g.Grid[0].Count, g.Grid[1].Count) >= FewestCells && g.Grid[0].Pitch > LeastPitch-0.5
}

func (g *grower) fit(slack float64) bool {
	g.Grid = g.bent(g.Grid)
	for _, axis := range [...]int{1, 0} {
		if g.Grid[axis].Knee > 0 {
			continue
		}
		r, found := g.fitted(g.Grid, axis, slack)
		if !found {
			return false
		}
		g.Grid[axis] = r
	}
	return true
}

// trim drops outer rows that are part of a frame, or outside the picture.
func (g *grower) trim() {
	for _, s := range sides() {
		for g.cells() > 0 && (g.room(g.Grid, s) < -overhang || g.survey(s, 0).isFrame()) {
			g.Grid = s.moved(g.Grid, -1)
		}
	}
}

// widen adds what rows it can on each side, and reports whether there were any.
func (g *grower) widen() (grew bool) {
	for _, s := range sides() {
		g.noteGrounds(s)
		if rows := g.rowsBeyond(s); rows > 0 {
			g.Grid, grew = s.moved(g.Grid, rows), true
		}
	}
	return grew
}

// rowsBeyond gives the rows up to the next that is surely cells. In a look with no lines, those
// between may be plain ground, which is taken for cells only if it ends where a cell would.
func (g *grower) rowsBeyond(s side) int {
	for out := 1; float64(out) <= g.room(g.Grid, s)+overhang; out++ {
		switch row := g.survey(s, out); {
		case row.isFrame():
			return 0
		case 2*row.lined >= row.all:
			return out
		case 5*(row.lined+row.plain) < 4*row.all:
			return 0
		case row.inked > 0 && out == 1, 5*(row.inked+row.closed) >= 2*row.all:
			return out
		}
	}
	return 0
}

// tally counts the cells of a row by what they show.
type tally struct {
	all     int
	crossed int // by a line along the row
	lined   int // parted by a line from a neighbour in the row
	plain   int // not so, but of a ground that the grid has
	inked   int // of those, with a glyph
	closed  int // with an edge on their outer side
}

func (t tally) isFrame() bool { return 2*t.crossed > t.all }

func (g *grower) survey(s side, out int) (t tally) {
	for _, cell := range s.cells(g.Grid, out) {
		t.all++
		if g.isClosed(s, cell) {
			t.closed++
		}
		switch {
		case g.isCrossed(cell, s.axis):
			t.crossed++
		case g.isLined(cell, 1-s.axis):
			t.lined++
		case g.knowsGround(g.ground(cell)):
			t.plain++
			if g.isInked(cell) {
				t.inked++
			}
		}
	}
	return t
}

// isClosed reports whether a cell has an edge on one side.
func (g *gauge) isClosed(s side, cell raster.Box) bool {
	at := 0.0
	if s.far {
		at = 1
	}
	return g.strongest(s.axis, cell[s.axis].Part(at-lineReach, at+lineReach), cell[1-s.axis].Part(0.15, 0.85), 0.85) >= 3
}

func (g *gauge) isLined(cell raster.Box, axis int) bool { return g.lineStrength(cell, axis) > 0 }

// lineStrength gives that of the line on a cell's borders across an axis, or 0 if none stands out from the noise.
func (g *gauge) lineStrength(cell raster.Box, axis int) int {
	const share = 0.8
	along, stretch := cell[axis], cell[1-axis].Part(0.15, 0.85)
	var inside [5]int
	for i := range inside {
		at := along.Part(0.22+0.14*float64(i), 1).From
		inside[i] = g.strength(axis, int(math.Round(at/g.Reduction)), stretch, share)
	}
	slices.Sort(inside[:])
	line := max(
		g.strongest(axis, along.Part(-lineReach, lineReach), stretch, share),
		g.strongest(axis, along.Part(1-lineReach, 1+lineReach), stretch, share))
	if line <= inside[1]+min(inside[1], 1) {
		return 0
	}
	return line
}

// inner gives some of the cells that are not in the outer rows.
func (g *grower) inner() (cells []raster.Box) {
	inner := g.Grid
	for _, s := range sides() {
		inner = s.moved(inner, -1)
	}
	rows := min(inner[1].Count, probes/2)
	for i := 0; i < rows && inner[0].Count > 0; i++ {
		cells = append(cells, side{axis: 1}.cells(inner, -i*(inner[1].Count-1)/max(rows-1, 1))...)
	}
	return cells
}

// leastLine gives the strength that the lines of nearly all inner cells have. It is 0 for a look with no lines.
func (g *grower) leastLine() int {
	strengths := []int{7}
	for _, cell := range g.inner() {
		strengths = append(strengths, min(g.lineStrength(cell, 0), g.lineStrength(cell, 1)))
	}
	slices.Sort(strengths)
	return strengths[len(strengths)/6]
}

// dropMargins drops outer rows that lack the lines of the inner ones. A row of empty cells may have
// fainter lines than the rest, but then the numbers beside it have its ground.
func (g *grower) dropMargins() {
	least, inner := g.leastLine(), g.inner()
	for _, s := range sides() {
		for least > 0 && g.Grid[s.axis].Count >= FewestCells {
			cells, good := s.cells(g.Grid, 0), 0
			for _, cell := range cells {
				line, ground := g.lineStrength(cell, 1-s.axis), g.ground(cell)
				isAlike := func(other raster.Box) bool {
					return g.ground(other).Distance(ground) < sameGround && g.lineStrength(other, 1-s.axis) <= line+1
				}
				if line >= max(least-1, 1) || line > 0 && slices.ContainsFunc(inner, isAlike) {
					good++
				}
			}
			if 2*good >= len(cells) {
				break
			}
			g.Grid = s.moved(g.Grid, -1)
		}
	}
}

// ground gives the colour beside a cell's glyph.
func (g *gauge) ground(cell raster.Box) raster.Colour {
	rows := cell[1].Part(0.3, 0.7)
	left, right := g.Mean(raster.Box{cell[0].Part(0.14, 0.22), rows}), g.Mean(raster.Box{cell[0].Part(0.78, 0.86), rows})
	return left.Plus(right.Minus(left), 0.5)
}

// isInked reports whether a cell has something in its middle, and nothing in its corners.
func (g *gauge) isInked(cell raster.Box) bool {
	const side = 8
	var samples [side * side]raster.Colour
	g.Sample(raster.Box{cell[0].Part(0.1, 0.9), cell[1].Part(0.1, 0.9)}, side, samples[:])
	ground := g.ground(cell)
	var middle, rim float32
	for i, c := range samples {
		switch at := image.Pt(i%side, i/side); {
		case at.In(image.Rect(2, 2, side-2, side-2)):
			middle = max(middle, c.Distance(ground))
		case at.X == 0 || at.X == side-1:
			rim = max(rim, c.Distance(ground))
		}
	}
	return middle > 10+3*rim
}

func (g *grower) knowsGround(ground raster.Colour) bool {
	return slices.ContainsFunc(g.grounds, func(known raster.Colour) bool { return known.Distance(ground) < sameGround })
}

func (g *grower) noteGrounds(s side) {
	for _, cell := range s.cells(g.Grid, 0) {
		if ground := g.ground(cell); !g.knowsGround(ground) && !g.isLined(cell, 1-s.axis) {
			g.grounds = append(g.grounds, ground)
		}
	}
}
