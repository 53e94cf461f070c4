package hint

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/argument"
)

// gather puts the glances that lead up to a count on one page, if they are many, and gives the steps that are left.
func (w *writer) gather(steps []pattern.Step) []pattern.Step {
	const few = 2
	glances := steps[:len(steps)-1]
	if len(glances) <= few {
		return steps
	}
	var safe, mines []image.Point
	for _, step := range glances {
		safe, mines = append(safe, step.Safe...), append(mines, step.Mines...)
	}
	id := "hint.found_mines"
	if len(safe) > 0 {
		id = "hint.found_cells"
	}
	// The mines need only be counted, so they are marked, and are no task.
	w.conclude(Page{Known: without(mines, nil), message: locale.M(id)}, without(safe, nil), nil)
	return steps[len(glances):]
}

// minesLeft does the counter's sum, and says why if the counter disagrees.
func (w *writer) minesLeft() locale.Message {
	left, unproved := w.board.Left(), 0
	for cell := range grid.All(w.view.Size) {
		if w.isFlagged(cell) && !w.board.IsMine(cell) {
			unproved++
		}
	}
	words := locale.M("hint.mines_left", left, w.view.Mines-left, w.view.Mines)
	switch left {
	case w.view.Mines:
		words = locale.M("hint.mines_in_all", left)
	case 0: // any other flag is about to be shown wrong
		return locale.M("hint.mines_all_certain")
	}
	if unproved > 0 {
		words = locale.Then(words, locale.M("hint.unproved_flags", unproved))
	}
	return words
}

// counting words a sum whose target is the mines left.
func (w *writer) counting(s argument.Step) (words locale.Message) {
	if w.supposes() && s.Target.Need >= 0 {
		words = locale.M("hint.if_left", s.Target.Need)
	}
	switch len(s.Givers) {
	case 0:
	case 1:
		words = locale.Then(words, locale.M("hint.needs", s.Givers[0].Bound, w.shown(s.Givers[0].Number)))
	default:
		words = locale.Then(words, locale.M("hint.numbers_need", sumOf(s.Givers)))
	}
	rest := s.Target.Size - len(s.Shared())
	switch filled := s.Rule == argument.Filled; {
	case s.Target.Need < 0:
		return locale.M("hint.count_over")
	case s.Fails && filled:
		return locale.Then(words, locale.M("hint.count_too_many"))
	case s.Fails:
		return locale.Then(words, locale.M("hint.count_too_few", rest))
	case filled:
		return locale.Then(words, locale.M("hint.count_none_left"))
	default:
		return locale.Then(words, locale.M("hint.count_rest", rest))
	}
}

// sumOf spells the givers' bounds out, as in "1 + 2 = 3".
func sumOf(givers []argument.Group) string {
	terms, total := make([]string, len(givers)), 0
	for i, g := range givers {
		terms[i], total = strconv.Itoa(g.Bound), total+g.Bound
	}
	slices.Sort(terms)
	return strings.Join(terms, " + ") + " = " + strconv.Itoa(total)
}
