package art

import (
	"math"
	"strings"

	"minesweeper/internal/skin"
)

func (s style) addPanel(all recipes) {
	for r, lit := range litSegments() {
		all[skin.LED(r)] = func(e *easel) { e.led(s.led, lit) }
	}
	for mood := range skin.Cool + 1 {
		all[skin.Face(mood)] = func(e *easel) {
			if mood == skin.SmilePressed {
				e.ground(s.sunkButton).pushed()
			} else {
				e.ground(s.button)
			}
			e.face(s.face, mood)
		}
	}
}

func (e *easel) led(colors ledColors, lit string) {
	size := e.picture.Rect.Size()
	margin, thick := e.whole(1.35), e.whole(2.6)
	left, top, right, bottom := margin, margin, float64(size.X)-margin, float64(size.Y)-margin
	upper := math.Floor((top + bottom - thick) / 2) // of the middle bar
	lower, middle := upper+thick, upper+thick/2
	waistTop, waistBottom := upper, lower
	if !strings.ContainsRune(lit, middleSegment) { // no notch for it either, so that a 0 has one clean hole
		waistTop, waistBottom = middle+0.3*e.unit, middle-0.3*e.unit
	}
	gap := max(0.55*e.unit, 0.6)
	upright := func(outer, inner, from, to, innerFrom, innerTo float64) outline {
		return outline{{x: outer, y: from + gap}, {x: inner, y: innerFrom + gap}, {x: inner, y: innerTo - gap}, {x: outer, y: to - gap}}
	}
	bar := func(outer, inner float64) outline {
		return outline{{x: left + gap, y: outer}, {x: right - gap, y: outer}, {x: right - thick - gap, y: inner}, {x: left + thick + gap, y: inner}}
	}
	segments := [...]outline{
		bar(top, top+thick),
		upright(right, right-thick, top, middle+gap/2, top+thick, waistTop),
		upright(right, right-thick, middle-gap/2, bottom, waistBottom, bottom-thick),
		bar(bottom, bottom-thick),
		upright(left, left+thick, middle-gap/2, bottom, waistBottom, bottom-thick),
		upright(left, left+thick, top, middle+gap/2, top+thick, waistTop),
		{
			{x: left + gap, y: middle}, {x: left + thick + gap/2, y: upper}, {x: right - thick - gap/2, y: upper},
			{x: right - gap, y: middle}, {x: right - thick - gap/2, y: lower}, {x: left + thick + gap/2, y: lower},
		},
	}
	unlit := colors.unlit
	if colors.chequered {
		unlit = unlit.mix(colors.ground, 72)
	}
	e.ground(flat(colors.ground, colors.ground))
	for i, segment := range segments {
		if name := 'a' + rune(i); strings.ContainsRune(lit, name) {
			e.fill(colors.lit, segment)
		} else if name != middleSegment {
			e.fill(unlit, segment)
		}
	}
}

func (e *easel) face(colors inks, mood skin.Mood) {
	e.centreOn(float64(e.inside.Dx() % 2))
	e.fill(colors['e'], e.disc(0, 0, 8.6))
	e.fill(colors['y'], e.disc(0, 0, 8.6-max(0.9, 1/e.unit)))
	ink, smile := colors['#'], e.arc(0, 0.4, 4.3, 0.08, 0.42, 1.1)
	switch mood {
	case skin.Tense:
		e.fill(ink, e.disc(-2.8, -2.8, 1.5), e.disc(2.8, -2.8, 1.5), e.disc(0, 3.3, 2.4))
	case skin.Dead:
		e.fill(ink, append(e.cross(-3, -2.2, 1.5, 1), e.cross(3, -2.2, 1.5, 1)...)...)
		e.fill(ink, e.arc(0, 6.6, 4.3, 0.6, 0.9, 1.1))
	case skin.Cool:
		e.fill(ink, smile, e.line(-7.6, -3, 7.6, -3, 1),
			e.figure(parseOutline("-5.8,-3.4 -0.5,-3.4 -0.8,0.6,2.2 -5.6,0.6,2.2")...), e.figure(parseOutline("0.5,-3.4 5.8,-3.4 5.6,0.6,2.2 0.8,0.6,2.2")...))
		e.fill(colors['o'], e.disc(-4.2, -1.9, 0.55), e.disc(2.2, -1.9, 0.55))
	default:
		e.fill(ink, smile, e.disc(-2.7, -2.2, 1.25), e.disc(2.7, -2.2, 1.25))
	}
}
