// Package count counts the layouts that agree with a board, and so finds each cell's exact risk.
//
// Unknown cells that touch the same numbers form a group. Groups that numbers link form a region.
// Each region is counted by itself, for every number of mines that it could hold; then the regions
// and the rest, the cells that touch no number, share out the mines that are left.
package count

import (
	"math"

	"minesweeper/internal/solve/deduce"
)

// Group is a set of unknown cells that nothing tells apart.
type Group struct {
	// Risk is each cell's chance of a mine. It is 0 or 1 only where that is proved.
	Risk float64

	first   int32 // in Counter.cells
	size    uint8
	touches deduce.Around // the numbers around the first cell
	edges   span
}

// span is a part of a slice, from inclusive to exclusive.
type span struct{ from, to int32 }

func (s span) len() int { return int(s.to - s.from) }

type region struct {
	groups span
	tally  tally // empty until counted
	nodes  span
	values span
}

// Counter counts one board again and again, and keeps its memory between counts. Its results
// describe the board as it was at the last count.
type Counter struct {
	board *deduce.Board
	meter *Meter

	// place holds 1 + the index of an unknown cell's group, or of an open cell's number.
	place   []int32
	cells   []deduce.Cell
	groups  []Group
	numbers []number
	regions []region
	waiting []int32

	graph
	tallies []tally

	rest     int
	restRisk float64
	layouts  Weight
}

// New gives a counter for the board.
func New(board *deduce.Board) *Counter {
	return &Counter{board: board, place: make([]int32, board.Span())}
}

// allocate waits for the first count, since many boards are dealt and graded with none.
func (c *Counter) allocate() {
	// Most counts fit in this much, and growing to it would take as long as the count.
	const cells = 64
	c.cells, c.groups, c.numbers = make([]deduce.Cell, 0, cells), make([]Group, 0, cells), make([]number, 0, cells)
	c.graph = graph{nodes: make([]node, 0, 2*cells), edges: make([]edge, 0, 4*cells), values: make([]Weight, 0, 4*cells)}
}

// Count lets the board deduce what it can, and finds the exact risks of the cells left unknown. It
// fails with [ErrImpossible] or the meter's error; after [ErrBudget], [Counter.Estimate] can go on.
func (c *Counter) Count(meter *Meter) error {
	if !c.board.Deduce() {
		return ErrImpossible
	}
	if err := c.countRegions(meter); err != nil {
		return err
	}
	if err := c.share(); err != nil {
		return err
	}
	for i := range c.regions {
		c.weighGroups(&c.regions[i], c.of(c.tallies[i].outside))
	}
	return nil
}

// CountLocally is [Counter.Count] for a player who ignores the total of mines. Of its risks, only
// those of 0 and 1 mean anything.
func (c *Counter) CountLocally(meter *Meter) error {
	if !c.board.DeduceLocally() {
		return ErrImpossible
	}
	if err := c.countRegions(meter); err != nil {
		return err
	}
	c.weighAtDensity(0.5)
	return nil
}

func (c *Counter) countRegions(meter *Meter) error {
	if c.cells == nil {
		c.allocate()
	}
	c.meter = meter
	c.findRegions()
	c.reset()
	const setupCost = 32 // for each cell that touches a number
	complete := meter.Spend(setupCost * (1 + len(c.cells)))
	for i := range c.regions {
		r := &c.regions[i]
		switch {
		case !c.build(r):
			complete = false
		case r.tally.ways.len() == 0:
			return ErrImpossible
		}
	}
	if !complete {
		return meter.Err()
	}
	return nil
}

// Layouts gives how many layouts agree with the board.
func (c *Counter) Layouts() Weight { return c.layouts }

// Groups lists the groups of cells that touch a number.
func (c *Counter) Groups() []Group { return c.groups }

// Cells lists a group's cells.
func (c *Counter) Cells(g Group) []deduce.Cell { return c.cells[g.first:][:g.size] }

// Rest gives how many unknown cells touch no number, and the risk of each.
func (c *Counter) Rest() (cells int, risk float64) { return c.rest, c.restRisk }

// InRest reports whether a cell is unknown and touches no number.
func (c *Counter) InRest(cell deduce.Cell) bool {
	return c.board.State(cell) == deduce.Unknown && c.place[cell] == 0
}

// Risk gives any cell's chance of a mine. It is 0 or 1 only where that is proved.
func (c *Counter) Risk(cell deduce.Cell) float64 {
	switch state := c.board.State(cell); {
	case state == deduce.Mine:
		return 1
	case state != deduce.Unknown:
		return 0
	case c.place[cell] == 0:
		return c.restRisk
	default:
		return c.groups[c.place[cell]-1].Risk
	}
}

// Settle tells the board of the cells that the count proved, and reports whether there were any.
func (c *Counter) Settle() bool {
	unknown := c.board.Unknown()
	settle := func(cell deduce.Cell, risk float64) {
		switch risk {
		case 0:
			c.board.Settle(cell, deduce.Safe)
		case 1:
			c.board.Settle(cell, deduce.Mine)
		}
	}
	for _, g := range c.groups {
		for _, cell := range c.Cells(g) {
			settle(cell, g.Risk)
		}
	}
	if c.rest > 0 && (c.restRisk == 0 || c.restRisk == 1) {
		for _, cell := range c.restCells() {
			settle(cell, c.restRisk)
		}
	}
	return c.board.Unknown() < unknown
}

func (c *Counter) restCells() []deduce.Cell {
	cells := make([]deduce.Cell, 0, c.rest)
	for _, cell := range c.board.All() {
		if c.InRest(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// riskOf weighs the layouts with a mine on a cell against those without, and never rounds a doubt away.
func riskOf(mined, safe Weight) float64 {
	switch {
	case mined.IsZero():
		return 0
	case safe.IsZero():
		return 1
	}
	safe.add(mined)
	return min(max(mined.Over(safe), math.SmallestNonzeroFloat64), 1-0x1p-53)
}
