package hint

import (
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/argument"
	"minesweeper/minefield"
)

// Page is one step of a hint: what to draw, and what to say.
type Page struct {
	Numbers []image.Point // the open cells that it reads
	Shared  []image.Point // the covered cells that its words are about
	Known   []image.Point // mines with no flag that it counts on

	Safe       []image.Point // cells to open
	Mines      []image.Point // mines that it finds
	WrongFlags []image.Point // flags to take off
	Guess      []image.Point // the cell to try, if nothing is proved

	// IfSafe and IfMines would follow from a supposition that is about to fail.
	IfSafe, IfMines []image.Point

	message locale.Message
	task    task
}

// Message gives what the page says, short of what to do.
func (p Page) Message() locale.Message { return p.message }

// Style is how a proof is worded.
type Style struct {
	NoFlags bool // mines are to be kept in mind
}

// Of makes a proof into a hint.
func Of(view minefield.View, proof pattern.Proof, style Style) Hint {
	w := writer{view: view, Style: style, board: argument.NewBoard(view)}
	glance := w.write(proof)
	h := Hint{Name: proof.Name, Pages: w.pages}
	if len(h.Pages) == 0 {
		return h
	}
	h.Page = h.Upto(len(h.Pages) - 1)
	h.Numbers, h.Shared, h.message, h.task = glance.Numbers, glance.Shared, glance.message, glance.task
	h.Known = without(slices.Concat(glance.Known, h.Known), h.Mines)
	if len(h.WrongFlags) > 0 {
		if h.Kind = WrongFlag; len(glance.WrongFlags) == 0 {
			h.message = locale.Then(h.message, locale.M("hint.wrong_flag", len(h.WrongFlags)))
		}
	}
	return h
}

// Upto gives a page with the findings of all those before it too.
func (h Hint) Upto(page int) Page {
	sum := h.Pages[page]
	sum.Safe, sum.Mines, sum.WrongFlags = nil, nil, nil
	for _, p := range h.Pages[:page+1] {
		sum.Safe, sum.Mines = append(sum.Safe, p.Safe...), append(sum.Mines, p.Mines...)
		sum.WrongFlags = append(sum.WrongFlags, p.WrongFlags...)
	}
	sum.Known = without(sum.Known, sum.Mines)
	return sum
}

// without lists each cell once, unless it is among the others.
func without(cells, others []image.Point) (rest []image.Point) {
	seen := make(map[image.Point]bool, len(others))
	for _, p := range others {
		seen[p] = true
	}
	for _, p := range cells {
		if !seen[p] {
			seen[p], rest = true, append(rest, p)
		}
	}
	return rest
}
