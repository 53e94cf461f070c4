package hint

import (
	"image"
	"slices"

	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
)

// prover tries sets of numbers. Its board knows which cells are open and which flags are proved,
// but no number: there an open cell is [deduce.Safe] until a try reveals it.
type prover struct {
	adviser
	board   *deduce.Board
	counter *count.Counter
	meter   *count.Meter
	spent   bool // the meter has refused a try
	linked  map[deduce.Cell][]deduce.Cell
}

// goal is the cells of which a proof must decide one.
type goal struct {
	cells   []deduce.Cell // in rising order
	ofMines bool
	counted bool // the proof may use the count of mines left
}

func (g goal) has(c deduce.Cell) bool {
	_, found := slices.BinarySearch(g.cells, c)
	return found
}

// proof is some numbers that reach a goal, and every cell that they decide.
type proof struct {
	goal
	numbers, safe, mines []deduce.Cell
}

func newProver(a adviser) *prover {
	board := deduce.Blank(a.view)
	for _, p := range a.odds.Mines {
		if a.isFlagged(p) {
			board.Settle(board.At(p), deduce.Mine)
		}
	}
	return &prover{adviser: a, board: board, counter: count.New(board), linked: map[deduce.Cell][]deduce.Cell{}}
}

func (p *prover) goalOf(points []image.Point, ofMines bool) goal {
	g := goal{ofMines: ofMines}
	for _, at := range points {
		g.cells = append(g.cells, p.board.At(at))
	}
	return g
}

// refill starts a new meter. Each stage of a search has its own, so that one that gives up leaves
// the next its chance.
func (p *prover) refill() { p.meter, p.spent = (p.budget / 4).Meter(p.ctx), false }

// try reports whether the numbers reach the goal.
func (p *prover) try(numbers []deduce.Cell, g goal) (found proof, ok bool) {
	const numberCost = 64
	if p.spent = p.spent || !p.meter.Spend(numberCost*len(numbers)); p.spent {
		return proof{}, false
	}
	known := len(p.board.Settled())
	p.board.Suppose(func() {
		for _, c := range numbers {
			p.board.Reveal(c, p.shown(c))
		}
		weigh := p.counter.CountLocally
		if g.counted {
			weigh = p.counter.Count
		}
		if p.spent = weigh(p.meter) != nil; !p.spent {
			p.counter.Settle()
		}
		decided := p.board.Settled()[known:]
		if ok = slices.ContainsFunc(decided, g.has); ok {
			found = proof{g, slices.Clone(numbers), p.only(deduce.Safe, decided), p.only(deduce.Mine, decided)}
		}
	})
	return found, ok
}

func (p *prover) only(state deduce.State, cells []deduce.Cell) []deduce.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c deduce.Cell) bool { return p.board.State(c) != state })
}

func (p *prover) need(number deduce.Cell) int { return p.shown(number) - p.board.MinesAround(number) }

// numbers lists the open cells that touch an unknown one.
func (p *prover) numbers() (numbers []deduce.Cell) {
	for _, c := range p.board.All() {
		if p.board.State(c) == deduce.Safe && p.board.UnknownAround(c) != 0 {
			numbers = append(numbers, c)
		}
	}
	return numbers
}

// numbersAround appends the numbers that touch a cell, unless they are there already.
func (p *prover) numbersAround(c deduce.Cell, into []deduce.Cell) []deduce.Cell {
	for n := range p.board.Each(c, deduce.Everywhere) {
		if p.board.State(n) == deduce.Safe && !slices.Contains(into, n) {
			into = append(into, n)
		}
	}
	return into
}

// links lists the numbers that share an unknown cell with a number, and itself.
func (p *prover) links(number deduce.Cell) []deduce.Cell {
	links, found := p.linked[number]
	if !found {
		for c := range p.board.Each(number, p.board.UnknownAround(number)) {
			links = p.numbersAround(c, links)
		}
		p.linked[number] = links
	}
	return links
}

// isRedundant reports whether another number says all that this one does. Of two that say the
// same, the later is redundant.
func (p *prover) isRedundant(number deduce.Cell) bool {
	room := p.board.UnknownAround(number).Len()
	return slices.ContainsFunc(p.links(number), func(other deduce.Cell) bool {
		otherRoom, otherNeed := p.board.UnknownAround(other).Len(), p.need(other)
		stronger := otherRoom == room && other < number || otherRoom > room && (otherNeed == 0 || otherNeed == otherRoom)
		return stronger && p.board.UnknownApart(number, other) == 0
	})
}
