package art

import (
	"image"
	"math"

	"minesweeper/internal/skin"
	"minesweeper/minefield"
)

// recipes tells how to draw each sprite of the sheet from outlines.
type recipes = map[image.Rectangle]func(*easel)

func (s style) recipes() recipes {
	asking := s.lettering
	asking.width, asking.stem = min(asking.width, 8), min(asking.stem, 2.3)
	all := recipes{
		skin.Cell(0, false):                    func(e *easel) { e.ground(s.open) },
		skin.Zero():                            func(e *easel) { e.ground(s.open).fill(s.zero(), e.character('0', s.lettering)...) },
		skin.Cell(minefield.Covered, false):    func(e *easel) { e.ground(s.covered) },
		skin.Sunk(minefield.Covered):           func(e *easel) { e.ground(s.sunk) },
		skin.Cell(minefield.Flagged, false):    func(e *easel) { e.ground(s.covered).flag(s.flag, s.flagArt == lanternFlagArt) },
		skin.Cell(minefield.Questioned, false): func(e *easel) { e.ground(s.covered).fill(s.question, e.character('?', asking)...) },
		skin.Sunk(minefield.Questioned):        func(e *easel) { e.ground(s.sunk).pushed().fill(s.sunkQuestion, e.character('?', asking)...) },
	}
	for n := 1; n <= len(s.numbers); n++ {
		all[skin.Cell(minefield.Cell(n), false)] = func(e *easel) {
			e.ground(s.open).inked(s.numberInks(n), e.character('0'+rune(n), s.lettering)...)
		}
	}
	for d := range 10 {
		all[skin.SmallDigit(d)] = func(e *easel) {
			e.fill(white, e.character('0'+rune(d), lettering{width: 5, height: 7, stem: 1.15, bar: 1.05})...)
		}
	}
	s.addMines(all, false)
	s.addMines(all, true)
	s.addMarks(all)
	s.addPanel(all)
	return all
}

func (s style) addMines(all recipes, mooncakes bool) {
	plain := func(e *easel) { e.ground(s.open).mine(s.mine) }
	hit := func(e *easel) { e.ground(s.hit).mine(s.hitMine) }
	cross, width := s.cross, 1.6
	if mooncakes || s.mooncakesOnly {
		plain = func(e *easel) { e.ground(s.open).mooncake() }
		hit = func(e *easel) { e.ground(s.hit).mooncake().bite(s.hit.surface) }
		cross = mooncakeCross()
	}
	if s.crossArt == boldCross {
		width = 2.4
	}
	all[skin.Cell(minefield.Mine, mooncakes)], all[skin.Cell(minefield.HitMine, mooncakes)] = plain, hit
	all[skin.Cell(minefield.WrongFlag, mooncakes)] = func(e *easel) {
		plain(e)
		e.inked(cross, e.cross(0, 0, 5.4, width)...)
	}
}

func (e *easel) flag(colors inks, swallowtail bool) {
	pole, step := e.whole(1.1), e.whole(1.1)
	e.centreOn(pole)
	top, foot := math.Round(e.y-5*e.unit), math.Round(e.y+5*e.unit)
	cloth := e.figure(corner{x: 0.5, y: -5.3}, corner{x: 0.5, y: 0.9}, corner{-5.4, -2.2, 0.3})
	fold := e.figure(corner{x: 0.5, y: -0.7}, corner{x: 0.5, y: 0.9}, corner{-5.4, -2.2, 0.3})
	if swallowtail {
		e.x += e.whole(1)
		cloth = e.figure(corner{x: 0, y: -4}, corner{x: 0, y: 1}, corner{x: -6.6, y: 1}, corner{x: -4.4, y: -1.5}, corner{x: -6.6, y: -4})
		fold = e.figure(corner{x: 0, y: 0}, corner{x: 0, y: 1}, corner{x: -6.6, y: 1}, corner{x: -5.7, y: 0})
		for _, o := range []outline{cloth, fold} {
			for i := range o {
				o[i].y = math.Round(o[i].y)
			}
		}
	} else {
		top = math.Round(e.y - 2*e.unit)
		cloth[0].x, cloth[1].x, fold[0].x, fold[1].x = e.x+pole/2, e.x+pole/2, e.x+pole/2, e.x+pole/2
	}
	post := func() { e.fill(colors['#'], box(e.x-pole/2, top, e.x+pole/2, foot, 0)) }
	post()
	narrow, wide := pole/2+e.whole(1.5), pole/2+e.whole(3.4)
	e.fill(colors['#'], box(e.x-narrow, foot-step-e.whole(1.5), e.x+narrow, foot, 0), box(e.x-wide, foot-e.whole(1.5), e.x+wide, foot, 0))
	e.fill(colors['r'], cloth)
	e.fill(colors['d'], fold)
	if swallowtail {
		post()
		e.fill(colors['g'], e.disc(0, -4.9, 0.9))
	}
}

func (e *easel) mine(colors inks) {
	spike := e.whole(1.1)
	e.centreOn(spike)
	reach := spike/2 + e.whole(5.7)
	e.fill(colors['#'], append(e.cross(0, 0, 4.2, 1.1), e.disc(0, 0, 4.6),
		box(e.x-reach, e.y-spike/2, e.x+reach, e.y+spike/2, 0), box(e.x-spike/2, e.y-reach, e.x+spike/2, e.y+reach, 0))...)
	e.fill(colors['+'], e.disc(-1.3, -1.3, 1.9))
	e.fill(colors['o'], e.disc(-1.5, -1.5, 1.15))
}

// mooncake has a fluted edge, and a flower stamped in a ring.
func (e *easel) mooncake() *easel {
	colors := mooncakeInks()
	e.centreOn(float64(e.inside.Dx() % 2))
	e.fill(colors['#'], append(e.ring(12, 5.2, 1.8), e.disc(0, 0, 5.5))...)
	e.fill(colors['g'], append(e.ring(12, 5.2, 1.15), e.disc(0, 0, 5.4))...)
	e.fill(colors['s'], e.disc(0, 0, 4.5))
	e.fill(colors['b'], e.disc(0, 0, 3.8))
	e.fill(colors['h'], e.ring(6, 2.2, 1)...)
	e.fill(colors['s'], e.disc(0, 0, 0.9))
	return e
}

func (e *easel) bite(ground rgb) {
	e.fill(ground, e.disc(2.6, -4.9, 2.2), e.disc(3.4, -3.2, 2.2), e.disc(5, -2.4, 2.2), e.disc(4.8, -4.8, 2.2))
}
