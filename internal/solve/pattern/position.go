package pattern

import (
	"context"
	"image"
	"iter"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

// Position is a board as its player understands it: the open numbers, and the mines known so far.
type Position struct {
	// board holds no number: an open cell is [deduce.Safe] there until a try reveals it.
	board   *deduce.Board
	counter *count.Counter
	shown   []minefield.Cell // by board cell
	edge    []deduce.Cell    // the open cells that touched an unknown one when last looked at
	meter   *count.Meter
	spent   bool // the meter has refused some work
}

func blank(level minefield.Level) *Position {
	board := deduce.New(level)
	shown := slices.Repeat([]minefield.Cell{minefield.Covered}, board.Span())
	return &Position{board: board, counter: count.New(board), shown: shown}
}

// Of reads a view that some layout fits. The known mines must be provable; flags count for nothing.
func Of(view minefield.View, known []image.Point) *Position {
	p := blank(minefield.Level{Size: view.Size, Mines: view.Mines})
	for i, c := range p.board.All() {
		if view.Cells[i].IsOpen() {
			p.open(c, view.Cells[i])
		}
	}
	p.learn(known)
	return p
}

// ProvedFlags lists the flags that the odds prove right, which are the known mines of a position
// with no past.
func ProvedFlags(view minefield.View, odds *solve.Odds) []image.Point {
	return slices.DeleteFunc(slices.Clone(odds.Mines), func(at image.Point) bool { return view.At(at) != minefield.Flagged })
}

// Classify proves a covered cell of a position with no past, or says what kind of guess it is. It
// fails only with [solve.ErrImpossible] or the context's error.
func Classify(ctx context.Context, view minefield.View, cell image.Point, budget solve.Budget) (Proof, error) {
	odds, err := solve.Solve(ctx, view, budget)
	switch {
	case err != nil:
		return Proof{}, err
	case odds.IsSafe(cell) || odds.IsMine(cell):
		others := slices.DeleteFunc(ProvedFlags(view, odds), cell.Eq) // a flag must not prove itself
		return Of(view, others).Prove(ctx, cell, budget), ctx.Err()
	case !odds.Exact:
		return Proof{Cell: cell}, nil
	case TossUp(ctx, view, cell, budget) != nil:
		return Proof{Name: FiftyFifty, Cell: cell}, nil
	default:
		return Proof{Name: Guess, Cell: cell}, ctx.Err()
	}
}

func (p *Position) open(c deduce.Cell, number minefield.Cell) {
	p.board.Settle(c, deduce.Safe)
	if p.shown[c] = number; p.board.UnknownAround(c) != 0 {
		p.edge = append(p.edge, c)
	}
}

func (p *Position) learn(mines []image.Point) {
	for _, at := range mines {
		if c := p.board.At(at); p.board.State(c) == deduce.Unknown {
			p.board.Settle(c, deduce.Mine)
		}
	}
}

// Known lists the known mines.
func (p *Position) Known() (mines []image.Point) {
	for _, c := range p.board.Settled() {
		if p.board.State(c) == deduce.Mine {
			mines = append(mines, p.board.Point(c))
		}
	}
	return mines
}

// spend reports whether the budget allows more work.
func (p *Position) spend(work int) bool {
	p.spent = p.spent || !p.meter.Spend(work)
	return !p.spent
}

func (p *Position) isOpen(c deduce.Cell) bool { return p.shown[c].IsOpen() }

func (p *Position) need(number deduce.Cell) int {
	return int(p.shown[number]) - p.board.MinesAround(number)
}

func (p *Position) room(number deduce.Cell) int { return p.board.UnknownAround(number).Len() }

// numbers lists the open cells that touch an unknown one. Call it outside any supposition.
func (p *Position) numbers() []deduce.Cell {
	p.spend(len(p.edge))
	p.edge = slices.DeleteFunc(p.edge, func(c deduce.Cell) bool { return p.room(c) == 0 })
	return p.edge
}

// numbersAround appends the numbers that touch a cell, unless they are there already.
func (p *Position) numbersAround(c deduce.Cell, into []deduce.Cell) []deduce.Cell {
	for n := range p.board.Each(c, deduce.Everywhere) {
		if p.isOpen(n) && !slices.Contains(into, n) {
			into = append(into, n)
		}
	}
	return into
}

// links lists the numbers that share an unknown cell with a number, and itself.
func (p *Position) links(number deduce.Cell) []deduce.Cell {
	links := make([]deduce.Cell, 0, 8)
	for c := range p.board.Each(number, p.board.UnknownAround(number)) {
		links = p.numbersAround(c, links)
	}
	return links
}

// rings yields the numbers around a cell, then about twice as many, the nearest links first, and so
// on until it has all that could bear on the cell. A proof thus costs what its own size does.
func (p *Position) rings(cell deduce.Cell) iter.Seq[[]deduce.Cell] {
	return func(yield func([]deduce.Cell) bool) {
		numbers := p.numbersAround(cell, nil)
		if len(numbers) == 0 || !yield(numbers) {
			return
		}
		seen := setOf(numbers)
		for next := 0; next < len(numbers) && !p.spent; {
			had := len(numbers)
			for ; next < len(numbers) && (next < had || len(numbers) < 2*had); next++ {
				for _, link := range p.links(numbers[next]) {
					if !seen[link] {
						seen[link], numbers = true, append(numbers, link)
					}
				}
			}
			if len(numbers) == had || !yield(numbers) {
				return
			}
		}
	}
}

func setOf(cells []deduce.Cell) map[deduce.Cell]bool {
	set := make(map[deduce.Cell]bool, len(cells))
	for _, c := range cells {
		set[c] = true
	}
	return set
}

func (p *Position) points(cells ...deduce.Cell) (points []image.Point) {
	for _, c := range cells {
		points = append(points, p.board.Point(c))
	}
	return points
}

func (p *Position) cellsAt(points []image.Point) (cells []deduce.Cell) {
	for _, at := range points {
		cells = append(cells, p.board.At(at))
	}
	return cells
}

// apart gives how many king's moves lie between two cells.
func apart(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
