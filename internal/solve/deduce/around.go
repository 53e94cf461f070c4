package deduce

import "math/bits"

// Around is a set of a cell's neighbours, one bit for each direction in reading order. Directions
// d and 7-d are opposite.
type Around uint8

// Everywhere is all eight directions.
const Everywhere Around = 0xff

// Len counts the neighbours in the set.
func (a Around) Len() int { return bits.OnesCount8(uint8(a)) }

// First gives the first direction in a set that is not empty.
func (a Around) First() int { return bits.TrailingZeros8(uint8(a)) & 7 }

// Grid draws the set in a grid of 8 by 8 bits, so that a shift lines it up with a nearby cell's.
func (a Around) Grid() uint64 {
	g := uint64(a)
	return g&7 | g&8<<5 | g&16<<6 | g>>5<<16
}
