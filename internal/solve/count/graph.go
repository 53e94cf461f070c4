package count

import (
	"math/bits"
	"slices"
)

// graph holds every way to fill the regions, one layer of edges for each group. A node stands for
// all the ways to fill the groups before it that leave each number needing the same, so a chain
// with countless layouts still has few nodes.
type graph struct {
	nodes  []node
	edges  []edge
	values []Weight

	keys, nextKeys []key   // of the last layer's nodes, and of the layer being built
	table          []int32 // finds a key in nextKeys: 1 + its index
	onward         []Weight
}

// node counts its ways for each number of mines used, from fewest to most, in values from at.
type node struct{ fewest, most, at int32 }

func (n node) width() int32 { return n.most - n.fewest + 1 }

// edge puts that many mines in its group.
type edge struct{ from, to, mines int32 }

// key holds, in four bits each, the needs of the numbers that are begun and not complete.
type key [slots / 16]uint64

const slots = 32

func (k *key) get(slot int8) int    { return int(k[slot>>4&1] >> (slot & 15 * 4) & 15) }
func (k *key) put(slot int8, n int) { k[slot>>4&1] += uint64(n) << (slot & 15 * 4) }

// What the parts of a graph cost, in a meter's units.
const (
	edgeCost  = 48
	valueCost = 48
)

// maxValues bounds memory, so that a larger budget buys mostly time.
const maxValues = 1 << 21

func (g *graph) reset() { g.nodes, g.edges, g.values = g.nodes[:0], g.edges[:0], g.values[:0] }

func (g *graph) of(s span) []Weight { return g.values[s.from:s.to] }

func (g *graph) waysOf(n node) []Weight { return g.values[n.at:][:n.width()] }

// reserve appends that many zero values.
func (g *graph) reserve(n int) span {
	from := len(g.values)
	g.values = slices.Grow(g.values, n)[:from+n]
	clear(g.values[from:])
	return span{int32(from), int32(from + n)}
}

// build makes a region's graph and tally, and reports whether the meter allowed it. A region may
// take only most of what is left, so that one hard region does not starve the easy ones.
func (c *Counter) build(r *region) bool {
	nodes, edges, values := len(c.nodes), len(c.edges), len(c.values)
	floor := c.meter.Left() / 8
	c.nodes, c.values = append(c.nodes, node{at: int32(values)}), append(c.values, one())
	c.keys = append(c.keys[:0], key{})
	var taken uint32
	for i := r.groups.from; i < r.groups.to; i++ {
		g := &c.groups[i]
		l, ok := c.layerOf(g, &taken)
		if !ok || !c.extend(g, &l) || !c.countWays(g) || c.meter.Left() < floor {
			c.nodes, c.edges, c.values = c.nodes[:nodes], c.edges[:edges], c.values[:values]
			return false
		}
		if len(c.keys) == 0 {
			return true
		}
	}
	// Every number is complete, so the last layer is one node.
	last := c.nodes[len(c.nodes)-1]
	r.nodes, r.values = span{int32(nodes), int32(len(c.nodes))}, span{int32(values), int32(len(c.values))}
	r.tally = tally{fewest: int(last.fewest), ways: span{last.at, last.at + last.width()}}
	return true
}

// layer is what one group does to a key.
type layer struct {
	begun, ones key // the needs of numbers that begin here; a 1 for each number touched
	count       int
	slot, room  [8]int8 // of each number touched, the room being what remains after this group
}

func (c *Counter) layerOf(g *Group, taken *uint32) (l layer, ok bool) {
	var freed uint32
	for cell := range c.board.Each(c.cells[g.first], g.touches) {
		n := &c.numbers[c.place[cell]-1]
		if n.slot == noSlot {
			if n.slot = int8(bits.TrailingZeros32(^*taken)); n.slot == slots {
				return l, false
			}
			*taken |= 1 << n.slot
			l.begun.put(n.slot, c.board.Need(cell))
		}
		if n.room -= int8(g.size); n.room == 0 {
			freed |= 1 << n.slot
		}
		l.ones.put(n.slot, 1)
		l.slot[l.count], l.room[l.count] = n.slot, n.room
		l.count++
	}
	*taken &^= freed
	return l, true
}

