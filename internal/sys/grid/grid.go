// Package grid is the arithmetic of a board whose cells are kept row by row.
package grid

import (
	"cmp"
	"image"
	"iter"
	"math"
)

// Index gives where a cell is kept.
func Index(size, p image.Point) int { return p.Y*size.X + p.X }

// Point undoes [Index].
func Point(size image.Point, i int) image.Point { return image.Pt(i%size.X, i/size.X) }

// Compare orders cells row by row.
func Compare(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// Holds reports whether a cell is on the board.
func Holds(size, p image.Point) bool { return p.X >= 0 && p.Y >= 0 && p.X < size.X && p.Y < size.Y }

// Distance gives how far apart two cells are in a straight line.
func Distance(a, b image.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

// One gives the rectangle of one cell.
func One(p image.Point) image.Rectangle { return image.Rectangle{Min: p, Max: image.Pt(p.X+1, p.Y+1)} }

// Block gives a cell of the board and those that touch it.
func Block(size, p image.Point) image.Rectangle {
	return image.Rectangle{
		Min: image.Point{X: max(p.X-1, 0), Y: max(p.Y-1, 0)},
		Max: image.Point{X: min(p.X+2, size.X), Y: min(p.Y+2, size.Y)},
	}
}

// Cells yields the cells of a rectangle, row by row.
func Cells(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Around yields the cells of a [Block].
func Around(size, p image.Point) iter.Seq[image.Point] { return Cells(Block(size, p)) }

// All yields every cell of a board.
func All(size image.Point) iter.Seq[image.Point] { return Cells(image.Rectangle{Max: size}) }

// Each gives a value for every cell of a board, row by row.
func Each[T any](size image.Point, value func(image.Point) T) []T {
	values := make([]T, 0, size.X*size.Y)
	for p := range All(size) {
		values = append(values, value(p))
	}
	return values
}
