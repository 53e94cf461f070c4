package grid

import (
	"image"
	"slices"
)

// Sides is a set of a board's sides.
type Sides uint8

// The sides.
const (
	Left Sides = 1 << iota
	Top
	Right
	Bottom
	AllSides = Left | Top | Right | Bottom
)

// Widened gives a board's cells with one more row or column on each of the sides.
func (s Sides) Widened(size image.Point) image.Rectangle {
	has := func(side Sides) int { return min(int(s&side), 1) }
	return image.Rect(-has(Left), -has(Top), size.X+has(Right), size.Y+has(Bottom))
}

var sideNames = [...]string{"left", "top", "right", "bottom"}

// Names lists the sides, clockwise from the left.
func (s Sides) Names() (names []string) {
	for i, name := range sideNames {
		if s&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// SidesNamed undoes [Sides.Names], and passes over other words.
func SidesNamed(names []string) (s Sides) {
	for i, name := range sideNames {
		if slices.Contains(names, name) {
			s |= 1 << i
		}
	}
	return s
}