// extend adds a group's edges and the nodes that they lead to.
func (c *Counter) extend(g *Group, l *layer) bool {
	most := len(c.keys) * (int(g.size) + 1)
	if !c.meter.Spend(most * edgeCost / 2) { // about half of the possible edges exist
		return false
	}
	size := 1 << bits.Len(uint(most))
	c.table = slices.Grow(c.table[:0], size)[:size]
	clear(c.table)
	c.nextKeys = c.nextKeys[:0]
	g.edges.from = int32(len(c.edges))
	first, next := len(c.nodes)-len(c.keys), len(c.nodes)
	for i, k := range c.keys {
		k = key{k[0] + l.begun[0], k[1] + l.begun[1]}
		low, high := 0, int(g.size)
		for j := range l.count {
			need := k.get(l.slot[j])
			low, high = max(low, need-int(l.room[j])), min(high, need)
		}
		from := c.nodes[first+i]
		for mines := low; mines <= high; mines++ {
			to := next + c.intern(key{k[0] - uint64(mines)*l.ones[0], k[1] - uint64(mines)*l.ones[1]})
			reached := node{fewest: from.fewest + int32(mines), most: from.most + int32(mines)}
			if to == len(c.nodes) {
				c.nodes = append(c.nodes, reached)
			} else {
				n := &c.nodes[to]
				n.fewest, n.most = min(n.fewest, reached.fewest), max(n.most, reached.most)
			}
			c.edges = append(c.edges, edge{int32(first + i), int32(to), int32(mines)})
		}
	}
	g.edges.to = int32(len(c.edges))
	c.keys, c.nextKeys = c.nextKeys, c.keys
	return true
}

// intern gives the index of a key in nextKeys, and appends it if it is new.
func (g *graph) intern(k key) int {
	const golden = 0x9e3779b97f4a7c15
	mask := uint64(len(g.table) - 1)
	for at := (k[0] + k[1]*golden) * golden >> bits.LeadingZeros64(mask); ; at = (at + 1) & mask {
		i := int(g.table[at])
		if i == 0 {
			g.nextKeys = append(g.nextKeys, k)
			g.table[at] = int32(len(g.nextKeys))
			return len(g.nextKeys) - 1
		}
		if g.nextKeys[i-1] == k {
			return i - 1
		}
	}
}

// countWays carries the counts over a group's edges into the newest layer.
func (c *Counter) countWays(g *Group) bool {
	at := int32(len(c.values))
	for i := len(c.nodes) - len(c.keys); i < len(c.nodes); i++ {
		c.nodes[i].at = at
		at += c.nodes[i].width()
	}
	added := int(at) - len(c.values)
	if at > maxValues || !c.meter.Spend(added*valueCost) {
		return false
	}
	c.reserve(added)
	for _, e := range c.edges[g.edges.from:g.edges.to] {
		from, to := c.nodes[e.from], c.nodes[e.to]
		choices := Weight{f: pascal[g.size][e.mines]}
		sums := c.values[to.at+from.fewest+e.mines-to.fewest:]
		for i, ways := range c.waysOf(from) {
			sums[i].add(ways.times(choices))
		}
	}
	return true
}

// weighGroups walks a region's graph backwards and sets each group's risk. outside gives, for each
// number of mines in the region, the ways to fill the rest of the board.
func (c *Counter) weighGroups(r *region, outside []Weight) {
	// onward mirrors the region's values: the ways to go on from each node and number of mines.
	c.onward = slices.Grow(c.onward[:0], r.values.len())[:r.values.len()]
	clear(c.onward)
	copy(c.onward[r.tally.ways.from-r.values.from:], outside)
	for i := r.groups.to - 1; i >= r.groups.from; i-- {
		g := &c.groups[i]
		var mined, safe Weight
		for _, e := range c.edges[g.edges.from:g.edges.to] {
			from, to := c.nodes[e.from], c.nodes[e.to]
			choices := Weight{f: pascal[g.size][e.mines]}
			before := c.onward[from.at-r.values.from:]
			after := c.onward[to.at-r.values.from+from.fewest+e.mines-to.fewest:]
			var through Weight
			for j, ways := range c.waysOf(from) {
				onward := after[j].times(choices)
				before[j].add(onward)
				through.add(ways.times(onward))
			}
			mined.add(through.times(Weight{f: float64(e.mines)}))
			safe.add(through.times(Weight{f: float64(int32(g.size) - e.mines)}))
		}
		g.Risk = riskOf(mined, safe)
	}
}
