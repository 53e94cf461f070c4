package screenshot

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A picture is searched at several reductions, so that the periods tried are always few. The
// lengths here are in pixels of a reduction.
const (
	shortestLag, longestLag = 10, 34
	largestReduction        = 8
	block                   = 24
	windowBlocks            = 3

	// strongEdge caps an edge, or bold text would drown the faint lines of some skins.
	strongEdge    = 24
	faintEnergy   = 400
	leastLikeness = 0.2
	sureLikeness  = 0.7
	seedsInRegion = 5
	mostSeeds     = 40 // at each reduction
)

// seed is a place where the picture repeats both ways.
type seed struct {
	at       [2]float64
	pitch    float64
	slack    float64 // how far off the pitch may be
	likeness float64
}

// echoes holds, for a block, the sum of edges times the edges a lag further on. Lag 0 is their energy.
type echoes [longestLag + 2]float32

// seeds gives the best places first, from the finest reduction on.
func seeds(p *picture) (all []seed) {
	// A fine pattern repeats at every multiple of its period too, which need not be tried.
	finer, claimed := map[image.Point]bool{}, map[image.Point]bool{}
	for reduction := 1; reduction <= largestReduction; reduction *= 2 {
		blocks := [2]int{p.size[0]/(block*reduction) + 1, p.size[1]/(block*reduction) + 1}
		both := [2][]echoes{echoesAlong(p, 0, reduction, blocks), echoesAlong(p, 1, reduction, blocks)}
		found := map[image.Point]seed{}
		for y := range max(blocks[1]-windowBlocks, 1) {
			for x := range max(blocks[0]-windowBlocks, 1) {
				middle := image.Pt(x+1, y+1)
				if finer[middle] {
					claimed[middle.Div(2)] = true
				} else if lag, likeness := period(both, blocks, x, y); likeness > leastLikeness {
					if likeness > sureLikeness {
						claimed[middle.Div(2)] = true
					}
					centre := func(axis, first int) float64 {
						return min((float64(first)+windowBlocks/2.0)*block+float64(lag)/2, float64(p.size[axis]/reduction)-float64(lag)) * float64(reduction)
					}
					found[image.Pt(x, y)] = seed{[2]float64{centre(0, x), centre(1, y)}, float64(lag * reduction), 0.7 * float64(reduction), likeness}
				}
			}
		}
		finer, claimed = claimed, map[image.Point]bool{}
		var kept []seed
		for i := range blocks[0] * blocks[1] {
			kept = append(kept, spread(takeRegion(found, image.Pt(i%blocks[0], i/blocks[0])), seedsInRegion)...)
		}
		all = append(all, spread(kept, mostSeeds)...)
	}
	return all
}

// takeRegion removes the seeds of one pitch that are joined to a block's. Each region gets only a
// few tries, or a patterned wallpaper would use them all up.
func takeRegion(found map[image.Point]seed, from image.Point) (region []seed) {
	first, begins := found[from]
	for stack := []image.Point{from}; begins && len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if s, is := found[at]; is && s.pitch == first.pitch {
			delete(found, at)
			region = append(region, s)
			stack = append(stack, image.Pt(at.X-1, at.Y), image.Pt(at.X+1, at.Y), image.Pt(at.X, at.Y-1), image.Pt(at.X, at.Y+1))
		}
	}
	return region
}

// spread keeps the best seeds, but not those next to a better one of the same pitch.
func spread(found []seed, most int) (kept []seed) {
	slices.SortStableFunc(found, func(a, b seed) int { return cmp.Compare(b.likeness, a.likeness) })
	for _, s := range found {
		crowds := func(k seed) bool {
			return math.Abs(k.pitch-s.pitch) < s.slack && math.Hypot(k.at[0]-s.at[0], k.at[1]-s.at[1]) < 2*s.pitch
		}
		if len(kept) < most && !slices.ContainsFunc(kept, crowds) {
			kept = append(kept, s)
		}
	}
	return kept
}

// echoesAlong averages each band of blocks across an axis, which keeps straight edges and blurs the rest.
func echoesAlong(p *picture, axis, reduction int, blocks [2]int) []echoes {
	all, length := make([]echoes, blocks[0]*blocks[1]), p.size[axis]/reduction
	edges := make([]float32, length+len(echoes{}))
	for band := range blocks[1-axis] {
		from, to := band*block*reduction, min((band+1)*block*reduction, p.size[1-axis])
		if from == to {
			break
		}
		upTo := func(i int) float32 {
			if i = min(max(i, 0), length) * reduction; axis == 0 {
				return float32(p.sum(i, to) - p.sum(i, from))
			}
			return float32(p.sum(to, i) - p.sum(from, i))
		}
		for i := 2; i < length-2; i++ {
			step := (upTo(i+2) - 2*upTo(i) + upTo(i-2)) / float32(2*reduction*(to-from))
			edges[i] = min(max(step, -strongEdge), strongEdge)
		}
		for i, edge := range edges[:length] {
			if edge*edge < 1 {
				continue
			}
			at := [2]int{band, band}
			at[axis] = i / block
			sums := &all[at[1]*blocks[0]+at[0]]
			for lag := range sums {
				sums[lag] += edge * edges[i+lag]
			}
		}
	}
	return all
}

// period gives the lag at which a window of blocks repeats both ways, and how well it does.
func period(both [2][]echoes, blocks [2]int, left, top int) (lag int, likeness float64) {
	var sums [2]echoes
	for y := top; y < min(top+windowBlocks, blocks[1]); y++ {
		for x := left; x < min(left+windowBlocks, blocks[0]); x++ {
			for axis := range sums {
				for i, echo := range &both[axis][y*blocks[0]+x] {
					sums[axis][i] += echo
				}
			}
		}
	}
	at := func(lag int) float64 {
		return float64(min(sums[0][lag]/(sums[0][0]+faintEnergy), sums[1][lag]/(sums[1][0]+faintEnergy)))
	}
	for try := shortestLag; try <= longestLag; try++ {
		if isPeak := at(try) >= max(at(try-1), at(try+1)); isPeak && at(try) > likeness {
			lag, likeness = try, at(try)
		}
	}
	for parts := 3; parts > 1; parts-- { // a multiple of the period repeats as well as the period does
		if part := (lag + parts/2) / parts; part >= shortestLag && at(part) > likeness/2 {
			return part, likeness
		}
	}
	return lag, likeness
}
