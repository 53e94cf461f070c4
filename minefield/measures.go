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
		var stack []int32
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
func (l *Layout) spread(start int, id int32, stack *[]int32) (size int32) {
	group := l.measured.group
	group[start] = id
	todo := append((*stack)[:0], int32(start))
	for len(todo) > 0 {
		i := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		size++
		for n := range l.grid.block(l.grid.point(int(i))) {
			switch {
			case group[n] != ungrouped || l.numbers[n] == mined:
			case id != lone && l.numbers[n] != 0:
				group[n] = rim
			default:
				group[n] = id
				todo = append(todo, int32(n))
			}
		}
	}
	*stack = todo
	return size
}
