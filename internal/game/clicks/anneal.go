package clicks

import (
	"context"
	"math/rand/v2"
)

// The chance of taking a step that costs one click, as a run starts and as it ends. Chances are in
// 65536ths, as whole numbers give the same moves on every processor.
const hot, cold = 9000, 300

// The budget. A unit of work is about one link or cell looked at.
const (
	sweepsPerRun = 300
	workPerChord = 60_000
	workPerSweep = 12 // for each chord, about
	maxWork      = 1 << 29
)

// anneal improves on a set of chords. Each run cools a set of its own, and the best set takes over
// the parts of it that are better. If ctx ends, it gives the best so far.
func anneal(ctx context.Context, p *problem, start []int) []bool {
	work, budget := 0, min(workPerChord*len(p.cells), maxWork)
	best, trial := newChoice(p, &work), newChoice(p, &work)
	for _, c := range start {
		if chord := p.node[c]; !best.in[chord] {
			best.flip(chord)
		}
	}
	sweeps := min(sweepsPerRun, budget/max(workPerSweep*len(p.cells), 1))
	for rng := rand.NewPCG(1, 1); work < budget; {
		for left := sweeps; left >= 0; left-- {
			if ctx.Err() != nil {
				return best.in
			}
			// Squaring spends more of the run near its cold end, where the choice is settled.
			trial.sweep(uint64(cold+(hot-cold)*left*left/(sweeps*sweeps)), rng)
		}
		trial.sweep(0, rng)
		best.adopt(trial)
	}
	return best.in
}

// sweep offers each chord a flip. One that costs n clicks is taken with the chance to the power n.
func (s *choice) sweep(chance uint64, rng *rand.PCG) {
	var dice uint64
	for i := range s.cells {
		if dice >>= 16; i%4 == 0 {
			dice = rng.Uint64()
		}
		allowed := 0
		for bar := chance; dice&0xffff < bar; bar = bar * chance >> 16 {
			allowed++
		}
		chord := int32(i)
		if least, most := s.bounds(chord); least <= allowed && (most <= allowed || s.change(chord) <= allowed) {
			s.flip(chord)
		}
	}
	*s.work += 2 * len(s.cells)
}

// adopt copies each patch in which the other choice differs, unless that costs more.
func (s *choice) adopt(other *choice) {
	tried := make([]bool, len(s.cells))
	for first := range s.cells {
		if tried[first] || s.in[first] == other.in[first] {
			continue
		}
		tried[first] = true
		patch, change := []int32{int32(first)}, 0
		join := func(nodes []int32) {
			for _, n := range nodes {
				if s.in[n] != other.in[n] && !tried[n] {
					tried[n], patch = true, append(patch, n)
				}
			}
		}
		for i := 0; i < len(patch); i++ { //nolint:intrange // the patch grows as it is walked
			change += s.change(patch[i])
			s.flip(patch[i])
			join(s.links[patch[i]])
			for _, c := range s.touches[patch[i]] {
				join(s.holders[c])
			}
		}
		if change > 0 {
			for _, chord := range patch {
				s.flip(chord)
			}
		}
	}
}
