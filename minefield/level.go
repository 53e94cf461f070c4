// Package minefield holds the rules of Minesweeper as a state machine. It has no graphics, no
// clock and no randomness of its own: the caller passes in time and a random source.
//
// A cell's place is an [image.Point] of column and row, from 0 at the top left. Slices of cells
// run row by row.
package minefield

import (
	"fmt"
	"image"
)

// MaxSide is the most columns or rows that a board may have.
const MaxSide = 1000

// Level is a board's size and its number of mines.
type Level struct {
	Size  image.Point
	Mines int
}

// String gives the level as WxH/MINES.
func (l Level) String() string {
	return fmt.Sprintf("%dx%d/%d", l.Size.X, l.Size.Y, l.Mines)
}

// Check returns a [*RangeError] unless the level can be dealt.
func (l Level) Check() error {
	if err := CheckSize(l.Size); err != nil {
		return err
	}
	cells := l.Size.X * l.Size.Y
	if err := checkRange("cells", cells, 2, MaxSide*MaxSide); err != nil {
		return err
	}
	return checkRange("mines", l.Mines, 1, cells-1)
}

// CheckSize returns a [*RangeError] unless both sides are from 1 to [MaxSide].
func CheckSize(size image.Point) error {
	if err := checkRange("width", size.X, 1, MaxSide); err != nil {
		return err
	}
	return checkRange("height", size.Y, 1, MaxSide)
}

// RangeError reports a part of a level that is out of range.
type RangeError struct {
	Part            string // "width", "height", "cells" or "mines"
	Value, Min, Max int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s must be from %d to %d, not %d", e.Part, e.Min, e.Max, e.Value)
}

func checkRange(part string, value, low, high int) error {
	if value < low || value > high {
		return &RangeError{Part: part, Value: value, Min: low, Max: high}
	}
	return nil
}
