package hint

import (
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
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
	h := Hint{Name: proof.Name, Pages: Explain(view, proof, style)}
	if len(h.Pages) == 0 {
		return h
	}
	h.Page = h.Upto(len(h.Pages) - 1)
	var glance Page
	for _, step := range proof.Steps {
		if step.Name == proof.Name {
			glance = writer{view, style}.page(step, proof)
		}
	}
	h.Numbers, h.Shared, h.message, h.task = glance.Numbers, glance.Shared, glance.message, glance.task
	h.Known = without(slices.Concat(glance.Known, h.Known), h.Mines)
	if len(h.WrongFlags) > 0 {
		if h.Kind = WrongFlag; len(glance.WrongFlags) == 0 {
			h.message = then(h.message, locale.M("hint.wrong_flag", len(h.WrongFlags)))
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

// Explain words a proof of the view, with a page for each step, and in a chain for each number.
func Explain(view minefield.View, proof pattern.Proof, style Style) (pages []Page) {
	w, shown := writer{view, style}, map[image.Point]bool{}
	isShown := func(p image.Point) bool { return shown[p] }
	for _, step := range proof.Steps {
		page := w.page(step, proof)
		if step.Rule == pattern.Together {
			var lead []Page
			lead, page = w.chain(step, proof)
			pages = append(pages, lead...)
		}
		for _, list := range []*[]image.Point{&page.Safe, &page.Mines, &page.WrongFlags} {
			*list = slices.DeleteFunc(slices.Clone(*list), isShown)
			for _, p := range *list {
				shown[p] = true
			}
		}
		pages = append(pages, page)
	}
	return pages
}

// writer words the steps of one position.
type writer struct {
	view minefield.View
	Style
}

func (w writer) page(step pattern.Step, proof pattern.Proof) Page {
	var words locale.Message
	if step.Rule == pattern.Counting {
		words, step.Shared = w.counting(step, proof)
	} else {
		words = w.reason(step, proof)
	}
	return w.conclude(step, named(step.Name, words))
}

// conclude gives a step's marks, with some words and what to do.
func (w writer) conclude(step pattern.Step, words locale.Message) Page {
	page := Page{Numbers: step.Numbers, Shared: step.Shared, Mines: step.Mines, message: words}
	page.Known = slices.DeleteFunc(slices.Clone(step.Known), w.isFlagged)
	for _, p := range step.Safe {
		if w.isFlagged(p) {
			page.WrongFlags = append(page.WrongFlags, p)
		} else {
			page.Safe = append(page.Safe, p)
		}
	}
	if len(page.WrongFlags) > 0 {
		page.message = then(page.message, locale.M("hint.wrong_flag", len(page.WrongFlags)))
	}
	page.task = task{len(page.Safe), len(page.Mines), len(page.WrongFlags), w.NoFlags}
	return page
}

// chain leads up to a chain's conclusion one number at a time: along its walk, or if it has none,
// through what each number needs.
func (w writer) chain(step pattern.Step, proof pattern.Proof) (lead []Page, last Page) {
	known := slices.DeleteFunc(slices.Clone(step.Known), w.isFlagged)
	if len(step.Walk) == 0 {
		for i, at := range step.Numbers {
			lead = append(lead, Page{
				Numbers: []image.Point{at}, Shared: without(w.covered(at), step.Known), Known: known,
				message: named(step.Name, locale.M("hint.needs", step.Needs[i], w.shown(at))),
			})
		}
		return lead, w.page(step, proof)
	}
	cell := []image.Point{proof.Cell}
	page := Page{Known: known, IfMines: cell, message: named(step.Name, locale.M("hint.suppose_mine"))}
	conclusion := locale.M("hint.so_safe")
	if step.Safe, step.Mines = cell, nil; proof.Mine {
		page = Page{Known: known, IfSafe: cell, message: named(step.Name, locale.M("hint.suppose_safe"))}
		step.Safe, step.Mines, conclusion = nil, cell, locale.M("hint.so_mine")
	}
	for _, link := range step.Walk {
		lead = append(lead, page)
		page.Numbers, page.message = link.Numbers, w.supposed(link)
		page.IfSafe, page.IfMines = slices.Concat(page.IfSafe, link.Safe), slices.Concat(page.IfMines, link.Mines)
	}
	return append(lead, page), w.conclude(step, conclusion)
}

func (w writer) isFlagged(p image.Point) bool { return w.view.At(p) == minefield.Flagged }

func (w writer) shown(number image.Point) int { return int(w.view.At(number)) }

// covered lists the cells around a number that are not open.
func (w writer) covered(number image.Point) []image.Point {
	return slices.DeleteFunc(slices.Collect(grid.Around(w.view.Size, number)), func(p image.Point) bool { return w.view.At(p).IsOpen() })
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
