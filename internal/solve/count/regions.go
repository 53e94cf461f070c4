package count

import (
	"slices"

	"minesweeper/internal/solve/deduce"
)

// number is an open cell that has unknown neighbours.
type number struct {
	cell      deduce.Cell
	ungrouped int8 // its cells that are in no group yet
	room      int8 // its cells that the graph has not reached yet
	slot      int8 // where a key holds its need, or noSlot
}

const noSlot = -1

// findRegions sorts the cells that touch a number into groups, and the groups into regions.
func (c *Counter) findRegions() {
	for _, cell := range c.cells {
		c.place[cell] = 0
	}
	for _, n := range c.numbers {
		c.place[n.cell] = 0
	}
	c.cells, c.groups, c.numbers, c.regions = c.cells[:0], c.groups[:0], c.numbers[:0], c.regions[:0]
	for _, cell := range c.board.Numbers() {
		if c.place[cell] != 0 {
			continue
		}
		first := len(c.groups)
		for c.meet(cell); len(c.waiting) > 0; {
			c.groupAround(c.nextNumber())
		}
		c.regions = append(c.regions, region{groups: span{int32(first), int32(len(c.groups))}})
	}
	c.rest = c.board.Unknown() - len(c.cells)
}

// meet gives the number at an open cell, and makes it wait its turn if it is new.
func (c *Counter) meet(cell deduce.Cell) *number {
	if c.place[cell] == 0 {
		room := int8(c.board.UnknownAround(cell).Len())
		c.waiting = append(c.waiting, int32(len(c.numbers)))
		c.numbers = append(c.numbers, number{cell: cell, ungrouped: room, room: room, slot: noSlot})
		c.place[cell] = int32(len(c.numbers))
	}
	return &c.numbers[c.place[cell]-1]
}

// nextNumber takes the waiting number that is nearest to complete. The graph's width grows with
// the numbers that are begun and not complete, so this order keeps it narrow.
func (c *Counter) nextNumber() number {
	from := max(len(c.waiting)-2*slots, 0) // with more waiting, no order would be narrow enough
	best := from
	for i := from + 1; i < len(c.waiting); i++ {
		if c.numbers[c.waiting[i]].ungrouped < c.numbers[c.waiting[best]].ungrouped {
			best = i
		}
	}
	n := c.numbers[c.waiting[best]]
	c.waiting = slices.Delete(c.waiting, best, best+1)
	return n
}

// groupAround makes groups of a number's cells that are in none yet.
func (c *Counter) groupAround(n number) {
	if n.ungrouped == 0 {
		return
	}
	var (
		cells   [8]deduce.Cell
		touches [8]deduce.Around
		drawn   [8]uint64 // touches, lined up so that equal sets of numbers are equal
		count   int
	)
	for set := c.board.UnknownAround(n.cell); set != 0; set &= set - 1 {
		if cell := c.board.Step(n.cell, set.First()); c.place[cell] == 0 {
			cells[count], touches[count] = cell, c.board.OpenAround(cell)
			drawn[count] = touches[count].Grid() * (set & -set).Grid()
			count++
		}
	}
	for i, cell := range cells[:count] {
		if c.place[cell] != 0 {
			continue
		}
		g := Group{first: int32(len(c.cells)), touches: touches[i]}
		for j := i; j < count; j++ {
			if drawn[j] == drawn[i] {
				c.cells = append(c.cells, cells[j])
				c.place[cells[j]] = int32(len(c.groups) + 1)
				g.size++
			}
		}
		c.groups = append(c.groups, g)
		for open := range c.board.Each(cell, g.touches) {
			c.meet(open).ungrouped -= int8(g.size)
		}
	}
}
