// Package lesson is the course for a beginner: what each lesson shows, and what it then asks for.
package lesson

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"

	"minesweeper/internal/locale"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

// Lesson shows its pages, and then sets its tasks.
type Lesson struct {
	ID    string // stored with the player's progress, so it never changes
	Pages []Page
	Tasks []Task
	// LeadsToPlay says that it ends by offering boards that need no guess.
	LeadsToPlay bool
}

// Title gives the lesson's name for a player.
func (l Lesson) Title() locale.Message { return locale.M("course." + l.ID) }

// Text gives what a page says, counted from 0.
func (l Lesson) Text(page int) locale.Message {
	return locale.M("course." + fmt.Sprint(l.ID, "_", page+1))
}

// Moral gives what is said when the last task is done.
func (l Lesson) Moral() locale.Message { return locale.M("course." + l.ID + "_end") }

// Page is a drawn board. The numbers, safe cells and mines of its position are marked.
type Page struct {
	drill.Position
	Shared   []image.Point // cells that the text speaks of together
	Ringed   bool          // a line goes round the cells that the numbers touch
	WithOdds bool
}

// Task is something to do on a fresh position.
type Task struct {
	Text   locale.Message
	Framed bool // the position's numbers are marked
	Flags  int  // the mines to flag, where the player is still to be told how
	// Find fails only with the context's error.
	Find func(context.Context, *rand.Rand) (drill.Position, error)
}

// drawn reads the top rows of a board: '*' is a mine, 'F' a flagged one, '#' a covered safe cell
// and '.' an open one. The rows below them are open.
func drawn(rows ...string) Page {
	sign := func(at image.Point) byte {
		if at.Y >= len(rows) {
			return '.'
		}
		return rows[at.Y][at.X]
	}
	looks := map[byte]minefield.Cell{'*': minefield.Covered, '#': minefield.Covered, 'F': minefield.Flagged, '.': 0}
	return Page{Position: drill.Lay(
		func(at image.Point) bool { return sign(at) == '*' || sign(at) == 'F' },
		func(at image.Point) minefield.Cell { return looks[sign(at)] })}
}

// marked gives the page with signs on it, drawn from a row down: 'n' is a number that the text
// reads, 'o' a shared cell, 's' a safe one and 'm' a mine.
func (p Page) marked(top int, rows ...string) Page {
	signed := func(sign byte) []image.Point {
		return drill.Where(func(at image.Point) bool {
			row := at.Y - top
			return row >= 0 && row < len(rows) && at.X < len(rows[row]) && rows[row][at.X] == sign
		})
	}
	p.Numbers, p.Shared, p.Safe, p.Mines = signed('n'), signed('o'), signed('s'), signed('m')
	return p
}

func (p Page) ringed() Page {
	p.Ringed = true
	return p
}

func (p Page) shown() Page {
	p.Shown = true
	return p
}

func (p Page) withOdds() Page {
	p.WithOdds = true
	return p
}
