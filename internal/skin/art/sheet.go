package art

import (
	"image"
	"strings"

	"minesweeper/internal/skin"
	"minesweeper/minefield"
)

// sheet is a style being drawn.
type sheet struct {
	style
	picture *image.NRGBA
}

func (s style) sheet() *image.NRGBA {
	drawn := sheet{s, image.NewNRGBA(image.Rect(0, 0, skin.SheetWidth, skin.SheetHeight))}
	drawn.drawNumbers()
	drawn.drawCovered()
	drawn.drawMines(false)
	drawn.drawMines(true)
	drawn.drawMarks()
	drawn.drawLEDs()
	drawn.drawFaces()
	for d, digit := range shapes(smallDigits) {
		drawn.at(skin.SmallDigit(d)).center(digit, inks{'#': white})
	}
	return drawn.picture
}

func (s sheet) at(area image.Rectangle) sprite { return sprite{s.picture, area} }

// on paints a tile and gives its sprite, to draw on.
func (s sheet) on(area image.Rectangle, ground tile) sprite {
	ground.paint(s.at(area), sheetPitch)
	return s.at(area)
}

func (s sheet) drawNumbers() {
	s.on(skin.Cell(0, false), s.open)
	numbers := shapes(s.numberArt)
	s.on(skin.Zero(), s.open).center(numbers[0], inks{'#': s.zero()})
	for n := 1; n < len(numbers); n++ {
		s.on(skin.Cell(minefield.Cell(n), false), s.open).center(numbers[n].edged(), s.numberInks(n))
	}
}

func (s sheet) drawCovered() {
	s.on(skin.Cell(minefield.Covered, false), s.covered)
	s.on(skin.Cell(minefield.Flagged, false), s.covered).center(only(s.flagArt), s.flag)
	s.on(skin.Sunk(minefield.Covered), s.sunk)

	mark, ink := only(questionMark), inks{'#': s.question}
	s.on(skin.Cell(minefield.Questioned, false), s.covered).center(mark, ink)
	s.on(skin.Sunk(minefield.Questioned), s.sunk).shifted(1, 1).center(mark, inks{'#': s.sunkQuestion})
}

func (s sheet) drawMines(mooncakes bool) {
	art, plain := only(mineArt), s.mine
	hitArt, hit := art, s.hitMine
	cross := s.cross
	if mooncakes || s.mooncakesOnly {
		cakes := shapes(mooncakeArt)
		art, plain = cakes[0], mooncakeInks()
		hitArt, hit = cakes[1], plain
		cross = mooncakeCross()
	}
	s.on(skin.Cell(minefield.Mine, mooncakes), s.open).center(art, plain)
	s.on(skin.Cell(minefield.HitMine, mooncakes), s.hit).center(hitArt, hit)
	wrong := s.on(skin.Cell(minefield.WrongFlag, mooncakes), s.open)
	wrong.center(art, plain)
	wrong.center(only(s.crossArt).edged(), cross)
}

func (s sheet) drawMarks() {
	frames, signs, m := shapes(frameArt), shapes(signArt), s.marks
	draw := func(mark skin.Sign, art shape, colors inks) { s.at(skin.Overlay(mark)).center(art, colors) }
	draw(skin.Cursor, frames[0], s.cursor)
	draw(skin.Proof, frames[1], inks{'#': m.proof})
	draw(skin.Fatal, frames[2], inks{'#': black, 'e': m.guess})
	draw(skin.Start, signs[0], inks{'#': m.safe, 'o': m.edge})
	draw(skin.Safe, signs[1].edged(), inks{'#': m.safe, 'e': m.edge})
	draw(skin.Danger, signs[2].edged(), inks{'#': m.danger, 'e': m.edge, 'o': m.edge})
	draw(skin.Guess, only(guessArt).edged(), inks{'#': m.guess, 'e': black, 'o': black})
	s.at(skin.Overlay(skin.Doubt)).stamp(only(doubtArt).edged(), 7, 7, inks{'#': m.guess, 'e': black})
	s.at(skin.Overlay(skin.Pointer)).stamp(only(pointerArt), 0, 0, inks{'#': black, 'o': white})
}

func (s sheet) drawLEDs() {
	segments := only(ledArt)
	for r, lit := range litSegments() {
		s.at(skin.LED(r)).paint(func(x, y int) rgb {
			switch segment := rune(segments[y][x]); {
			case strings.ContainsRune(lit, segment):
				return s.led.lit
			case segment != '.' && segment != middleSegment && (!s.led.chequered || (x+y)%2 == 1):
				return s.led.unlit
			default:
				return s.led.ground
			}
		})
	}
}

func (s sheet) drawFaces() {
	faces := shapes(faceArt)
	for i, mood := range []skin.Mood{skin.Smile, skin.Tense, skin.Dead, skin.Cool} {
		s.on(skin.Face(mood), s.button).center(faces[i], s.face)
	}
	s.on(skin.Face(skin.SmilePressed), s.sunkButton).shifted(1, 1).center(faces[0], s.face)
}
