package clicks

// maxReach bounds the links that one search for chains may follow. Only huge boards come near it.
const maxReach = 4000

// choice is a set of chords, kept so that the cost of adding or dropping one is quick to tell.
type choice struct {
	*problem
	in    []bool  // for each node; the openings always are
	own   []int8  // for a chord, its cost given the other chords, chains apart
	near  []int32 // for a node, how many of its links are in
	users []int8  // for a mine or lone cell, how many chords touch it
	work  *int

	seen  []uint32
	stamp uint32
	todo  []int32
}

func newChoice(p *problem, work *int) *choice {
	nodes := len(p.links)
	s := &choice{
		problem: p, work: work, in: make([]bool, nodes), own: make([]int8, len(p.cells)),
		near: make([]int32, nodes), users: make([]int8, len(p.kinds)), seen: make([]uint32, nodes),
	}
	for chord, cells := range p.touches {
		s.own[chord] = 1
		for _, c := range cells {
			s.own[chord] += p.weight(int(c))
		}
	}
	for opening := len(p.cells); opening < nodes; opening++ {
		s.in[opening] = true
		for _, chord := range p.links[opening] {
			s.near[chord]++
		}
	}
	return s
}

// flip adds a chord, or drops it.
func (s *choice) flip(chord int32) {
	step := int8(1)
	if s.in[chord] {
		step = -1
	}
	for _, c := range s.touches[chord] {
		others := s.users[c] + min(step, 0)
		s.users[c] += step
		if others > 1 {
			continue
		}
		change := step * s.weight(int(c))
		for _, other := range s.holders[c] {
			if other != chord && s.in[other] == (others == 1) {
				s.own[other] -= change
			}
		}
	}
	for _, n := range s.links[chord] {
		s.near[n] += int32(step)
	}
	s.in[chord] = step > 0
	*s.work += 8 * len(s.touches[chord])
}

// bounds gives the least and the most that flipping a chord can add to the cost.
func (s *choice) bounds(chord int32) (least, most int) {
	near := int(s.near[chord])
	least, most = int(s.own[chord])+1-near, int(s.own[chord])+1-min(near, 1)
	if s.in[chord] {
		return -most, -least
	}
	return least, most
}

// change gives what flipping a chord adds to the cost, or too much where that is too dear to find.
func (s *choice) change(chord int32) int {
	chains, exact := s.chainsAround(chord)
	switch cost := int(s.own[chord]) + 1 - chains; {
	case !exact:
		_, most := s.bounds(chord)
		return most
	case s.in[chord]:
		return -cost
	default:
		return cost
	}
}

// chainsAround counts the chains that a chord would join.
func (s *choice) chainsAround(chord int32) (chains int, exact bool) {
	left := int(s.near[chord])
	if left <= 1 {
		return left, true
	}
	s.stamp += 2
	wanted, visited, limit := s.stamp-1, s.stamp, *s.work+maxReach
	for _, n := range s.links[chord] {
		s.seen[n] = wanted
	}
	s.seen[chord] = visited
	// The openings come first among the links and have the most of their own, so go backwards.
	for i := len(s.links[chord]) - 1; left > 0; i-- {
		start := s.links[chord][i]
		if !s.in[start] || s.seen[start] == visited {
			continue
		}
		chains, left, s.seen[start] = chains+1, left-1, visited
		s.todo = append(s.todo[:0], start)
		for next := 0; next < len(s.todo) && left > 0; next++ {
			links := s.links[s.todo[next]]
			if *s.work += min(len(links), maxReach); *s.work >= limit {
				return 0, false
			}
			for _, n := range links {
				if !s.in[n] || s.seen[n] == visited {
					continue
				}
				if s.seen[n] == wanted {
					left--
				}
				s.seen[n], s.todo = visited, append(s.todo, n)
			}
		}
	}
	return chains, true
}
