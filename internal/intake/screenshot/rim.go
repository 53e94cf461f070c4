package screenshot

import (
	"image"
	"math"

	"minesweeper/internal/skin"
	"minesweeper/internal/skin/art"
	"minesweeper/minefield"
)

// rim is the lightness of a cell's two first and two last samples along an axis. Glyphs leave them
// alone, so it shows the bevel of a covered cell or the line of an open one.
type rim struct {
	level    float64
	relief   [4]float64 // about that level
	strength float64
}

func rimDepths() [4]float64 { return [...]float64{0, 1, side - 2, side - 1} }

// A rim is averaged over these samples of the other axis, which keeps it clear of the corners.
const rimFrom, rimTo = 3, side - 3

func newRim(light [4]float64) rim {
	r := rim{level: (light[0] + light[1] + light[2] + light[3]) / 4}
	for i, l := range light {
		r.relief[i] = l - r.level
		r.strength += r.relief[i] * r.relief[i]
	}
	r.strength = math.Sqrt(r.strength)
	return r
}

func (p *picture) rim(cell [2]span, axis int) rim {
	var light [4]float64
	box := cell
	box[1-axis] = cell[1-axis].part(rimFrom, rimTo)
	for i, depth := range rimDepths() {
		box[axis] = cell[axis].part(depth, depth+1)
		light[i] = p.light(box)
	}
	return newRim(light)
}

// likeness is 1 for a rim that is like the model, and 0 or less for one that is nothing like it.
func (r rim) likeness(model rim) float64 {
	const levelSlack, faintest, boldest = 26, 0.2, 3
	ratio, offLevel := r.strength/model.strength, math.Abs(r.level-model.level)/levelSlack
	if offLevel > 1 || ratio < faintest || ratio > boldest {
		return 0
	}
	var dot float64
	for i := range r.relief {
		dot += r.relief[i] * model.relief[i]
	}
	return dot / (r.strength * model.strength) * min(0.6+0.4*ratio, 1.15-0.15*ratio) * (1 - 0.2*offLevel)
}

// distance is the root mean square of two rims' difference. Programs differ a little in their greys.
func (r rim) distance(model rim) float64 {
	level := max(math.Abs(r.level-model.level)-8, 0)
	sum := 4 * level * level
	for i := range r.relief {
		sum += (r.relief[i] - model.relief[i]) * (r.relief[i] - model.relief[i])
	}
	return math.Sqrt(sum / 4)
}

// ground is what lies under a glyph.
type ground uint8

const (
	covered ground = iota
	open
	hit
	grounds
)

// look is a skin, with the rims that its grounds may have in a picture.
type look struct {
	*skin.Skin
	rims     [grounds][]rim
	surfaces [grounds]colour
	models   map[int][]model // by pitch
}

func loadLooks() (looks []*look) {
	for _, name := range skin.Names() {
		s, err := skin.Load(name)
		if err != nil {
			panic(err) // the skins are embedded
		}
		l := &look{Skin: s, models: map[int][]model{}}
		var smallest art.Set // whose bevels are thinner
		smallest.Use(s, leastPitch, false)
		for g, cell := range [grounds]minefield.Cell{covered: minefield.Covered, open: 0, hit: minefield.HitMine} {
			src := skin.Cell(cell, false)
			l.surfaces[g] = colourAt(s.Sheet, src.Min.X+rimFrom, src.Min.Y+2)
			l.rims[g] = rimsOf(s.Sheet, src, ground(g))
			if ground(g) == covered {
				sprite := smallest.Sprite(src)
				l.rims[g] = append(l.rims[g], rimsOf(sprite, sprite.Rect, covered)[1:]...)
			}
		}
		looks = append(looks, l)
	}
	return looks
}

// rimsOf gives the rim of a sprite as it is, and as a smaller picture blurs it. Some
// programs share an open cell's line between both its sides.
func rimsOf(sheet *image.RGBA, src image.Rectangle, g ground) (rims []rim) {
	var row [side]float64
	across, down := span{float64(src.Min.X), float64(src.Dx())}, span{float64(src.Min.Y), float64(src.Dy())}
	for x := range row {
		row[x] = meanColour(sheet, [2]span{across.part(float64(x), float64(x+1)), down.part(rimFrom, rimFrom+1)}).light()
	}
	spills := [][2]float64{{0, 0}, {0.2, 0.2}, {0, 0.5}}
	if g == covered {
		spills[2] = [2]float64{0.33, 0.33}
	}
	for _, spill := range spills {
		var light [4]float64
		for i, depth := range rimDepths() {
			x := int(depth)
			light[i] = row[x]*(1-spill[0]-spill[1]) + row[(x+side-1)%side]*spill[0] + row[(x+1)%side]*spill[1]
		}
		rims = append(rims, newRim(light))
	}
	return rims
}

// likeness gives how like a covered or an open cell of the look some rims of one cell are.
func (l *look) likeness(rims ...rim) (best float64) {
	for _, models := range l.rims[:hit] {
		worst := 1.0
		for _, r := range rims {
			var nearest float64
			for _, model := range models {
				nearest = max(nearest, r.likeness(model))
			}
			worst = min(worst, nearest)
		}
		best = max(best, worst)
	}
	return best
}
