package board

import (
	"image"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/skin"
	"minesweeper/internal/solve"
	"minesweeper/minefield"
)

// Cells is what a player sees of a board. A position with no layout can be one too.
type Cells interface {
	Level() minefield.Level
	Cell(image.Point) minefield.Cell
	MinesLeft() int
	Changes() int // differs whenever a cell does
}

// Picture is all that the game area shows.
type Picture struct {
	Cells     Cells
	Subject   any // that a screen reader is told the changes of, if it is not just the cells
	Sunk      image.Rectangle
	Mood      skin.Mood
	Elapsed   time.Duration
	Hidden    bool // by a pause
	Mooncakes bool
	Zeros     bool // an open cell with no mine beside it shows a 0
	Flat      bool // covered cells have the open colour
	Wave      Wave
	Room      image.Point // in cells: the least board that the area is sized for, so that smaller ones can come and go

	Marks []Mark
	Odds  *solve.Odds
	Heat  map[image.Point]float64 // from 0 to 1

	Trail   Trail
	Divider int // the column that parts two boards, or 0

	// Pointer is a replay's pointer, in sixteenths of a cell.
	Pointer     image.Point
	ShowPointer bool
}

// Of gives the plain picture of a round. Its marks are appended to the given buffer.
func Of(r *play.Round, elapsed time.Duration, marks []Mark) Picture {
	p := Picture{
		Cells: r.Game, Sunk: r.Mouse.Sunk(r.Game), Elapsed: elapsed, Marks: marks,
		Mooncakes: r.Edition.Mooncakes, Zeros: r.Edition.Zeros,
	}
	switch state := r.Game.State(); {
	case state == minefield.Won:
		p.Mood = skin.Cool
	case state == minefield.Lost:
		p.Mood, p.Flat = skin.Dead, r.Edition.FlatAfterLoss
	case r.Mouse.Tense():
		p.Mood = skin.Tense
	}
	if start := r.Recording.Start; start != nil && r.Game.State() == minefield.Ready {
		p.Mark(Start, *start)
	}
	return p
}

// Mark marks cells.
func (p *Picture) Mark(kind Kind, cells ...image.Point) {
	for _, cell := range cells {
		p.Marks = append(p.Marks, Mark{Cell: cell, Kind: kind})
	}
}

// MarkArea marks a rectangle of cells, unless it is empty.
func (p *Picture) MarkArea(cells image.Rectangle) {
	if !cells.Empty() {
		p.Marks = append(p.Marks, Mark{Cell: cells.Min, Kind: Area, Reach: cells.Size().Sub(image.Pt(1, 1))})
	}
}

// counterDigits leaves room for the full count all game long, so the display does not shrink.
func (p Picture) counterDigits() int {
	return max(3, digits(p.Cells.Level().Mines), digits(p.Cells.MinesLeft()))
}

// digits counts the places of a number, its minus sign included.
func digits(n int) (count int) {
	if n < 0 {
		count++
	}
	for ; n != 0; n /= 10 {
		count++
	}
	return count
}
