package grid

import (
	"image"
	"slices"
	"testing"
)

func TestEveryCellHasItsIndexAndItsNeighbours(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1, 4}, {5, 1}, {4, 3}} {
		all := slices.Collect(All(size))
		for i, p := range all {
			isFar := func(q image.Point) bool { return max(q.X-p.X, p.X-q.X, q.Y-p.Y, p.Y-q.Y) > 1 }
			if got, want := slices.Collect(Around(size, p)), slices.DeleteFunc(slices.Clone(all), isFar); !slices.Equal(got, want) {
				t.Errorf("around %v on %v: %v, want %v", p, size, got, want)
			}
			if Index(size, p) != i || Point(size, i) != p || !Holds(size, p) || Holds(size, p.Add(size)) {
				t.Errorf("cell %d of %v is not %v", i, size, p)
			}
		}
	}
}
