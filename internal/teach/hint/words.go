package hint

import (
	"image"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/argument"
)

func named(name pattern.Name, words locale.Message) locale.Message {
	return locale.Then(locale.M("hint.pattern", name.Title()), words)
}

func (w *writer) single(s argument.Step) locale.Message {
	shown, covered := w.shown(s.Target.Number), 0
	for cell := range grid.Around(w.view.Size, s.Target.Number) {
		if !w.view.At(cell).IsOpen() {
			covered++
		}
	}
	switch {
	case shown == 0:
		return locale.M("hint.empty")
	case s.Rule == argument.Filled:
		return locale.M("hint.satisfied", shown)
	case covered > len(s.Mines):
		return locale.M("hint.full_rest", len(s.Mines), shown)
	case shown == 2:
		return locale.M("hint.full_both")
	default:
		return locale.M("hint.full", shown)
	}
}

// namedPair names a pair by what the player sees of it now, which earlier pages may have changed.
func (w *writer) namedPair(s argument.Step, name pattern.Name) locale.Message {
	switch {
	case name == pattern.Hole, name == pattern.Triangle:
	case w.isReduced(s.Target) || w.isReduced(s.Givers[0]):
		name = pattern.Reduction
	case s.Rule == argument.Filled:
		name = pattern.OneOne
	default:
		name = pattern.OneTwo
	}
	return named(name, w.pair(s))
}

func (w *writer) isReduced(g argument.Group) bool { return g.Need < w.shown(g.Number) }

func (w *writer) pair(s argument.Step) locale.Message {
	more, fewer := s.Target, s.Givers[0]
	if s.Rule == argument.Filled {
		more, fewer = fewer, more
	}
	first, second := w.call(more.Number, fewer.Number), w.call(fewer.Number, more.Number)
	var words locale.Message
	switch {
	case w.isReduced(more) && w.isReduced(fewer):
		words = locale.M("hint.both_reduced", first, more.Need, second, fewer.Need)
	case w.isReduced(more):
		words = locale.M("hint.reduced", first, more.Need)
	case w.isReduced(fewer):
		words = locale.M("hint.reduced", second, fewer.Need)
	}
	if words.ID != "" && !w.supposes() {
		words = locale.Then(words, locale.M("hint.reduces_to", fewer.Need, more.Need))
	}
	switch {
	case s.Fails:
		return locale.Then(words, locale.M("hint.pair_fails", fewer.Need, first, second))
	case s.Rule == argument.Filled:
		return locale.Then(words, locale.M("hint.pair_inside", fewer.Need, first, second))
	}
	id := "hint.pair_limit"
	if len(s.Mines) == 1 {
		id = "hint.pair_last"
	}
	words = locale.Then(words, locale.M(id, fewer.Need, first, second))
	if len(s.Safe) > 0 {
		words = locale.Then(words, locale.M("hint.pair_rest", second))
	}
	return words
}

// call names one number of a pair, by its side if the other shows the same.
func (w *writer) call(number, other image.Point) locale.Message {
	id := "hint.lower"
	switch {
	case w.shown(number) != w.shown(other):
		id = "hint.number"
	case number.X < other.X:
		id = "hint.left"
	case number.X > other.X:
		id = "hint.right"
	case number.Y < other.Y:
		id = "hint.upper"
	}
	return locale.M(id, w.shown(number))
}

// supposed words one number while something is supposed.
func (w *writer) supposed(s argument.Step) locale.Message {
	id := "hint.if_full"
	switch filled := s.Rule == argument.Filled; {
	case filled && s.Fails:
		id = "hint.if_too_many"
	case s.Fails:
		id = "hint.if_too_few"
	case filled:
		id = "hint.if_satisfied"
	}
	return locale.M(id, w.shown(s.Target.Number))
}
