package hint

import (
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/deduce"
)

func (a adviser) guessAt(kind Kind, cell image.Point) Hint {
	h := Hint{Kind: kind, Guess: cell, Risk: a.odds.RiskAt(cell)}
	percent := locale.Percent(h.Risk)
	switch kind {
	case Guess:
		h.message = locale.M("hint.guess", percent)
	case Unproved:
		h.message = locale.M("hint.unproved", percent)
	default:
		h.message = locale.M("hint.too_hard", percent)
	}
	return h
}

// word makes a proof into a hint.
func (p *prover) word(found proof) Hint {
	var h Hint
	for _, c := range slices.Sorted(slices.Values(found.numbers)) {
		h.Numbers = append(h.Numbers, p.board.Point(c))
	}
	for _, c := range slices.Sorted(slices.Values(found.safe)) {
		if at := p.board.Point(c); p.isFlagged(at) {
			h.WrongFlags = append(h.WrongFlags, at)
		} else {
			h.Safe = append(h.Safe, at)
		}
	}
	for _, c := range slices.Sorted(slices.Values(found.mines)) {
		h.Mines = append(h.Mines, p.board.Point(c))
	}
	switch {
	case len(h.WrongFlags) > 0 && !found.ofMines:
		h.Kind, h.message = WrongFlag, locale.M("hint.wrong_flag")
	case found.counted:
		h.Kind, h.message = Count, p.wordCount(found)
	case len(found.numbers) == 1:
		h.Kind, h.message = OneNumber, p.wordOne(found)
	case len(found.numbers) == 2:
		h.Kind, h.message = TwoNumbers, p.wordTwo(found)
	case found.ofMines:
		h.Kind, h.message = Chain, locale.M("hint.chain_mines", len(found.numbers))
	default:
		h.Kind, h.message = Chain, locale.M("hint.chain_safe", len(found.numbers))
	}
	return h
}

func (p *prover) wordOne(found proof) locale.Message {
	switch shown := p.shown(found.numbers[0]); {
	case found.ofMines:
		return locale.M("hint.saturated", shown)
	case shown == 0:
		return locale.M("hint.empty")
	default:
		return locale.M("hint.satisfied", shown)
	}
}

// wordTwo names first the number whose own cells are all mines, and second the one whose own
// cells are all safe. Every deduction that takes two numbers has that form.
func (p *prover) wordTwo(found proof) locale.Message {
	more, fewer := found.numbers[0], found.numbers[1]
	if p.need(more)-p.need(fewer) != p.board.UnknownApart(more, fewer) {
		more, fewer = fewer, more
	}
	switch a, b := p.shown(more), p.shown(fewer); {
	case found.ofMines && a == b:
		return locale.M("hint.twins_mines", a)
	case found.ofMines:
		return locale.M("hint.pair_mines", a, b)
	case a == b:
		return locale.M("hint.twins_safe", a)
	default:
		return locale.M("hint.pair_safe", a, b)
	}
}

func (p *prover) wordCount(found proof) locale.Message {
	switch left := p.board.MinesLeft(); {
	case left == 0:
		return locale.M("hint.count_none_left")
	case len(found.numbers) == 0:
		return locale.M("hint.count_all_left")
	case found.ofMines:
		return locale.M("hint.count_mines", left)
	default:
		return locale.M("hint.count_safe", left)
	}
}

func (p *prover) shown(number deduce.Cell) int { return int(p.view.At(p.board.Point(number))) }
