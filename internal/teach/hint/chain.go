package hint

import (
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/argument"
)

// longestArgument is the most steps that anybody would read.
const longestArgument = 24

// argue adds the pages of a chain or a count, and gives the one that stands for them all.
func (w *writer) argue(step pattern.Step, proof pattern.Proof) Page {
	counted, first := step.Rule == pattern.Counting, len(w.pages)
	steps := w.board.Argue(argument.Goal{Cell: proof.Cell, Mine: proof.Mine, Numbers: step.Numbers, Counted: counted})
	lead, known := locale.Message{}, []image.Point(nil)
	if step.Name != pattern.Single {
		lead = locale.M("hint.pattern", step.Name.Title())
	}
	whole := Page{Numbers: step.Numbers, message: claim(step, proof.Mine)}
	if counted {
		whole.message, known = locale.Then(w.minesLeft(), whole.message), slices.DeleteFunc(slices.Clone(step.Known), w.isFlagged)
	}
	w.lead = lead
	if steps == nil || argument.Length(steps) > longestArgument {
		w.conclude(Page{Numbers: whole.Numbers, message: locale.Then(whole.message, locale.M("hint.too_long"))}, step.Safe, step.Mines)
	} else {
		w.follow(steps)
	}
	for i := range w.pages[first:] {
		page := &w.pages[first+i]
		page.Known = without(slices.Concat(page.Known, known), nil)
		whole.Known = append(whole.Known, page.Known...)
	}
	last := w.pages[len(w.pages)-1]
	if len(w.pages) == first+1 {
		return last
	}
	whole.message, whole.task = locale.Then(lead, whole.message), last.task
	return whole
}

// claim says what a step proves, and not how.
func claim(step pattern.Step, isMine bool) locale.Message {
	switch counted := step.Rule == pattern.Counting; {
	case counted && isMine:
		return locale.M("hint.count_mines")
	case counted:
		return locale.M("hint.count_safe")
	case isMine:
		return locale.M("hint.chain_mines", len(step.Numbers))
	default:
		return locale.M("hint.chain_safe", len(step.Numbers))
	}
}

func (w *writer) follow(steps []argument.Step) {
	for _, s := range steps {
		if !w.supposes() && s.Counts() {
			w.lead = locale.Then(w.lead, w.minesLeft())
		}
		page := Page{Numbers: s.Numbers(), Shared: s.Shared()}
		switch {
		case s.Rule == argument.Case:
			page = w.suppose(s)
		case s.Target.IsCounter:
			page.message = w.counting(s)
		case len(s.Givers) == 0 && w.supposes():
			page.message = w.supposed(s)
		case len(s.Givers) == 0:
			page.message = w.single(s)
		case len(s.Givers) == 1:
			page.message = w.ifSo(w.pair(s))
		default:
			page = w.star(s)
		}
		w.conclude(page, s.Safe, s.Mines)
	}
}

// suppose follows the opposite of a cell until it fails, and gives the page that says so.
func (w *writer) suppose(s argument.Step) Page {
	opening, closing := "hint.suppose_mine", "hint.so_safe"
	if len(s.Mines) > 0 {
		opening, closing = "hint.suppose_safe", "hint.so_mine"
	}
	var shaded []image.Point // tells this cell from the others that are supposed
	if w.supposes() {
		opening, closing, shaded = "hint.suppose_mine_too", "hint.so_safe_then", slices.Concat(s.Safe, s.Mines)
		if len(s.Mines) > 0 {
			opening, closing = "hint.suppose_safe_too", "hint.so_mine_then"
		}
	}
	ifSafe, ifMines := w.ifSafe, w.ifMines
	w.board.Suppose(func() {
		w.board.Learn(s.Mines, s.Safe)
		w.ifSafe, w.ifMines = slices.Concat(ifSafe, s.Mines), slices.Concat(ifMines, s.Safe)
		w.add(Page{Shared: shaded, message: locale.M(opening)})
		w.follow(s.Then)
	})
	w.ifSafe, w.ifMines = ifSafe, ifMines
	return Page{Shared: shaded, message: locale.M(closing)}
}

// star words a number that shares cells with several others. Unless they are all plain 1s, each gets a page first.
func (w *writer) star(s argument.Step) Page {
	target, filled := w.shown(s.Target.Number), s.Rule == argument.Filled
	isOther := func(g argument.Group) bool { return w.shown(g.Number) != 1 || filled && g.Size > len(g.Shared) }
	page := Page{Numbers: s.Numbers(), Shared: s.Shared()}
	switch {
	case slices.ContainsFunc(s.Givers, isOther), target == 1, s.Target.Need != target, s.Fails:
		for _, g := range s.Givers {
			w.add(Page{Numbers: []image.Point{g.Number}, Shared: g.Shared, message: w.ifSo(w.gives(s.Rule, g))})
		}
		page.Numbers, page.message = page.Numbers[:1], w.starSum(s)
	case filled:
		page.message = locale.M("hint.ones_give", target)
	case len(s.Mines) > 0:
		page.message = locale.M("hint.ones_allow", target)
	default:
		page.message = locale.M("hint.ones_needed", target)
	}
	if !filled && len(s.Safe) > 0 {
		page.message = locale.Then(page.message, locale.M("hint.givers_done"))
	} else if filled && len(s.Mines) > 0 {
		page.message = locale.Then(page.message, locale.M("hint.givers_full"))
	}
	page.message = w.ifSo(page.message)
	return page
}

func (w *writer) gives(rule argument.Rule, g argument.Group) locale.Message {
	switch shown, outside := w.shown(g.Number), g.Size-len(g.Shared); {
	case rule == argument.Short:
		return locale.M("hint.allows", g.Bound, shown)
	case outside > 0:
		return locale.M("hint.at_least", g.Bound, shown, g.Need, outside)
	default:
		return locale.M("hint.needs", g.Bound, shown)
	}
}

func (w *writer) starSum(s argument.Step) locale.Message {
	id := "hint.sum_needed"
	switch filled := s.Rule == argument.Filled; {
	case filled && s.Fails:
		id = "hint.sum_too_many"
	case s.Fails:
		id = "hint.sum_too_few"
	case filled && len(s.Safe) > 0:
		id = "hint.sum_filled"
	case filled:
		id = "hint.sum_exact"
	case len(s.Mines) > 0:
		id = "hint.sum_short"
	}
	return locale.M(id, sumOf(s.Givers), w.shown(s.Target.Number), s.Target.Need)
}

// ifSo keeps a sentence from passing for a fact while something is supposed.
func (w *writer) ifSo(words locale.Message) locale.Message {
	if w.supposes() {
		return locale.M("hint.if_so", words)
	}
	return words
}
