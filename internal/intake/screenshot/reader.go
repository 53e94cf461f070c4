package screenshot

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/draw"

	"minesweeper/internal/skin"
	"minesweeper/internal/skin/art"
	"minesweeper/minefield"
)

// Costs add up the ways in which a cell differs from a sprite.
const (
	sureCost    = 3.5
	wildCost    = 6.5 // past this the cell is like no sprite
	bareInk     = 11  // the strength that noise has on a bare cell, at a cost of 1
	shapeWeight = 5
	// largePitch stands for every size at which outlines are no longer bent to whole pixels.
	largePitch = 48
	leastPitch = 12
)

// model is one way that a cell may look.
type model struct {
	cell   minefield.Cell
	ground ground
	bare   bool
	ink    ink
	shapes []shape // from each side, as the grid is only known to a sample
}

// reader reads cells of one look and size.
type reader struct {
	*picture
	look     *look
	surfaces [grounds]colour // as this picture has them
	models   []model
}

// verdict is the sprite that a cell is most like.
type verdict struct {
	cell     minefield.Cell
	cost     float64
	runnerUp float64 // the least cost of a cell that would mean something else
}

func newReader(p *picture, g grid, l *look) *reader {
	r := &reader{picture: p, look: l, surfaces: l.surfaces}
	r.measureSurfaces(g)
	r.models = l.modelsFor(min(int(math.Round(g[0].pitch)), largePitch))
	return r
}

// modelsFor gives the sprites as they look at a pitch: drawn at it, or resampled from others.
func (l *look) modelsFor(pitch int) []model {
	if known := l.models[pitch]; known != nil {
		return known
	}
	models := []model{{cell: minefield.Covered, ground: covered, bare: true}, {cell: 0, ground: open, bare: true}}
	for _, drawnAt := range slices.Compact([]int{side, max(pitch, leastPitch), largePitch}) {
		var set art.Set
		set.Use(l.Skin, drawnAt, false)
		add := func(cell minefield.Cell, src image.Rectangle) {
			models = append(models, newModel(cell, l.surfaces[groundOf(cell)], shrunk(set.Sprite(src), pitch)))
		}
		add(0, skin.Zero())
		for cell := minefield.Cell(1); cell <= minefield.WrongFlag; cell++ {
			if cell != minefield.Covered {
				add(cell, skin.Cell(cell, false))
			}
		}
	}
	l.models[pitch] = models
	return models
}

func groundOf(c minefield.Cell) ground {
	switch c {
	case minefield.Covered, minefield.Flagged, minefield.Questioned:
		return covered
	case minefield.HitMine:
		return hit
	default:
		return open
	}
}

func shrunk(sprite *image.RGBA, pitch int) *image.RGBA {
	if pitch >= sprite.Rect.Dx() {
		return sprite
	}
	small := image.NewRGBA(image.Rect(0, 0, pitch, pitch))
	draw.BiLinear.Scale(small, small.Rect, sprite, sprite.Rect, draw.Src, nil)
	return small
}

func newModel(cell minefield.Cell, surface colour, sprite *image.RGBA) model {
	whole := span{0, float64(sprite.Rect.Dx())}
	m := model{cell: cell, ground: groundOf(cell), ink: inkOf(patchOf(sprite, [2]span{whole, whole}), surface)}
	for _, down := range [...]float64{0, 0.5} {
		for _, right := range [...]float64{0, 0.5} {
			p := patchOf(sprite, [2]span{whole.part(right, side+right), whole.part(down, side+down)})
			for _, by := range [...]image.Point{{0, 0}, {-1, 0}, {0, -1}, {-1, -1}} {
				m.shapes = append(m.shapes, shapeOf(p, by.X, by.Y))
			}
		}
	}
	return m
}

