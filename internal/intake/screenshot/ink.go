package screenshot

import "math"

// A glyph lies within these samples of a cell.
const (
	inkFrom = 3
	inkSide = side - 2*inkFrom
)

// shape is the lightness of a glyph, with a mean of 0 and a length of 1.
type shape [inkSide * inkSide]float32

// ink is how a cell differs from its bare surface. The mean colour keeps its direction under blur
// and in any font, and the shape tells apart what has one colour.
type ink struct {
	mean     colour
	strength float64
}

func inkOf(p *patch, surface colour) (k ink) {
	for y := inkFrom; y < inkFrom+inkSide; y++ {
		for x := inkFrom; x < inkFrom+inkSide; x++ {
			d := p[y][x].minus(surface)
			k.mean = k.mean.plus(d, 1.0/(inkSide*inkSide))
			// JPEG smears colour over from the next cell, and lightness far less. Bevels blur in.
			if inner := min(x, y) > inkFrom && max(x, y) < inkFrom+inkSide-1; inner {
				k.strength += (math.Abs(d.light()) + (math.Abs(d[0])+math.Abs(d[1])+math.Abs(d[2]))/7) / ((inkSide - 2) * (inkSide - 2))
			}
		}
	}
	return k
}

// shapeOf gives a cell's shape as seen from some samples to the right and down.
func shapeOf(p *patch, right, down int) (s shape) {
	var mean, length float32
	for i := range s {
		s[i] = float32(p[inkFrom+down+i/inkSide][inkFrom+right+i%inkSide].light())
		mean += s[i] / float32(len(s))
	}
	for i := range s {
		s[i] -= mean
		length += s[i] * s[i]
	}
	scale := float32(1 / math.Sqrt(float64(length)+1))
	for i := range s {
		s[i] *= scale
	}
	return s
}

func (s *shape) likeness(other *shape) (sum float32) {
	for i := range s {
		sum += s[i] * other[i]
	}
	return sum
}

// cost is near 0 for ink like the model's, and 1 for a difference that programs often have.
func (k ink) cost(model ink) float64 {
	const usualAngle, usualRatio, noise = 0.16, 0.55, 3 // radians; a logarithm; levels
	cosine := k.mean.dot(model.mean) / max(k.mean.length()*model.mean.length(), 1e-9)
	angle := math.Acos(min(max(cosine, -1), 1)) / (usualAngle + noise/(model.mean.length()+noise))
	ratio := math.Log((k.strength+1)/(model.strength+1)) / usualRatio
	return angle*angle + ratio*ratio
}
