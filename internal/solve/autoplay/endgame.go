package autoplay

import (
	"math/bits"
	"slices"

	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
)

// endgame finds the guess that wins the most of a list of layouts, by trying every way to play.
// Cells are bits, as in the list.
type endgame struct {
	meter  *count.Meter
	width  int
	around [64]uint64
	known  map[uint64]result // by the fingerprint of a set of layouts
	stack  []uint64          // the sets being searched
	spent  bool
}

// result is how many layouts the best play wins or, unless exact, at most wins.
type result struct {
	wins  int32
	exact bool
}

// everyCell is the width of a search that leaves nothing out.
const everyCell = 64

// solve gives the best guess where no safe cell is left to open, and how many layouts it wins,
// unless the meter runs out. Each later guess is chosen among the width safest cells.
func (e *endgame) solve(board *deduce.Board, list count.List, width int, meter *count.Meter) (cell deduce.Cell, wins int, ok bool) {
	e.begin(board, list.Cells, width, meter)
	wins, best := e.guess(list.Layouts, 1<<len(list.Cells)-1, everyCell, 0)
	return list.Cells[best], wins, !e.spent
}

// count gives how many layouts the best play wins, unless the meter runs out. Safe cells that are not
// yet open take the bits after the list's, and there must be room for those that may tell something.
func (e *endgame) count(board *deduce.Board, list count.List, meter *count.Meter) (wins int, ok bool) {
	cells := slices.Clone(list.Cells)
	for _, c := range board.Settled() {
		if board.State(c) == deduce.Safe && board.UnknownAround(c) != 0 {
			cells = append(cells, c)
		}
	}
	if len(cells) > len(e.around) {
		return 0, false
	}
	e.begin(board, cells, everyCell, meter)
	return e.wins(list.Layouts, 1<<len(cells)-1, 0), !e.spent
}

// begin readies a search over some cells, which take in all the unknown ones.
func (e *endgame) begin(board *deduce.Board, cells []deduce.Cell, width int, meter *count.Meter) {
	e.meter, e.width, e.spent = meter, width, false
	if e.known == nil {
		e.known = map[uint64]result{}
	}
	clear(e.known)
	for i, cell := range cells {
		e.around[i] = 0
		for n := range board.Each(cell, board.UnknownAround(cell)) {
			e.around[i] |= 1 << slices.Index(cells, n)
		}
	}
}

// wins gives how many of the layouts the best play wins, where only the live cells may still tell
// them apart. If that is at most beat, it may give any bound up to beat instead.
func (e *endgame) wins(layouts []uint64, live uint64, beat int) int {
	if len(layouts) == 1 || len(layouts) <= beat {
		return len(layouts)
	}
	if e.spent = e.spent || !e.meter.Spend(16*len(layouts)+64); e.spent {
		return 0
	}
	mined, always := uint64(0), ^uint64(0)
	for _, layout := range layouts {
		mined, always = mined|layout, always&layout
	}
	live &^= always
	for safe := live &^ mined; safe != 0; safe &= safe - 1 {
		cell := bits.TrailingZeros64(safe)
		if live &^= 1 << cell; e.tells(layouts, cell) {
			return e.open(layouts, cell, live, beat)
		}
	}
	if len(layouts) == 2 || live == 0 {
		return 1
	}
	key := fingerprint(layouts)
	r, found := e.known[key]
	if !found || !r.exact && int(r.wins) > beat {
		wins, _ := e.guess(layouts, live, e.width, beat)
		r = result{int32(wins), wins > beat}
		e.known[key] = r
	}
	return int(r.wins)
}

// guess is wins where no safe cell tells anything. It tries width cells, and gives the best too.
func (e *endgame) guess(layouts []uint64, live uint64, width, beat int) (wins, best int) {
	var mines [64]int32
	for _, layout := range layouts {
		for set := layout & live; set != 0; set &= set - 1 {
			mines[bits.TrailingZeros64(set)&63]++
		}
	}
	var buffer [64]int32
	order := buffer[:0] // safest first, then with the fewest neighbours; the low bits hold the cell
	for set := live; set != 0; set &= set - 1 {
		cell := int32(bits.TrailingZeros64(set))
		order = append(order, mines[cell]<<10|int32(bits.OnesCount64(e.around[cell]&live))<<6|cell)
	}
	slices.Sort(order)
	// Any play wins the one layout that it bets on.
	wins, best = max(beat, 1), int(order[0]&63)
	for _, entry := range order {
		cell, survives := int(entry&63), len(layouts)-int(entry>>10)
		if survives <= wins || width == 0 {
			break
		}
		// A cell that can show only one number is never better than one that tells something.
		if live &^= 1 << cell; e.tells(layouts, cell) {
			live |= 1 << cell
			width--
			if w := e.open(layouts, cell, live&^(1<<cell), wins); w > wins {
				wins, best = w, cell
			}
		}
	}
	return wins, best
}

// tells reports whether a cell can show more than one number.
func (e *endgame) tells(layouts []uint64, cell int) bool {
	around, seen := e.around[cell], uint(0)
	for _, layout := range layouts {
		if layout>>cell&1 == 0 {
			if seen |= 1 << bits.OnesCount64(layout&around); seen&(seen-1) != 0 {
				return true
			}
		}
	}
	return false
}

// open is wins after opening a cell: it sorts the layouts that survive by the number shown.
func (e *endgame) open(layouts []uint64, cell int, live uint64, beat int) int {
	const lost = 15
	around := e.around[cell]
	shows := func(layout uint64) int { return (bits.OnesCount64(layout&around) | int(layout>>cell&1)*lost) & 15 }
	var sizes, next [16]int
	for _, layout := range layouts {
		sizes[shows(layout)]++
	}
	for n := 1; n <= lost; n++ {
		next[n] = next[n-1] + sizes[n-1]
	}
	base := len(e.stack)
	e.stack = slices.Grow(e.stack, len(layouts))[:base+len(layouts)]
	sorted := e.stack[base:]
	for _, layout := range layouts {
		n := shows(layout)
		sorted[next[n]] = layout
		next[n]++
	}
	// total starts as if every survivor were won, and falls as the parts are searched.
	total := len(layouts) - sizes[lost]
	for n := 0; n <= 8 && total > beat; n++ {
		if sizes[n] > 1 {
			total -= sizes[n]
			total += e.wins(sorted[next[n]-sizes[n]:next[n]], live, beat-total)
		}
	}
	e.stack = e.stack[:base]
	return total
}

// fingerprint tells sets of layouts apart, in any order. A clash could only spoil a guess.
func fingerprint(layouts []uint64) (sum uint64) {
	for _, layout := range layouts {
		high, low := bits.Mul64(layout^0xa0761d6478bd642f, layout^0xe7037ed1a0b428db)
		sum += (high ^ low) * (high | 1)
	}
	return sum
}
