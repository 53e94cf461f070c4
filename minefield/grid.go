package minefield

import (
	"image"
	"iter"
)

// grid is a board's size, with the arithmetic between places and slice indexes.
type grid image.Point

func (g grid) cells() int              { return g.X * g.Y }
func (g grid) index(p image.Point) int { return p.Y*g.X + p.X }
func (g grid) point(i int) image.Point { return image.Pt(i%g.X, i/g.X) }

func (g grid) holds(p image.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < g.X && p.Y < g.Y
}

// block yields, in rising order, the indexes of p and the cells that touch it.
func (g grid) block(p image.Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		for y := max(p.Y-1, 0); y < min(p.Y+2, g.Y); y++ {
			for x := max(p.X-1, 0); x < min(p.X+2, g.X); x++ {
				if !yield(y*g.X + x) {
					return
				}
			}
		}
	}
}
