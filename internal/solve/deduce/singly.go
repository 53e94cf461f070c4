package deduce

// AdvanceSingly is [Board.Advance] for a player who never compares two numbers.
func (b *Board) AdvanceSingly() bool {
	before := len(b.settled)
	for len(b.singles) > 0 && !b.broken {
		b.single(b.pop(&b.singles, inSingles))
	}
	return !b.broken && (len(b.settled) > before || b.total())
}
