package hint

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

// FindInPart is [Find] with no total of mines, and so with no guess: it gives only what is certain.
func FindInPart(ctx context.Context, part solve.Part, budget solve.Budget) (Hint, error) {
	odds, err := solve.Certain(ctx, part, budget)
	if err != nil {
		return Hint{}, err
	}
	view, corner := part.Widened()
	among := func(cells []image.Point, look minefield.Cell) (widened []image.Point) {
		for _, at := range cells {
			if part.At(at) == look {
				widened = append(widened, at.Add(corner))
			}
		}
		return widened
	}
	for _, goals := range [...][]image.Point{
		among(odds.Safe, minefield.Flagged), among(odds.Safe, minefield.Covered), among(odds.Mines, minefield.Covered),
	} {
		if len(goals) == 0 {
			continue
		}
		proof := pattern.Of(view, among(odds.Mines, minefield.Flagged)).Simplest(ctx, goals, view.Size.Div(2), budget)
		if odds.Exact = proof.Name.Proves(); !odds.Exact {
			break
		}
		h := Of(view, proof, Style{})
		h.Page, h.Pages = h.within(part), slices.Clone(h.Pages)
		for i, page := range h.Pages {
			h.Pages[i] = page.within(part)
		}
		return h, ctx.Err()
	}
	page := Page{message: locale.M("hint.none_without_total")}
	if !odds.Exact {
		page.message = locale.M("hint.part_too_hard")
	} else if part.Beyond != 0 {
		page.message = locale.M("hint.none_in_part")
	}
	return Hint{Kind: Guess, Page: page, Pages: []Page{page}}, ctx.Err()
}

// within moves a page from a part's widened view to the part, and says so if some of its cells are then out of sight.
func (p Page) within(part solve.Part) Page {
	beyond := false
	for _, cells := range [...]*[]image.Point{&p.Numbers, &p.Shared, &p.Known, &p.Safe, &p.Mines, &p.WrongFlags, &p.IfSafe, &p.IfMines} {
		own := part.Own(*cells)
		*cells, beyond = own, beyond || len(own) < len(*cells)
	}
	if beyond {
		p.message = locale.Then(p.message, locale.M("hint.beyond"))
	}
	return p
}
