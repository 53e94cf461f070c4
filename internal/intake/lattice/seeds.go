package lattice

import (
	"cmp"
	"image"
	"math"
	"slices"

	"minesweeper/internal/intake/raster"
	"minesweeper/internal/sys/job"
)

// Each level of a picture is searched for the same few periods. Lengths here are in its pixels.
const (
	shortestLag, longestLag = LeastPitch, 26
	strip                   = 8 // rows are averaged by so many, which keeps straight edges and blurs the rest
	block                   = 3 * strip
	windowBlocks            = 3

	// halfEdge is the step that counts as half of the strongest, or bold text would drown faint lines.
	halfEdge      = 8
	faintEnergy   = 0.3
	leastLikeness = 0.25
	mostSquash    = 1.25 // of a cell that is not square
	seedsInRegion = 4
	mostSeeds     = 24 // at each level
)

// seed is a place where the picture repeats both ways.
type seed struct {
	at, pitch [2]float64
	slack     float64 // how far off the pitch may be
	likeness  float64
}

func (s seed) liesOn(g Grid) bool {
	return g.holds(s.at) && math.Abs(g[0].Pitch-s.pitch[0]) < s.slack && math.Abs(g[1].Pitch-s.pitch[1]) < s.slack
}

// echoes holds, for a block, the sum of edges times the edges a lag further on. Lag 0 is their energy.
type echoes [longestLag + 2]float32

// seeds gives the best places of each level, from the finest on.
func seeds(picture raster.Raster) (all []seed) {
	for _, l := range picture {
		blocks := [2]int{l.Size[0]/block + 1, l.Size[1]/block + 1}
		var both [2][]echoes
		job.InParallel(len(both), len(both), func(axis int) { both[axis] = echoesAlong(l, axis, blocks) })
		found := map[image.Point]seed{}
		for y := range max(blocks[1]-windowBlocks, 1) {
			for x := range max(blocks[0]-windowBlocks, 1) {
				lags, likeness := period(both, blocks, x, y)
				if likeness < leastLikeness {
					continue
				}
				s := seed{slack: 1.2 * l.Reduction, likeness: likeness}
				for axis, first := range [...]int{x, y} {
					lag := float64(lags[axis])
					middle := min((float64(first)+windowBlocks/2.0)*block+lag/2, float64(l.Size[axis])-lag)
					s.at[axis], s.pitch[axis] = middle*l.Reduction, lag*l.Reduction
				}
				found[image.Pt(x, y)] = s
			}
		}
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
		if s, is := found[at]; is && math.Abs(s.pitch[0]-first.pitch[0]) < s.slack {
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
			return math.Abs(k.pitch[0]-s.pitch[0]) < s.slack && math.Hypot(k.at[0]-s.at[0], k.at[1]-s.at[1]) < 3*s.pitch[0]
		}
		if len(kept) < most && !slices.ContainsFunc(kept, crowds) {
			kept = append(kept, s)
		}
	}
	return kept
}

// echoesAlong gives the echoes of every block along an axis.
func echoesAlong(l *raster.Level, axis int, blocks [2]int) []echoes {
	all, length := make([]echoes, blocks[0]*blocks[1]), l.Size[axis]
	strengths, edges, sums := make([]float32, length), make([]float32, length+len(echoes{})), make([][3]int32, length)
	for band := range blocks[1-axis] {
		clear(strengths)
		for from := band * block; from < (band+1)*block && from+strip <= l.Size[1-axis]; from += strip {
			sumStrip(l, axis, from, sums)
			for i := 1; i < length; i++ {
				a, b := sums[i-1], sums[i]
				step := float32(max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1], a[2]-b[2], b[2]-a[2]))
				strengths[i] += step / (step + halfEdge*strip)
			}
		}
		sharpen(strengths, edges)
		for i, edge := range edges[:length] {
			if edge*edge < 1e-4 {
				continue
			}
			at := [2]int{band, band}
			at[axis] = i / block
			into, later := &all[at[1]*blocks[0]+at[0]], (*echoes)(edges[i:])
			for lag := range into {
				into[lag] += edge * later[lag]
			}
		}
	}
	return all
}

// sumStrip adds up the rows, or for axis 1 the columns, of one strip.
func sumStrip(l *raster.Level, axis, from int, sums [][3]int32) {
	steps := [2]int{4, l.Stride}
	along, across := steps[axis], steps[1-axis]
	for i := range sums {
		var r, g, b int32
		for j, at := 0, from*across+i*along; j < strip; j, at = j+1, at+across {
			pixel := l.Pix[at : at+3 : at+3]
			r, g, b = r+int32(pixel[0]), g+int32(pixel[1]), b+int32(pixel[2])
		}
		sums[i] = [3]int32{r, g, b}
	}
}

// sharpen takes the local mean away. It blurs a little too, as a pitch need not be whole.
func sharpen(strengths, edges []float32) {
	const reach = 5
	for i := reach; i < len(strengths)-reach; i++ {
		var sum float32
		for _, s := range strengths[i-reach : i+reach+1] {
			sum += s
		}
		edges[i] = (strengths[i-1]+2*strengths[i]+strengths[i+1])/4 - sum/(2*reach+1)
	}
}

// period gives the lags at which a window of blocks repeats, and how well it does.
func period(both [2][]echoes, blocks [2]int, left, top int) (lags [2]int, likeness float64) {
	var sums [2]echoes
	for axis := range sums {
		sum := &sums[axis]
		for y := top; y < min(top+windowBlocks, blocks[1]); y++ {
			for x := left; x < min(left+windowBlocks, blocks[0]); x++ {
				for lag, echo := range &both[axis][y*blocks[0]+x] {
					sum[lag] += echo
				}
			}
		}
		if sum[0] < faintEnergy/4 {
			return lags, 0
		}
	}
	peak := func(axis, lag int) float64 {
		s := &sums[axis]
		if s[lag] < max(s[lag-1], s[lag+1]) {
			return 0
		}
		return float64(s[lag] / (s[0] + faintEnergy))
	}
	for across := shortestLag; across <= longestLag; across++ {
		first := peak(0, across)
		for down := shortestLag; first > likeness && down <= longestLag; down++ {
			squash := float64(max(across, down)) / float64(min(across, down))
			if both := min(first, peak(1, down)) / (squash * squash); squash <= mostSquash && both > likeness {
				lags, likeness = [2]int{across, down}, both
			}
		}
	}
	return lags, likeness
}
