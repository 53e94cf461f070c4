package clicks

import "slices"

// problem is the choice of which numbers to chord. Its nodes are the numbers worth a chord, and
// after them the openings. A choice costs
//
//	chords + mines beside a chord + lone cells beside none + chains
//
// where a chain is a connected group of chords and openings, and needs one click to start it.
type problem struct {
	*board
	cells   []int     // of the chords
	node    []int32   // for a number's cell, its own chord or one that does at least as well
	links   [][]int32 // for a node, those that it opens and is opened by
	touches [][]int32 // for a chord, the cells of the mines and lone cells in its block
	holders [][]int32 // for such a cell, the chords that touch it
}

func newProblem(b *board) *problem {
	p := &problem{board: b, node: make([]int32, len(b.kinds)), holders: make([][]int32, len(b.kinds))}
	standIn := b.standIns()
	for c := range b.kinds {
		if standIn[c] == c && b.isNumber(c) {
			p.node[c], p.cells = int32(len(p.cells)), append(p.cells, c)
		}
	}
	for c := range b.kinds {
		best := c
		for standIn[best] != best {
			best = standIn[best]
		}
		p.node[c] = p.node[best]
	}
	p.links, p.touches = make([][]int32, len(p.cells)+len(b.seeds)), make([][]int32, len(p.cells))
	for i := range p.cells {
		p.connect(int32(i))
	}
	return p
}

func (p *problem) connect(chord int32) {
	c := p.cells[chord]
	var buffer [4]int32
	for _, id := range p.openingsAround(c, buffer[:0]) {
		opening := p.openingNode(id)
		p.links[chord], p.links[opening] = append(p.links[chord], opening), append(p.links[opening], chord)
	}
	for _, step := range append(p.around[:], 0) {
		n := c + step
		if p.weight(n) != 0 {
			p.touches[chord], p.holders[n] = append(p.touches[chord], int32(n)), append(p.holders[n], chord)
		}
		if n != c && p.isChord(n) && !p.shareOpening(c, n) {
			p.links[chord] = append(p.links[chord], p.node[n])
		}
	}
}

func (p *problem) openingNode(id int32) int32 { return int32(len(p.cells)) + id }

func (p *problem) isChord(c int) bool { return p.isNumber(c) && p.cells[p.node[c]] == c }

// weight gives what the first chord beside a cell adds to the cost for it.
func (b *board) weight(c int) int8 {
	switch b.kinds[c] {
	case mine:
		return 1
	case lone:
		return -1
	}
	return 0
}

// standIns gives for each cell itself, or a number nearby that is never worse to chord.
func (b *board) standIns() []int {
	standIn := make([]int, len(b.kinds))
	for c := range standIn {
		standIn[c] = c
	}
	for c := range standIn {
		if !b.isNumber(c) {
			continue
		}
		// A stand-in needs no other flags, so it lies beside one of c's mines.
		for _, toMine := range b.around {
			for _, step := range b.around {
				if d := c + toMine + step; standIn[c] == c && b.kinds[c+toMine] == mine && b.outdoes(d, c, standIn) {
					standIn[c] = d
				}
			}
		}
	}
	return standIn
}

// outdoes reports whether d needs no flag that c does not, and opens all of worth that c does.
func (b *board) outdoes(d, c int, standIn []int) bool {
	if d == c || !b.isNumber(d) || standIn[d] != d || b.kinds[c] == lone && !b.beside(c, d) {
		return false
	}
	for _, step := range b.around {
		if b.kinds[d+step] == mine && !b.beside(d+step, c) {
			return false
		}
	}
	var buffer [4]int32
	openings := b.openingsAround(d, buffer[:0])
	for _, step := range b.around {
		n := c + step
		switch {
		case b.kinds[n] == zero && !slices.Contains(openings, b.opening[n]):
			return false
		case !b.isNumber(n), b.beside(n, d):
		case b.kinds[n] == lone, standIn[n] == n && !b.shareOpening(n, d):
			return false
		}
	}
	return true
}

// beside reports whether two cells of the board are one, or touch.
func (b *board) beside(c, d int) bool { return c == d || slices.Contains(b.around[:], d-c) }

func (b *board) shareOpening(c, d int) bool {
	var ours, theirs [4]int32
	others := b.openingsAround(d, theirs[:0])
	return slices.ContainsFunc(b.openingsAround(c, ours[:0]), func(id int32) bool { return slices.Contains(others, id) })
}
