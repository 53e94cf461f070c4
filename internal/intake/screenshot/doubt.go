package screenshot

import (
	"image"
	"slices"

	cells "minesweeper/internal/sys/grid"

	"minesweeper/minefield"
)

const (
	// clearLead is the least by which a sprite must beat one with another meaning.
	clearLead = 0.2
	// oddCost is how much worse than its kind a cell may match: in one picture they are all alike.
	oddCost = 2
)

func (r *reader) readAll(g grid) Reading {
	view := minefield.View{Size: g.size(), Cells: make([]minefield.Cell, g.cells())}
	verdicts := make([]verdict, g.cells())
	var costs [minefield.WrongFlag + 1][]float64
	for i := range verdicts {
		at := cells.Point(view.Size, i)
		v := r.read(g.cell(at.X, at.Y))
		verdicts[i], view.Cells[i], costs[v.cell] = v, meaning(v.cell), append(costs[v.cell], v.cost)
	}
	for _, kind := range costs {
		slices.Sort(kind)
	}
	reading, sure := Reading{View: view}, r.surelyWhole(g)
	for i, v := range verdicts {
		at, usual := cells.Point(view.Size, i), costs[v.cell][len(costs[v.cell])/2]
		unlike, narrow := v.cost > min(wildCost, usual+oddCost), v.runnerUp-v.cost < clearLead*(1+v.cost/2)
		if unlike || narrow || !at.In(sure) || lacksRoom(view, at) {
			reading.Doubtful = append(reading.Doubtful, at)
		}
	}
	return reading
}

// surelyWhole gives the cells of a grid, less the row or column on any side where the board seems
// to go on, as under a menu.
func (r *reader) surelyWhole(g grid) image.Rectangle {
	goesOn := func(axis, index int) int {
		if share(r.picture, g, axis, index, func(cell [2]span) bool { return r.look.rimsFit(r.picture, cell) }) > rowShare/2 {
			return 1
		}
		return 0
	}
	size := g.size()
	return image.Rect(goesOn(0, -1), goesOn(1, -1), size.X-goesOn(0, size.X), size.Y-goesOn(1, size.Y))
}

// lacksRoom reports whether a number has fewer unopened neighbours than it says.
func lacksRoom(view minefield.View, at image.Point) bool {
	if !view.At(at).IsOpen() {
		return false
	}
	room := 0
	for p := range cells.Around(view.Size, at) {
		if !view.At(p).IsOpen() {
			room++
		}
	}
	return room < int(view.At(at))
}
