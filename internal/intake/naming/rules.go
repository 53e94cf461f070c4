package naming

import (
	"context"
	"errors"
	"image"

	"minesweeper/internal/solve"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// The costs of breaking rules.
const (
	impossibleCost = 14
	noRoomCost     = 2   // for each number with too few covered cells around it
	overFlagCost   = 1.2 // for each with too many flags, which players do get wrong
	noFloodCost    = 4.5 // if any empty cell touches a covered one, as it may in a few programs
	unfloodedCost  = 6   // more, if all those of a group do
	wrongFlagCost  = 1.5 // for each glyph on a covered cell that is provably safe
	strayFlagCost  = 0.3 // for each flag that touches no open cell
)

const solverBudget solve.Budget = 1e6

// referee says how far a naming breaks the rules of the game.
type referee struct {
	ctx    context.Context
	groups []*Group
	owners []int // the group of each cell
	part   solve.Part
	judged map[string]verdict // by the names, with flags taken for covered cells
	work   int                // in cells looked at
}

func newReferee(ctx context.Context, groups []*Group, size image.Point, beyond grid.Sides) *referee {
	view := minefield.View{Size: size, Cells: make([]minefield.Cell, size.X*size.Y)}
	owners := make([]int, len(view.Cells))
	for i, g := range groups {
		for _, at := range g.Cells {
			owners[grid.Index(size, at)] = i
		}
	}
	return &referee{ctx: ctx, groups: groups, owners: owners, part: solve.Part{View: view, Beyond: beyond}, judged: map[string]verdict{}}
}

// lay puts a naming on the board.
func (r *referee) lay(named []minefield.Cell) {
	for i, group := range r.owners {
		r.part.Cells[i] = named[group]
	}
}

// contacts counts, for each two groups, the pairs of their cells that touch.
func (r *referee) contacts() [][]int {
	counts, size := make([][]int, len(r.groups)), r.part.Size
	for i, g := range r.groups {
		counts[i] = make([]int, len(r.groups))
		for _, at := range g.Cells {
			for next := range grid.Around(size, at) {
				counts[i][r.owners[grid.Index(size, next)]]++
			}
		}
	}
	return counts
}

// cost may stop at any figure over a limit.
func (r *referee) cost(named []minefield.Cell, limit float32) (cost float32) {
	r.lay(named)
	cramped, floods := false, true
	for i, g := range r.groups {
		if named[i] == minefield.Covered {
			continue
		}
		r.work += len(g.Cells)
		unflooded := 0
		for _, at := range g.Cells {
			open, covered, flags, unseen := r.around(at)
			switch number := int(named[i]); {
			case named[i] == minefield.Flagged:
				if open == 0 {
					cost += strayFlagCost
				}
			case number > covered+flags+unseen:
				cost, cramped = cost+noRoomCost, true
			case number < flags:
				cost += overFlagCost
			case number == 0 && covered > 0:
				unflooded++
			}
		}
		if floods && unflooded > 0 {
			cost, floods = cost+noFloodCost, false
		}
		share := float32(unflooded) / float32(len(g.Cells))
		if cost += unfloodedCost * share * share; cost > limit {
			return cost
		}
	}
	if cramped {
		return cost + impossibleCost
	}
	v := r.verdict(named)
	if !v.agrees {
		return cost + impossibleCost
	}
	for i, g := range r.groups {
		if !g.IsBlank() {
			cost += wrongFlagCost * float32(min(v.safe[i], 3))
		}
	}
	return cost
}

// around counts a cell's neighbours. The unseen ones lie beyond the picture.
func (r *referee) around(at image.Point) (open, covered, flags, unseen int) {
	size := r.part.Size
	block := grid.Block(size, at)
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for _, cell := range r.part.Cells[y*size.X+block.Min.X : y*size.X+block.Max.X] {
			switch cell {
			case minefield.Covered:
				covered++
			case minefield.Flagged:
				flags++
			default:
				open++
			}
		}
	}
	if block.Dx()*block.Dy() < 9 {
		wider := grid.One(at).Inset(-1).Intersect(r.part.Beyond.Widened(size))
		unseen = wider.Dx()*wider.Dy() - block.Dx()*block.Dy()
	}
	return open, covered, flags, unseen
}

// verdict is what the solver makes of a naming.
type verdict struct {
	agrees      bool   // some layout fits it
	safe, mines []int  // how many cells of each group are proved so
	isSafe      []bool // for each cell
}

// verdict is of the naming that has been laid.
func (r *referee) verdict(named []minefield.Cell) verdict {
	key := make([]byte, len(named))
	for i, name := range named {
		key[i] = byte(min(name, minefield.Covered))
	}
	v, known := r.judged[string(key)]
	if known {
		return v
	}
	odds, err := solve.Certain(r.ctx, r.part, solverBudget)
	v, r.work = verdict{!errors.Is(err, solve.ErrImpossible), make([]int, len(named)), make([]int, len(named)), make([]bool, len(r.owners))}, r.work+4*len(r.part.Cells)
	if err == nil {
		for _, at := range odds.Safe {
			v.isSafe[grid.Index(r.part.Size, at)] = true
			v.safe[r.owners[grid.Index(r.part.Size, at)]]++
		}
		for _, at := range odds.Mines {
			v.mines[r.owners[grid.Index(r.part.Size, at)]]++
		}
	}
	r.judged[string(key)] = v
	return v
}
