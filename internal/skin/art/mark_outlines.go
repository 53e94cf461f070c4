package art

import (
	"math"

	"minesweeper/internal/skin"
)

func (s style) addMarks(all recipes) {
	m := s.marks
	for mark, recipe := range map[skin.Sign]func(*easel){
		skin.Cursor: func(e *easel) { e.cursor(s.cursor) },
		skin.Proof:  func(e *easel) { e.fill(m.proof, e.frame(e.whole(1.8))...) },
		skin.Fatal:  func(e *easel) { e.stripedFrame(m.guess) },
		skin.Start: func(e *easel) {
			e.fill(m.safe, e.disc(0, 0, 5))
			e.fill(m.edge, e.disc(0, 0, 3.2))
			e.fill(m.safe, e.disc(0, 0, 1.4))
		},
		skin.Safe: func(e *easel) {
			e.edged(m.safe, m.edge, e.figure(parseOutline("-4.8,0.6 -3.1,-1.1 -1.5,0.7 3,-4.6 4.9,-2.9 -1.4,4.3")...))
		},
		skin.Danger: func(e *easel) {
			stem := e.whole(1.5)
			e.centreOn(stem)
			e.edged(m.danger, m.edge, e.figure(parseOutline("0,-5.6,1.2 5.6,4.6,1.2 -5.6,4.6,1.2")...))
			top, dot := math.Round(e.y-2*e.unit), math.Round(e.y+3.6*e.unit)-stem
			e.fill(m.edge, box(e.x-stem/2, top, e.x+stem/2, dot-e.whole(0.8), 0), box(e.x-stem/2, dot, e.x+stem/2, dot+stem, 0))
		},
		skin.Guess: func(e *easel) {
			e.edged(m.guess, black, e.figure(parseOutline("0,-6.6,1 6.6,0,1 0,6.6,1 -6.6,0,1")...))
			e.fill(black, e.character('?', lettering{width: 4.8, height: 7, stem: 1.5, bar: 1.2})...)
		},
		skin.Doubt: func(e *easel) { e.edged(m.guess, black, e.cross(3.6, 3.6, 2.6, 2)...) },
		skin.Pointer: func(e *easel) {
			e.x, e.y = e.whole(0.7), e.whole(0.7)
			e.edged(white, black, e.figure(parseOutline("0,0 8.6,8.6 4.6,8.6 7,13.4 5.2,14.2 2.9,9.4 0,12")...))
		},
	} {
		all[skin.Overlay(mark)] = recipe
	}
}

// frame is a line of that width just inside the sprite.
func (e *easel) frame(width float64) []outline {
	side := float64(e.pitch)
	return []outline{box(0, 0, side, side, 0), box(width, width, side-width, side-width, 0).hole()}
}

// cursor is a bracket in each corner.
func (e *easel) cursor(colors inks) {
	side, thick, arm := float64(e.pitch), e.whole(2.6), e.whole(5.6)
	var brackets []outline
	for _, x := range [...][2]float64{{0, 0}, {side - thick, side - arm}} {
		for _, y := range [...][2]float64{{0, 0}, {side - thick, side - arm}} {
			brackets = append(brackets, box(x[0], y[1], x[0]+thick, y[1]+arm, 0), box(x[1], y[0], x[1]+arm, y[0]+thick, 0))
		}
	}
	e.inked(colors, brackets...)
}

func (e *easel) stripedFrame(ink rgb) {
	width, stripe := int(e.whole(2)), int(e.whole(2.4))
	whole := sprite{e.picture, e.picture.Rect}
	for y := range e.pitch {
		for x := range e.pitch {
			if min(x, y, e.pitch-1-x, e.pitch-1-y) < width {
				whole.set(x, y, [...]rgb{black, ink}[(x+y)/stripe%2])
			}
		}
	}
}
