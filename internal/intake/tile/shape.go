package tile

import "math"

// The stretched glyph, in samples, and the zones in which its edges are counted.
const (
	shapeWide, shapeHigh = 20, 24
	zonesWide, zonesHigh = 4, 5
	directions           = 8
	narrowest            = 0.55 // of its height; a 1 is not stretched further
)

// Shape is which way a glyph's edges face in each of its parts. Font, weight and size change that little.
type Shape [zonesWide * zonesHigh * directions]float32

// Likeness is 1 for the same shape. One digit in two fonts has about 0.9.
func (s *Shape) Likeness(other *Shape) (sum float32) {
	for i, share := range s {
		sum += share * other[i]
	}
	return sum
}

// MeanShape gives the shape that some are noisy copies of.
func MeanShape(shapes []*Shape) *Shape {
	var mean Shape
	for _, s := range shapes {
		for i, share := range s {
			mean[i] += share
		}
	}
	length := float32(math.Sqrt(float64(mean.Likeness(&mean))))
	for i := range mean {
		mean[i] /= max(length, 1e-6)
	}
	return &mean
}

// extent gives where all but specks of the ink lie along an axis.
func (p *plane) extent(axis int) (from, to float64) {
	var sums [Side]float64
	var total float64
	for i, ink := range p {
		sums[[2]int{i % Side, i / Side}[axis]] += float64(ink)
		total += float64(ink)
	}
	reach := func(share float64) float64 {
		left := share * total
		for i, sum := range sums {
			if left < sum {
				return float64(i) - 0.5 + left/sum
			}
			left -= sum
		}
		return Side
	}
	return reach(0.015), reach(0.985)
}

func (p *plane) shape() *Shape {
	const margin = 1.3
	left, right := p.extent(0)
	top, bottom := p.extent(1)
	high := margin * max(bottom-top, (right-left)/2)
	wide := max(margin*(right-left), narrowest*high)
	var stretched [shapeHigh][shapeWide]float32
	for y := range stretched {
		for x := range stretched[y] {
			stretched[y][x] = p.at((left+right)/2+wide*((float64(x)+0.5)/shapeWide-0.5), (top+bottom)/2+high*((float64(y)+0.5)/shapeHigh-0.5))
		}
	}
	var s Shape
	for y := 1; y < shapeHigh-1; y++ {
		for x := 1; x < shapeWide-1; x++ {
			above, row, below := &stretched[y-1], &stretched[y], &stretched[y+1]
			across := above[x+1] + 2*row[x+1] + below[x+1] - above[x-1] - 2*row[x-1] - below[x-1]
			down := below[x-1] + 2*below[x] + below[x+1] - above[x-1] - 2*above[x] - above[x+1]
			if across != 0 || down != 0 {
				s.addEdge(float64(x-1)/(shapeWide-3), float64(y-1)/(shapeHigh-3), float64(across), float64(down))
			}
		}
	}
	var total float32
	for _, share := range s {
		total += share
	}
	for i := range s {
		s[i] = float32(math.Sqrt(float64(s[i] / max(total, 1e-6))))
	}
	return &s
}

// addEdge shares an edge out among the nearest zones and directions. Its place is from 0 to 1.
func (s *Shape) addEdge(x, y, across, down float64) {
	between := func(at float64) (first int, shares [2]float64) {
		whole := math.Floor(at)
		return int(whole), [2]float64{1 - (at - whole), at - whole}
	}
	column, columns := between(x*zonesWide - 0.5)
	row, rows := between(y*zonesHigh - 0.5)
	way, ways := between((math.Atan2(down, across)/(2*math.Pi) + 1) * directions)
	strength := math.Hypot(across, down)
	for i := range 8 {
		c, r, w := i&1, i>>1&1, i>>2
		zone := min(max(row+r, 0), zonesHigh-1)*zonesWide + min(max(column+c, 0), zonesWide-1)
		s[zone*directions+(way+w)%directions] += float32(strength * columns[c] * rows[r] * ways[w])
	}
}
