package minefield

// Measures are the community's figures for how much work a layout is. A lone cell is a safe
// cell that neither is a zero nor touches one.
type Measures struct {
	BV3      int // the fewest left clicks that clear the board: openings plus lone cells
	Openings int // groups of touching zeros
	Islands  int // groups of touching lone cells
}

// Values of measured.group. Those above zero number the openings.
const (
	ungrouped = 0
	lone      = -1
	rim       = -2 // a number that touches a zero
)

// measured also keeps the groups, so that a game can count solved 3BV as cells open.
type measured struct {
	Measures
	group []int32
	zeros []int32 // how many zeros each opening has, by its number
}

// Measures gives the layout's 3BV, openings and islands.
func (l *Layout) Measures() Measures { return l.measure().Measures }

func (l *Layout) measure() *measured {
	m := &l.measured
	l.measureOnce.Do(func() {
		m.group = make([]int32, len(l.numbers))
		m.zeros = []int32{0}
		var stack []run
		for i, number := range l.numbers {
			if number == 0 && m.group[i] == ungrouped {
				m.Openings++
				m.zeros = append(m.zeros, l.spread(i, int32(m.Openings), &stack))
			}
		}
		m.BV3 = m.Openings
		for i, number := range l.numbers {
			if number != mined && m.group[i] == ungrouped {
				m.Islands++
				m.BV3 += int(l.spread(i, lone, &stack))
			}
		}
	})
	return m
}

// spread gives id to the group that holds start, and returns the group's size.
func (l *Layout) spread(start int, id int32, stack *[]run) (size int32) {
	group, numbers := l.measured.group, l.numbers
	highest := uint8(0) // of the numbers that the group takes in
	if id == lone {
		highest = mined - 1
	}
	belongs := func(i int) bool { return group[i] == ungrouped && numbers[i] <= highest }
	todo := *stack // empty, but with room
	todo = append(todo, run{start, start + 1})
	for len(todo) > 0 {
		r := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for i := r.from; i < r.to; i++ {
			switch {
			case group[i] != ungrouped || numbers[i] == mined:
			case numbers[i] > highest:
				group[i] = rim
			default:
				found := runAt(l.size, i, belongs)
				for n := found.from; n < found.to; n++ {
					group[n] = id
				}
				size += int32(found.to - found.from)
				next := beside(l.size, found, true)
				todo, i = append(todo, next[:]...), found.to-1
			}
		}
	}
	*stack = todo
	return size
}
