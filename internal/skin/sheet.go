package skin

import (
	"image"

	"minesweeper/minefield"
)

// Sign is a sprite with transparency that is drawn over a cell.
type Sign int

// The signs. They differ in shape as well as in colour.
const (
	Cursor  Sign = iota // the keyboard's cell
	Start               // a board's start cell
	Safe                // a cell proved safe
	Danger              // a cell proved to hold a mine
	Guess               // the best guess
	Proof               // a frame round a number that is part of a proof
	Doubt               // a flag proved wrong
	Fatal               // a frame round the cell that a reviewed move opens
	Pointer             // a replay's arrow, whose tip is at (0, 0)
)

// Mood is a look of the face button.
type Mood int

// The moods.
const (
	Smile Mood = iota
	SmilePressed
	Tense
	Dead
	Cool
)

// The size of every sheet, and the top of each of its rows.
const (
	SheetWidth  = 144
	SheetHeight = 112

	numberRow  = 0
	coveredRow = 16
	signRow    = 32
	ledRow     = 48
	faceRow    = 72
	sunkRow    = 96
)

const cellSide = 16

// Cell gives the place on the sheet of an opaque 16×16 cell, with a mooncake for its mine if asked.
func Cell(c minefield.Cell, mooncakes bool) image.Rectangle {
	if c.IsOpen() {
		return square(int(c), numberRow)
	}
	column := int(c - minefield.Covered)
	if mooncakes && c >= minefield.Mine {
		column += 3
	}
	return square(column, coveredRow)
}

// Zero gives the place of an open cell that shows a 0, as some editions have it.
func Zero() image.Rectangle { return square(6, sunkRow) }

// Sunk gives the look of a cell under a held button. Only a cell that can open sinks; any other
// keeps its look.
func Sunk(c minefield.Cell) image.Rectangle {
	switch c {
	case minefield.Covered:
		return square(0, sunkRow)
	case minefield.Questioned:
		return square(1, sunkRow)
	default:
		return Cell(c, false)
	}
}

// Overlay gives the place of a 16×16 sign. Each of its pixels is opaque or wholly clear.
func Overlay(m Sign) image.Rectangle { return square(int(m), signRow) }

// LED gives the place of an opaque 13×23 digit, '0' to '9'. Any other rune gets the minus sign.
func LED(r rune) image.Rectangle {
	column := 10
	if r >= '0' && r <= '9' {
		column = int(r - '0')
	}
	return box(13*column, ledRow, 13, 23)
}

// Face gives the place of an opaque 24×24 button, without the outline around it.
func Face(m Mood) image.Rectangle { return box(24*int(m), faceRow, 24, 24) }

// SmallDigit gives the place of a 5×7 digit, 0 to 9, in white on a clear ground.
func SmallDigit(d int) image.Rectangle { return box(2*cellSide+6*d, sunkRow, 5, 7) }

func square(column, top int) image.Rectangle { return box(cellSide*column, top, cellSide, cellSide) }

func box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }
