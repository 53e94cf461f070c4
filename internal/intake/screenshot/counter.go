package screenshot

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strconv"

	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/skin"
	"minesweeper/minefield"
)

const (
	unknown     = -1
	digitAspect = 13.0 / 23
)

// leds is the colours of a skin's displays.
type leds struct {
	ground, glow raster.Colour
	slack        float32 // how far off their colours a pixel may be
}

// ledsOf gives ways to see a skin's displays: apart from the shadow of their frame, which may be
// nearly as dark, and more loosely, for a JPEG.
func ledsOf(l *skin.Skin) (ways []leds) {
	eight := skin.LED('8').Min
	lights := leds{ground: raster.Pixel(l.Sheet, eight.X, eight.Y)}
	lights.glow = raster.Pixel(l.Sheet, eight.X+6, eight.Y+2).Minus(lights.ground)
	for _, around := range [...]color.RGBA{l.Palette.Shadow, l.Palette.Surface} {
		_, off := lights.lit(raster.FromRGB(float32(around.R), float32(around.G), float32(around.B)))
		lights.slack = min(0.6*off, float32(24+12*len(ways)))
		ways = append(ways, lights)
	}
	return ways
}

// minesLeft reads the counter. It trusts a display only if the clock mirrors it about the middle of
// the grid, which also shows that no column is missing.
func (l leds) minesLeft(p *raster.Level, g lattice.Grid) (left int, known bool) {
	displays := l.find(p, g)
	if len(displays) != 2 {
		return 0, false
	}
	counter, clock := displays[0], displays[1]
	lean := float64(counter.Min.X+clock.Max.X) - (g[0].From + g[0].Span().End())
	left, err := strconv.Atoi(l.read(p, counter))
	return left, err == nil && math.Abs(lean) < 0.7*g[0].Pitch
}

// minesLeft reads the displays that have the colours of one of our skins.
func minesLeft(picture raster.Raster, g lattice.Grid) (left int, known bool) {
	const enough = 20 // pixels in a cell
	level := picture.Fitting(g[0].Pitch, enough)
	for axis, r := range g {
		g[axis] = lattice.Over(raster.Span{From: r.From / level.Reduction, Length: r.Span().Length / level.Reduction}, r.Count)
	}
	p := &raster.Level{RGBA: level.RGBA, Size: level.Size, Reduction: 1}
	var tried []leds
	for _, l := range skins() {
		for _, lights := range ledsOf(l) {
			if slices.Contains(tried, lights) {
				continue
			}
			tried = append(tried, lights)
			if left, known = lights.minesLeft(p, g); known {
				return left, true
			}
		}
	}
	return 0, false
}

// totalMines adds the flags to the counter.
func totalMines(left int, view minefield.View) int {
	total, unopened := left, 0
	for _, c := range view.Cells {
		if c == minefield.Flagged {
			total++
		}
		if !c.IsOpen() {
			unopened++
		}
	}
	if total < 1 || total > unopened {
		return unknown
	}
	return total
}

// lit gives how far a colour is from the ground to a lit segment, and how far off that way.
func (l leds) lit(c raster.Colour) (share, off float32) {
	d := c.Minus(l.ground)
	share = min(max(d.Dot(l.glow)/l.glow.Dot(l.glow), 0), 1)
	return share, d.Distance(raster.Colour{}.Plus(l.glow, share))
}

// find gives the boxes above a grid that have the colours and the shape of a display, from the left.
func (l leds) find(p *raster.Level, g lattice.Grid) (displays []image.Rectangle) {
	pitch := g[0].Pitch
	area := image.Rect(int(g[0].From-3*pitch), int(g[1].From-5*pitch), int(g[0].Span().End()+3*pitch), int(g[1].From)).Intersect(p.Rect)
	waiting := image.NewAlpha(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if share, off := l.lit(raster.Pixel(p.RGBA, x, y)); off < l.slack*(1+1.5*share) {
				waiting.Pix[waiting.PixOffset(x, y)] = 1
			}
		}
	}
	for i := range waiting.Pix {
		if waiting.Pix[i] == 0 {
			continue
		}
		box, pixels := takeBlob(waiting, area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())))
		digits := float64(box.Dx()) / float64(box.Dy()) / digitAspect
		if solid := 2*pixels > box.Dx()*box.Dy(); solid && float64(box.Dy()) > 0.6*pitch && digits > 2.5 && digits < 6.5 {
			displays = append(displays, box)
		}
	}
	slices.SortFunc(displays, func(a, b image.Rectangle) int { return a.Min.X - b.Min.X })
	return displays
}

// takeBlob clears the set pixels that are joined to one, and gives their bounds and their number.
func takeBlob(mask *image.Alpha, from image.Point) (box image.Rectangle, pixels int) {
	for stack := []image.Point{from}; len(stack) > 0; {
		at := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; mask.AlphaAt(at.X, at.Y).A == 0 {
			continue
		}
		mask.Pix[mask.PixOffset(at.X, at.Y)] = 0
		box, pixels = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1)), pixels+1
		stack = append(stack, image.Pt(at.X-1, at.Y), image.Pt(at.X+1, at.Y), image.Pt(at.X, at.Y-1), image.Pt(at.X, at.Y+1))
	}
	return box, pixels
}

// read gives a display's text, or none if a segment is neither clearly lit nor clearly dark.
func (l leds) read(p *raster.Level, box image.Rectangle) (text string) {
	// The middles of the segments a to g, in sixteenths of a digit.
	middles := [...][2]float64{{8, 1.7}, {13, 4.7}, {13, 11.3}, {8, 14.3}, {3, 11.3}, {3, 4.7}, {8, 8}}
	count := int(math.Round(float64(box.Dx()) / float64(box.Dy()) / digitAspect))
	width, tall := float64(box.Dx())/float64(count), raster.Span{From: float64(box.Min.Y), Length: float64(box.Dy())}
	var shares []float32
	for digit := range count {
		wide := raster.Span{From: float64(box.Min.X) + float64(digit)*width, Length: width}
		for _, at := range middles {
			share, _ := l.lit(p.Mean(raster.Box{wide.Part((at[0]-0.8)/16, (at[0]+0.8)/16), tall.Part((at[1]-0.5)/16, (at[1]+0.5)/16)}))
			shares = append(shares, share)
		}
	}
	brightest := slices.Max(shares)
	for segments := range slices.Chunk(shares, len(middles)) {
		lit := ""
		for i, share := range segments {
			if share > 0.66*brightest {
				lit += string('a' + rune(i))
			} else if share > 0.54*brightest {
				return ""
			}
		}
		digit := slices.Index([]string{"abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg", "g"}, lit)
		if digit < 0 {
			return ""
		}
		text += string("0123456789-"[digit])
	}
	return text
}
