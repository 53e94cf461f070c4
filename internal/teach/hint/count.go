package hint

import (
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
)

// counting words a step that rests on the mines left. Where its numbers' needs simply add up, the
// words give the sum, and the cells that hold those mines are to be shaded.
func (w writer) counting(step pattern.Step, proof pattern.Proof) (words locale.Message, shaded []image.Point) {
	needed := 0
	for i, at := range step.Numbers {
		shaded, needed = slices.Concat(shaded, without(w.covered(at), step.Known)), needed+step.Needs[i]
	}
	addsUp := len(without(shaded, nil)) == len(shaded) // no cell is counted twice
	switch {
	case step.Left == 0:
		return locale.M("hint.count_none_left"), nil
	case len(step.Numbers) == 0:
		return locale.M("hint.count_all_left"), nil
	case addsUp && needed == step.Left:
		return locale.M("hint.count_used_up", step.Left), shaded
	case addsUp && needed+len(step.Mines) == step.Left:
		return locale.M("hint.count_rest", step.Left, needed), shaded
	case proof.Mine:
		return locale.M("hint.count_mines", step.Left), nil
	default:
		return locale.M("hint.count_safe", step.Left), nil
	}
}
