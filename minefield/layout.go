package minefield

import (
	"image"
	"sync"

	"minesweeper/internal/sys/grid"
)

// mined stands in Layout.numbers for a cell that holds a mine.
const mined = 9

// Layout is where the mines lie. It never changes, so games and goroutines may share one.
type Layout struct {
	size    image.Point
	mines   int
	numbers []uint8

	measureOnce sync.Once
	measured    measured
}

// NewLayout makes a layout from one value a cell, true for a mine. It panics unless there are
// size.X*size.Y values.
func NewLayout(size image.Point, mine []bool) *Layout {
	l := &Layout{size: size, numbers: make([]uint8, len(mine))}
	if len(mine) != l.size.X*l.size.Y {
		panic("minefield: the cells do not fill the layout")
	}
	for i, isMine := range mine {
		if !isMine {
			continue
		}
		l.mines++
		for near := range grid.Around(l.size, grid.Point(l.size, i)) {
			n := grid.Index(l.size, near)
			if l.numbers[n] != mined {
				l.numbers[n]++
			}
		}
		l.numbers[i] = mined
	}
	return l
}

// Level gives the layout's size and number of mines.
func (l *Layout) Level() Level { return Level{Size: l.size, Mines: l.mines} }

// Mine reports whether p, which must be on the board, holds a mine.
func (l *Layout) Mine(p image.Point) bool { return l.numbers[grid.Index(l.size, p)] == mined }

// Cell gives what p shows when uncovered: its number, or [Mine].
func (l *Layout) Cell(p image.Point) Cell {
	if l.Mine(p) {
		return Mine
	}
	return Cell(l.numbers[grid.Index(l.size, p)])
}

// Rows draws the layout, '*' for a mine and '.' for a safe cell.
func (l *Layout) Rows() []string {
	rows := make([]string, l.size.Y)
	row := make([]byte, l.size.X)
	for y := range rows {
		for x := range row {
			row[x] = '.'
			if l.Mine(image.Pt(x, y)) {
				row[x] = '*'
			}
		}
		rows[y] = string(row)
	}
	return rows
}
