package art

import "slices"

// style is how one skin colours the shapes.
type style struct {
	covered, sunk, open, hit tile
	button, sunkButton       tile

	numberArt string
	lettering lettering
	numbers   [8]rgb
	outlined  []int // the numbers that are too pale to stand alone

	flagArt                string
	flag                   inks
	question, sunkQuestion rgb

	mine, hitMine inks
	crossArt      string
	cross         inks
	mooncakesOnly bool

	cursor inks
	marks  markColors
	led    ledColors
	face   inks
}

type markColors struct{ proof, safe, danger, guess, edge rgb }

type ledColors struct {
	lit, unlit, ground rgb
	chequered          bool
}

func styles() map[string]func() style {
	return map[string]func() style{
		"classic": classic, "bright": bright, "mooncake": mooncake, "pebbles": pebbles,
		"sand": sand, "dark": dark, "contrast": contrast,
	}
}

func (s style) numberInks(n int) inks {
	colors := inks{'#': s.numbers[n-1]}
	if slices.Contains(s.outlined, n) {
		colors['e'] = colors['#'].mix(black, 62)
	}
	return colors
}

// zero is fainter than the other numbers, which matter more.
func (s style) zero() rgb { return s.sunkQuestion.mix(s.open.surface, 55) }

func mineInks(body, glint rgb) inks { return inks{'#': body, '+': body.mix(glint, 25), 'o': glint} }

func flagInks(cloth, pole rgb) inks { return inks{'r': cloth, 'd': cloth.mix(black, 22), '#': pole} }

func faceInks(fill, rim, features rgb) inks {
	return inks{'y': fill, 'e': rim, '#': features, 'o': white}
}

// setTiles gives the cells and the face button the same grounds.
func (s *style) setTiles(covered, open, hit tile) {
	s.covered, s.button = covered, covered
	s.open, s.sunk, s.sunkButton = open, open, open
	s.hit = hit
}

func classic() style {
	const surface, shadow, red = 0xC0C0C0, 0x808080, 0xFF0000
	s := style{
		numberArt: boldNumbers, lettering: boldLettering(),
		numbers: [8]rgb{0x0000FF, 0x008000, red, 0x000080, 0x800000, 0x008080, black, shadow},
		flagArt: flagArt, flag: flagInks(red, black),
		mine: mineInks(black, white), hitMine: mineInks(black, white),
		crossArt: thinCross, cross: inks{'#': red},
		cursor: inks{'#': 0x0000C0, 'e': white},
		marks:  markColors{proof: 0x0070FF, safe: 0x008000, danger: 0xD00000, guess: 0xFFD000, edge: white},
		led:    ledColors{lit: red, unlit: 0x800000, ground: black, chequered: true},
		face:   faceInks(0xFFFF00, black, black),
	}
	s.setTiles(raised(surface, white, shadow, 2), flat(surface, shadow), flat(red, shadow))
	return s
}

func bright() style {
	const surface, shadow, red, ink = 0xCCCCCC, 0xA1A1A1, 0xFF2600, 0x1A1A1A
	s := classic()
	s.setTiles(raised(surface, white, shadow, 2), flat(0xA09F9F, 0x7E7D7D), flat(red, 0x7E7D7D))
	s.numbers = [8]rgb{0x0332FE, 0x019F02, red, 0x93208F, 0xFF7F29, 0xFF3FFF, 0x3FFFBF, 0x22EE0F}
	s.outlined = []int{2, 3, 5, 6, 7, 8}
	s.flag = flagInks(red, ink)
	s.mine, s.hitMine, s.cross = mineInks(ink, white), mineInks(ink, white), inks{'#': red}
	s.cursor, s.marks.proof = inks{'#': 0x01565B, 'e': white}, 0x0090E0
	s.led = ledColors{lit: 0x3FF2FF, unlit: 0x073A3F, ground: 0x04262A}
	s.face = faceInks(0xFFE01A, 0x6B4A00, ink)
	return s
}

func mooncake() style {
	const lantern, wood, gold = 0xE3211C, 0x4A2208, 0xFFCF4A
	s := bright()
	s.setTiles(s.covered, flat(0xD9D9D9, 0xA1A1A1), flat(s.hit.surface, 0xA1A1A1))
	s.outlined, s.mooncakesOnly = []int{5, 6, 7, 8}, true
	s.flagArt, s.flag = lanternFlagArt, flagInks(lantern, wood)
	s.flag['g'] = gold
	s.led = ledColors{lit: gold, unlit: 0x5A1410, ground: 0x3C0A08}
	s.face = faceInks(0xFFE9A0, 0x9A4F10, wood)
	return s
}

