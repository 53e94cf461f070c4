package clicks

import (
	"cmp"
	"encoding/binary"
	"math/bits"
	"slices"
)

// A proof's work is counted in comparisons of two plans.
const (
	proofBudget = 10_000_000
	workPerPlan = 100 // to make one and file it
)

// set holds chords, or mines and lone cells. A problem with more than fit is past proving anyway.
type set struct{ low, high uint64 }

const setSize = 128

func only(i int) set { return set{1 << uint(i), 1 << uint(i-64)} }

func (a set) or(b set) set    { return set{a.low | b.low, a.high | b.high} }
func (a set) minus(b set) set { return set{a.low &^ b.low, a.high &^ b.high} }
func (a set) has(i int) bool  { return a.minus(only(i)) != a }
func (a set) size() int       { return bits.OnesCount64(a.low) + bits.OnesCount64(a.high) }

// plan is a choice among the chords so far.
type plan struct {
	chosen set
	cost   int
	assets set // mines already flagged and lone cells not yet opened: each may save a later chord a click
}

// family is the plans whose chains can be joined by the same later chords.
type family struct {
	chains []set // for each chain, the chords yet to come that link to it
	plans  []plan
}

// stage is what one chord does to a plan.
type stage struct {
	mines, lones set
	links        set // to later chords
	last         set // the mines and lone cells that no later chord touches
}

// prove finds a cheapest choice by deciding the chords in order, and keeping every plan that no
// other is sure to match whatever follows. It gives up when the work passes its budget.
func prove(p *problem) (in []bool, proved bool) {
	stages, start, fits := stagesOf(p)
	if !fits {
		return nil, false
	}
	families, work := []*family{start}, 0
	for chord, s := range stages {
		next := generation{byChains: map[string]*family{}}
		for _, f := range families {
			next.grow(f, chord, s)
		}
		for _, f := range next.families {
			if work += f.prune(); work > proofBudget {
				return nil, false
			}
		}
		families = next.families
	}
	// With no chord to come, one family is left, and pruning has put its cheapest plan first.
	in = make([]bool, len(p.cells))
	for chord := range in {
		in[chord] = families[0].plans[0].chosen.has(chord)
	}
	return in, true
}

func stagesOf(p *problem) (stages []stage, start *family, fits bool) {
	if len(p.cells) > setSize {
		return nil, nil, false
	}
	stages, start = make([]stage, len(p.cells)), &family{plans: []plan{{}}}
	count := 0
	for c, holders := range p.holders {
		if len(holders) == 0 {
			continue
		}
		count++
		if count > setSize {
			return nil, nil, false
		}
		bit, last := only(count-1), &stages[holders[len(holders)-1]]
		last.last = last.last.or(bit)
		for _, chord := range holders {
			if s := &stages[chord]; p.kinds[c] == mine {
				s.mines = s.mines.or(bit)
			} else {
				s.lones, start.plans[0].assets = s.lones.or(bit), start.plans[0].assets.or(bit)
			}
		}
	}
	for node, links := range p.links {
		var later set
		for _, n := range links {
			if isOpening := node >= len(stages); isOpening || int(n) > node && int(n) < len(stages) {
				later = later.or(only(int(n)))
			}
		}
		if node < len(stages) {
			stages[node].links = later
		} else {
			start.chains = append(start.chains, later)
		}
	}
	return stages, start, true
}

// generation is the families after one more chord, in the order of their making.
type generation struct {
	families []*family
	byChains map[string]*family
	key      []byte
}

// grow files each of a family's plans twice: without the chord, and with it.
func (g *generation) grow(f *family, chord int, s stage) {
	var passed, apart []set
	joined := s.links
	for _, chain := range f.chains {
		rest := chain.minus(only(chord))
		if passed = append(passed, rest); rest == chain {
			apart = append(apart, rest)
		} else {
			joined = joined.or(rest)
		}
	}
	cost := 2 - (len(passed) - len(apart)) // the chord and a click to start it, less the chains that it joins
	without, with := g.family(passed), g.family(append(apart, joined))
	for _, p := range f.plans {
		without.plans = append(without.plans, plan{p.chosen, p.cost, p.assets.minus(s.last)})
		flags, opened := s.mines.minus(p.assets).size(), p.assets.size()-p.assets.minus(s.lones).size()
		with.plans = append(with.plans, plan{
			p.chosen.or(only(chord)), p.cost + cost + flags - opened, p.assets.or(s.mines).minus(s.lones).minus(s.last),
		})
	}
}

func (g *generation) family(chains []set) *family {
	chains = slices.DeleteFunc(chains, func(chain set) bool { return chain == set{} })
	slices.SortFunc(chains, func(a, b set) int { return cmp.Or(cmp.Compare(a.low, b.low), cmp.Compare(a.high, b.high)) })
	g.key = g.key[:0]
	for _, chain := range chains {
		g.key = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(g.key, chain.low), chain.high)
	}
	f := g.byChains[string(g.key)]
	if f == nil {
		f = &family{chains: chains}
		g.byChains[string(g.key)], g.families = f, append(g.families, f)
	}
	return f
}

// prune drops each plan that costs more than another by at least the assets that it alone has.
func (f *family) prune() (work int) {
	slices.SortStableFunc(f.plans, func(a, b plan) int { return cmp.Or(a.cost-b.cost, b.assets.size()-a.assets.size()) })
	kept := f.plans[:0]
	for _, p := range f.plans {
		work += workPerPlan + len(kept)
		if !slices.ContainsFunc(kept, func(k plan) bool { return k.cost+p.assets.minus(k.assets).size() <= p.cost }) {
			kept = append(kept, p)
		}
	}
	f.plans = kept
	return work
}
