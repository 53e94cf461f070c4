package deduce

import "math/bits"

// Deduce applies the rules until they prove nothing more. It reports false if it met a
// contradiction. True does not promise that a layout exists: only counting can tell.
func (b *Board) Deduce() bool {
	for b.Advance() {
	}
	return !b.broken
}

// DeduceLocally is [Board.Deduce] without the total of mines.
func (b *Board) DeduceLocally() bool {
	for b.advanceLocally() {
	}
	return !b.broken
}

// Advance applies the cheapest rule that proves something, and reports whether one did.
func (b *Board) Advance() bool { return b.advanceLocally() || !b.broken && b.total() }

// AdvanceSingly is [Board.Advance] for a player who never compares two numbers.
func (b *Board) AdvanceSingly() bool {
	before := len(b.settled)
	for len(b.singles) > 0 && !b.broken {
		b.single(b.pop(&b.singles, inSingles))
	}
	return !b.broken && (len(b.settled) > before || b.total())
}

func (b *Board) advanceLocally() bool {
	before := len(b.settled)
	for len(b.singles) > 0 && !b.broken {
		b.single(b.pop(&b.singles, inSingles))
	}
	for len(b.pairs) > 0 && !b.broken && len(b.settled) == before {
		b.pair(b.pop(&b.pairs, inPairs))
	}
	return len(b.settled) > before && !b.broken
}

func (b *Board) pop(queue *[]Cell, bit uint8) Cell {
	c := (*queue)[len(*queue)-1]
	*queue = (*queue)[:len(*queue)-1]
	b.spots[c].queued &^= bit
	return c
}

// single settles the neighbours of a number that needs none of them, or all.
func (b *Board) single(c Cell) {
	s := &b.spots[c]
	switch need, room := int(s.need), s.unknown.Len(); {
	case need < 0 || need > room:
		b.broken = true
	case need == 0 || need == room:
		state := Safe
		if need > 0 {
			state = Mine
		}
		s.queued |= inSingles // it has nothing more to tell
		for n := range b.Each(c, s.unknown) {
			b.Settle(n, state)
		}
		s.queued &^= inSingles
	case s.queued&inPairs == 0:
		s.queued |= inPairs
		b.pairs = append(b.pairs, c)
	}
}

// pair compares a number with each one nearby. If one needs more mines than the other by as many
// as it has cells of its own, those are mines, and the other's own cells are safe.
func (b *Board) pair(c Cell) {
	s := b.spots[c]
	if s.unknown == 0 {
		return
	}
	cells := s.unknown.Grid() << (8*wall + wall)
	corner := c - Cell(wall*b.stride+wall)
	for y := range 2*wall + 1 {
		for x, other := range b.spots[int(corner)+y*b.stride:][:2*wall+1] {
			if other.state != Open || other.unknown == 0 {
				continue
			}
			others := other.unknown.Grid() << (8*y + x)
			more, fewer, excess := cells&^others, others&^cells, int(s.need-other.need)
			if excess != bits.OnesCount64(more) {
				more, fewer, excess = fewer, more, -excess
			}
			if excess == bits.OnesCount64(more) && more|fewer != 0 {
				b.settleGrid(corner, more, Mine)
				b.settleGrid(corner, fewer, Safe)
				b.queue(c) // for the numbers not yet compared
				return
			}
		}
	}
}

// settleGrid settles a set that [Around.Grid] drew about origin.
func (b *Board) settleGrid(origin Cell, set uint64, state State) {
	for ; set != 0; set &= set - 1 {
		bit := bits.TrailingZeros64(set)
		b.Settle(origin+Cell((bit/8-1)*b.stride+bit%8-1), state)
	}
}

// total settles every unknown cell when no mine is left, or nothing else is.
func (b *Board) total() bool {
	state, mixed := Safe, b.minesLeft > 0 && b.minesLeft < b.unknown
	switch {
	case b.minesLeft < 0 || b.minesLeft > b.unknown:
		b.broken = true
		return false
	case b.unknown == 0, mixed:
		return false
	case b.minesLeft > 0:
		state = Mine
	}
	for _, c := range b.All() {
		if b.spots[c].state == Unknown {
			b.Settle(c, state)
		}
	}
	return true
}
