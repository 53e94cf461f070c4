package hint

import (
	"image"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
)

// then puts one sentence after another.
func then(first, second locale.Message) locale.Message { return locale.M("hint.then", first, second) }

// named begins with the pattern's name. Reading one number needs none.
func named(name pattern.Name, words locale.Message) locale.Message {
	if name == pattern.Single {
		return words
	}
	return then(locale.M("hint.pattern", name.Title()), words)
}

func (w writer) reason(step pattern.Step, proof pattern.Proof) locale.Message {
	switch step.Rule {
	case pattern.Satisfied:
		if shown := w.shown(step.Numbers[0]); shown > 0 {
			return locale.M("hint.satisfied", shown)
		}
		return locale.M("hint.empty")
	case pattern.Full:
		return w.full(step)
	case pattern.Pair:
		return w.pair(step)
	}
	if proof.Mine {
		return locale.M("hint.chain_mines", len(step.Numbers))
	}
	return locale.M("hint.chain_safe", len(step.Numbers))
}

func (w writer) full(step pattern.Step) locale.Message {
	switch shown := w.shown(step.Numbers[0]); {
	case len(w.covered(step.Numbers[0])) > len(step.Mines):
		return locale.M("hint.full_rest", len(step.Mines), shown)
	case shown == 2:
		return locale.M("hint.full_both")
	default:
		return locale.M("hint.full", shown)
	}
}

func (w writer) pair(step pattern.Step) locale.Message {
	more, fewer := w.call(step.Numbers[0], step.Numbers[1]), w.call(step.Numbers[1], step.Numbers[0])
	inShared := step.Needs[1]
	words := locale.M("hint.pair_inside", inShared, more, fewer)
	if len(step.Mines) > 0 {
		words = locale.M("hint.pair_limit", inShared, more, fewer)
		if len(step.Safe) > 0 {
			words = then(words, locale.M("hint.pair_rest", fewer))
		}
	}
	isReduced := func(i int) bool { return step.Needs[i] < w.shown(step.Numbers[i]) }
	switch {
	case isReduced(0) && isReduced(1):
		return then(locale.M("hint.both_reduced", more, step.Needs[0], fewer, step.Needs[1]), words)
	case isReduced(0):
		return then(locale.M("hint.reduced", more, step.Needs[0]), words)
	case isReduced(1):
		return then(locale.M("hint.reduced", fewer, step.Needs[1]), words)
	default:
		return words
	}
}

// call names one number of a pair, by its side if the other shows the same.
func (w writer) call(number, other image.Point) locale.Message {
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

// supposed words a step that rests on a supposition.
func (w writer) supposed(step pattern.Step) locale.Message {
	switch shown := w.shown(step.Numbers[0]); step.Rule {
	case pattern.Satisfied:
		return locale.M("hint.if_satisfied", shown)
	case pattern.Full:
		return locale.M("hint.if_full", shown)
	case pattern.TooMany:
		return locale.M("hint.if_too_many", shown)
	case pattern.TooFew:
		return locale.M("hint.if_too_few", shown)
	case pattern.Clash:
		return locale.M("hint.if_clash")
	default:
		return locale.M("hint.if_pair")
	}
}