// measureSurfaces takes the median of the samples that are near each of the look's surfaces.
func (r *reader) measureSurfaces(g grid) {
	const near = 30
	var seen [hit][3][]float64
	g.sample(probes, func(cell [2]span) {
		under := r.groundOf(cell)
		for _, at := range [...][2]float64{{3, 3}, {12, 3}, {3, 12}, {12, 12}, {7.5, 7.5}} {
			c := meanColour(r.RGBA, [2]span{cell[0].part(at[0], at[0]+1), cell[1].part(at[1], at[1]+1)})
			for i := range c {
				if c.minus(r.look.surfaces[under]).length() < near {
					seen[under][i] = append(seen[under][i], c[i])
				}
			}
		}
	})
	for under, channels := range seen {
		for i, values := range channels {
			slices.Sort(values)
			if len(values) > 0 {
				r.surfaces[under][i] = values[len(values)/2]
			}
		}
	}
}

func (r *reader) groundOf(cell [2]span) ground {
	if costs := r.rimCosts(cell); costs[open] < costs[covered] {
		return open
	}
	return covered
}

// rimCosts gives a cost of about 6 to a covered cell that is taken for an open one.
func (r *reader) rimCosts(cell [2]span) (costs [grounds]float64) {
	apart := r.look.rims[covered][1].distance(r.look.rims[open][1])
	for axis := range cell {
		seen := r.rim(cell, axis)
		for g, models := range r.look.rims {
			nearest := math.Inf(1)
			for _, m := range models {
				nearest = min(nearest, seen.distance(m)/apart)
			}
			costs[g] += 3 * min(nearest*nearest, 1)
		}
	}
	return costs
}

func (r *reader) read(cell [2]span) verdict {
	p, rims := patchOf(r.RGBA, cell), r.rimCosts(cell)
	seen := shapeOf(p, 0, 0)
	var inks [grounds]ink
	for g := range inks {
		inks[g] = inkOf(p, r.surfaces[g])
	}
	v := verdict{cost: math.Inf(1), runnerUp: math.Inf(1)}
	for i := range r.models {
		m := &r.models[i]
		cost := rims[m.ground]
		if m.cell >= minefield.Mine { // its glyph may reach into the rim
			cost /= 3
		}
		if cost > v.runnerUp {
			continue
		}
		if k := inks[m.ground]; m.bare {
			cost += k.strength * k.strength / (bareInk * bareInk)
		} else if cost += k.cost(m.ink); cost < min(v.runnerUp, v.cost+sureCost) {
			var likeness float32
			for j := range m.shapes {
				likeness = max(likeness, seen.likeness(&m.shapes[j]))
			}
			cost += shapeWeight * float64(1-likeness)
		}
		v.consider(m, cost)
	}
	return v
}

func (v *verdict) consider(m *model, cost float64) {
	differs := meaning(m.cell) != meaning(v.cell)
	switch {
	case cost < v.cost:
		if differs {
			v.runnerUp = v.cost
		}
		v.cell, v.cost = m.cell, cost
	case differs:
		v.runnerUp = min(v.runnerUp, cost)
	}
}

// meaning gives a cell as it was before any loss.
func meaning(c minefield.Cell) minefield.Cell {
	switch c {
	case minefield.Questioned, minefield.Mine, minefield.HitMine:
		return minefield.Covered
	case minefield.WrongFlag:
		return minefield.Flagged
	default:
		return c
	}
}

// looksLike gives the looks whose rims suit a grid. Several share theirs.
func looksLike(p *picture, g grid, looks []*look) []*look {
	_, top := fit(p, g, 0, looks...)
	return slices.DeleteFunc(slices.Clone(looks), func(l *look) bool {
		_, score := fit(p, g, 0, l)
		return score < 0.6*top
	})
}

// bestReader gives a reader for the look that explains the cells best.
func bestReader(p *picture, g grid, looks []*look) (best *reader) {
	least := math.Inf(1)
	for _, l := range looksLike(p, g, looks) {
		r, total := newReader(p, g, l), 0.0
		g.sample(3*probes, func(cell [2]span) { total += min(r.read(cell).cost, 2*wildCost) })
		if total < least {
			best, least = r, total
		}
	}
	return best
}
