package hint

import (
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/argument"
	"minesweeper/minefield"
)

// writer turns a proof into pages. Its board follows them, so each is worded for what those before have shown.
type writer struct {
	view minefield.View
	Style
	board *argument.Board
	pages []Page

	lead            locale.Message // goes before the words of the next page
	ifSafe, ifMines []image.Point  // while something is supposed
}

// write gives the page that stands for the whole proof.
func (w *writer) write(proof pattern.Proof) (glance Page) {
	steps := proof.Steps
	if len(steps) > 0 && steps[len(steps)-1].Rule == pattern.Counting {
		steps = w.gather(steps)
	}
	for _, step := range steps {
		w.board.Learn(nil, step.Known)
		before := len(w.pages)
		if step.Rule >= pattern.Together {
			return w.argue(step, proof)
		}
		w.read(step)
		if len(w.pages) > before && (step.Name == proof.Name || glance.message.ID == "") {
			glance = w.pages[len(w.pages)-1]
		}
		if slices.ContainsFunc(w.pages[before:], func(p Page) bool { return p.settles(proof.Cell) }) {
			break
		}
	}
	return glance
}

func (p Page) settles(cell image.Point) bool {
	return slices.Contains(slices.Concat(p.Safe, p.Mines, p.WrongFlags), cell)
}

// read adds what is still to be had from a step of one number or two.
func (w *writer) read(step pattern.Step) {
	if w.wall(step) {
		return
	}
	for s, ok := w.board.Read(step.Numbers...); ok; s, ok = w.board.Read(step.Numbers...) {
		words := w.single(s)
		if len(s.Givers) > 0 {
			words = w.namedPair(s, step.Name)
		}
		w.conclude(Page{Numbers: s.Numbers(), Shared: s.Shared(), message: words}, s.Safe, s.Mines)
		if len(step.Numbers) == len(s.Numbers()) {
			return
		}
	}
}

// wall adds the whole of a 1-2-1 or a 1-2-2-1, of which a proof needs only one end, if its cells lie in a row.
func (w *writer) wall(step pattern.Step) bool {
	id, needs := "hint.wall_121", []int{1, 2, 1}
	if step.Name == pattern.OneTwoTwoOne {
		id, needs = "hint.wall_1221", []int{1, 2, 2, 1}
	} else if step.Name != pattern.OneTwoOne {
		return false
	}
	along := step.Numbers[0].Sub(step.Numbers[1])
	for _, ahead := range [...]image.Point{{along.Y, along.X}, {-along.Y, -along.X}} {
		var numbers, cells, mines []image.Point
		fits := true
		for i, need := range needs {
			number := step.Numbers[1].Add(along.Mul(i))
			faced, unknown := number.Add(ahead), w.board.Unknown(number)
			inRow := len(unknown) == 3 && len(without(unknown, []image.Point{faced.Sub(along), faced, faced.Add(along)})) == 0
			fits = fits && w.board.Need(number) == need && (need == 1 || inRow)
			numbers, cells = append(numbers, number), append(cells, unknown...)
			if (need == 1) == (step.Name == pattern.OneTwoOne) {
				mines = append(mines, faced)
			}
		}
		if fits {
			w.conclude(Page{Numbers: numbers, message: named(step.Name, locale.M(id))}, without(cells, mines), mines)
			return true
		}
	}
	return false
}

// add adds a page, with the mines that its numbers count on.
func (w *writer) add(page Page) {
	for _, number := range page.Numbers {
		for cell := range grid.Around(w.view.Size, number) {
			if w.board.IsMine(cell) {
				page.Known = append(page.Known, cell)
			}
		}
	}
	page.Known = slices.DeleteFunc(without(page.Known, w.ifMines), w.isFlagged)
	page.IfSafe, page.IfMines = slices.Clip(w.ifSafe), slices.Clip(w.ifMines)
	if w.lead.ID != "" {
		page.message, w.lead = locale.Then(w.lead, page.message), locale.Message{}
	}
	w.pages = append(w.pages, page)
}

func (w *writer) supposes() bool { return len(w.ifSafe)+len(w.ifMines) > 0 }

// conclude adds a page that shows some cells. Unless that is only supposed, it says what to do with them.
func (w *writer) conclude(page Page, safe, mines []image.Point) {
	defer w.board.Learn(safe, mines)
	if w.supposes() {
		w.ifSafe, w.ifMines = slices.Concat(w.ifSafe, safe), slices.Concat(w.ifMines, mines)
		w.add(page)
		return
	}
	page.Mines = mines
	for _, p := range safe {
		if w.isFlagged(p) {
			page.WrongFlags = append(page.WrongFlags, p)
		} else {
			page.Safe = append(page.Safe, p)
		}
	}
	if len(page.WrongFlags) > 0 {
		page.message = locale.Then(page.message, locale.M("hint.wrong_flag", len(page.WrongFlags)))
	}
	page.task = task{len(page.Safe), len(page.Mines), len(page.WrongFlags), w.NoFlags}
	w.add(page)
}

func (w *writer) isFlagged(p image.Point) bool { return w.view.At(p) == minefield.Flagged }

func (w *writer) shown(number image.Point) int { return int(w.view.At(number)) }