func pebbles() style {
	const stone, pale, red, ink = 0x666666, 0xEDEDED, 0xE5483C, 0x333333
	s := classic()
	s.setTiles(pebble(stone), pebble(pale), pebble(red))
	s.sunk = pebble(0xB4B4B4)
	s.button, s.sunkButton = flat(0xF6F6F6, 0xF6F6F6), flat(0xDCDCDC, 0xDCDCDC)
	s.numberArt, s.lettering = slimNumbers, slimLettering()
	s.numbers = [8]rgb{0x2468B4, 0x1F7A3D, 0xC93228, 0x6A3FB0, 0xA85400, 0x0B7680, ink, stone}
	s.flag = flagInks(0xFF7A66, white)
	s.flag['d'] = s.flag['r']
	s.question, s.sunkQuestion = white, ink
	s.mine, s.hitMine, s.cross = mineInks(ink, white), mineInks(0x1A1A1A, white), inks{'#': red}
	s.cursor = inks{'#': 0xF07800, 'e': white}
	s.marks = markColors{proof: 0x2F8CF0, safe: 0x23964B, danger: 0xDC3C32, guess: 0xFFCB3D, edge: white}
	s.led = ledColors{lit: 0x555555, unlit: 0xEAEAEA, ground: 0xF6F6F6}
	s.face = faceInks(0xFFD75E, 0xE0AC2B, ink)
	return s
}

func sand() style {
	const line, red, ink = 0xC6BAA5, 0xE0301E, 0x4A4238
	s := classic()
	s.setTiles(raised(0xF0E7D7, 0xFFFCF5, 0xB5A78F, 1), flat(0xDED4C4, line), flat(red, line))
	s.numberArt, s.lettering = slimNumbers, slimLettering()
	for i := range s.numbers {
		s.numbers[i] = 0x666666
	}
	s.flag = flagInks(0xD23A26, ink)
	s.question, s.sunkQuestion = ink, ink
	s.mine, s.hitMine, s.cross = mineInks(ink, 0xFFFAF0), mineInks(0x241E18, 0xFFFAF0), inks{'#': red}
	s.cursor = inks{'#': 0x9C2A00, 'e': white}
	s.marks = markColors{proof: 0x2B7BB0, safe: 0x3F7F2E, danger: 0xC8301C, guess: 0xF7BE3E, edge: white}
	s.led = ledColors{lit: 0x5C4A32, unlit: 0xD3C8B5, ground: 0xDED4C4}
	s.face = faceInks(0xF9CF72, 0x8A6A38, ink)
	return s
}

func dark() style {
	const line, red, steel, night = 0x17181B, 0xFF5C50, 0x9AA1AC, 0x101114
	s := classic()
	s.setTiles(raised(0x484C54, 0x6C727C, 0x23252A, 2), flat(0x2A2C31, line), flat(0xC8281E, line))
	s.numbers = [8]rgb{0x6AAEFF, 0x66CC70, 0xFF7368, 0xC09AFF, 0xF0B050, 0x4FD4D0, 0xEDEFF2, 0x9AA0AA}
	s.flag = flagInks(red, 0xDADDE2)
	s.question, s.sunkQuestion = 0xEDEFF2, 0xEDEFF2
	s.mine, s.hitMine, s.cross = mineInks(steel, white), mineInks(night, white), inks{'#': red, 'e': night}
	s.cursor = inks{'#': white, 'e': night}
	s.marks = markColors{proof: 0x3D9BFF, safe: 0x5FE07E, danger: 0xFF6A5E, guess: 0xF5C542, edge: night}
	s.led = ledColors{lit: 0xFF4A3D, unlit: 0x521612, ground: 0x0B0C0E, chequered: true}
	s.face = faceInks(0xE8C547, night, night)
	return s
}

// Lightness alone tells its cells apart: covered ones are dark and open ones white, a hit mine
// is a plain one inverted, and a cross cuts a white gap through its mine.
func contrast() style {
	const line, yellow, red = 0x767676, 0xFFE000, 0xB00000
	s := classic()
	s.setTiles(raised(0x2C3A55, 0x8FA0C0, black, 2), flat(white, line), flat(red, line))
	s.numbers = [8]rgb{0x0030E0, 0x006B1A, 0xC80000, 0x4B0082, 0x7A3800, 0x00626E, black, 0x555555}
	s.flag = flagInks(yellow, white)
	s.question = white
	s.hitMine = mineInks(white, red)
	s.crossArt, s.cross = boldCross, inks{'#': red, 'e': white}
	s.cursor = inks{'#': yellow, 'e': black}
	s.marks = markColors{proof: 0x0060D0, safe: 0x8CFFA0, danger: white, guess: yellow, edge: black}
	s.led = ledColors{lit: yellow, unlit: black, ground: black}
	s.face = faceInks(yellow, black, black)
	return s
}
