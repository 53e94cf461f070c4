package deduce

import "slices"

// Bits of spot.queued.
const (
	inSingles = 1 << iota
	inPairs
)

// shown is a number that a supposition revealed.
type shown struct {
	cell   Cell
	number int8
}

// Settle records that an unknown cell is [Safe] or a [Mine].
func (b *Board) Settle(c Cell, state State) {
	var mine int8
	if state == Mine {
		mine = 1
	}
	spots := b.spots
	spots[c].state = state
	b.minesLeft -= int(mine)
	b.unknown--
	b.settled = append(b.settled, c)
	// Dealing spends more time here than anywhere, and a loop that branches on each neighbour is slower.
	at := int(c) - 1
	above, beside, below := spots[at-b.stride:][:3], spots[at:][:3], spots[at+b.stride:][:3]
	changed := above[0].learn(0, mine) | above[1].learn(1, mine) | above[2].learn(2, mine) |
		beside[0].learn(3, mine) | beside[2].learn(4, mine) |
		below[0].learn(5, mine) | below[1].learn(6, mine) | below[2].learn(7, mine)
	for n := range b.Each(c, changed) {
		b.queue(n)
	}
}

// learn tells a cell's neighbour in a direction that the cell is settled. It gives that direction if
// the neighbour is a number that is not yet among the singles.
func (s *spot) learn(direction int, mine int8) Around {
	s.unknown &^= 0x80 >> direction
	s.need -= mine
	var open uint8
	if s.state == Open {
		open = inSingles // which is bit 0
	}
	return Around(open&^s.queued) << direction
}

// Reveal records the number of a cell that is [Safe].
func (b *Board) Reveal(c Cell, number int) {
	s := &b.spots[c]
	s.state = Open
	s.need += int8(number)
	if b.supposing > 0 {
		b.shown = append(b.shown, shown{c, int8(number)})
	}
	if s.unknown != 0 {
		b.numbers = append(b.numbers, c)
	}
	if s.unknown != 0 || s.need != 0 {
		b.queue(c)
	}
}

// Shift records that a mine was put on an unknown cell (+1) or taken from it (-1), which changes
// the numbers around it and the total.
func (b *Board) Shift(c Cell, by int) {
	b.minesLeft += by
	for n := range b.Each(c, b.OpenAround(c)) {
		b.spots[n].need += int8(by)
		b.queue(n)
	}
}

func (b *Board) queue(c Cell) {
	if s := &b.spots[c]; s.queued&inSingles == 0 {
		s.queued |= inSingles
		b.singles = append(b.singles, c)
	}
}

// Suppose runs explore and then takes back all that it settled and revealed. Call it only when
// [Board.Deduce] has nothing left to do. Suppositions may nest.
func (b *Board) Suppose(explore func()) {
	settled, broken, outer := len(b.settled), b.broken, len(b.shown)
	b.Numbers()
	b.supposing++
	explore()
	b.supposing--
	for _, c := range b.singles {
		b.spots[c].queued = 0
	}
	for _, c := range b.pairs {
		b.spots[c].queued = 0
	}
	for _, r := range b.shown[outer:] {
		b.spots[r.cell].state = Safe
		b.spots[r.cell].need -= r.number
	}
	for _, c := range b.settled[settled:] {
		b.unsettle(c)
	}
	b.singles, b.pairs, b.shown = b.singles[:0], b.pairs[:0], b.shown[:outer]
	b.settled, b.broken = b.settled[:settled], broken
	b.numbers = slices.DeleteFunc(b.numbers, func(c Cell) bool { return b.spots[c].state != Open })
}

func (b *Board) unsettle(c Cell) {
	var mine int8
	if b.spots[c].state == Mine {
		mine = 1
	}
	b.spots[c].state = Unknown
	b.minesLeft += int(mine)
	b.unknown++
	for d, step := range &b.steps {
		s := &b.spots[c+step]
		s.unknown |= 0x80 >> d
		s.need += mine
	}
}
