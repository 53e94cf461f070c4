package format

import (
	"image"
	"slices"
	"strings"

	"minesweeper/internal/dev/fixture"
	"minesweeper/minefield"
)

// The builders write one short game in each format, field by field.

// sampleLayout is wider than it is high, so that swapped sides show.
func sampleLayout() *minefield.Layout {
	return fixture.Layout(
		"...*.",
		".....",
		"....*",
	)
}

// step is a mouse code of EVF and RMV, over a cell.
type step struct{ code, ms, column, row int }

func (s step) pos(cellSize int) image.Point {
	return image.Pt(s.column*cellSize+3, s.row*cellSize+2)
}

// sampleSteps opens the zeros, flags a mine, chords with both buttons, opens a cell, and wins
// with a second flag and the middle button.
func sampleSteps() []step {
	return []step{
		{2, 0, 0, 0}, {3, 0, 0, 0},
		{1, 100, 3, 0}, {4, 200, 3, 0}, {5, 210, 3, 0},
		{2, 400, 2, 0}, {4, 410, 2, 0}, {3, 420, 2, 0}, {5, 430, 2, 0},
		{2, 1000, 4, 0}, {3, 1010, 4, 0},
		{4, 2000, 4, 2}, {5, 2010, 4, 2},
		{6, 2300, 3, 1}, {7, 2340, 3, 1},
	}
}

const (
	sampleMillis = 2340
	sampleName   = "玩家"
	gbName       = "\xcd\xe6\xbc\xd2" // sampleName in GB18030
)

// pack joins fields: an int is one byte, and text and bytes go in as they are.
func pack(fields ...any) (data []byte) {
	for _, field := range fields {
		switch field := field.(type) {
		case int:
			data = append(data, byte(field))
		case string:
			data = append(data, field...)
		case []byte:
			data = append(data, field...)
		}
	}
	return data
}

// wide gives a big-endian integer of size bytes.
func wide(size int, n int64) []byte {
	data := make([]byte, size)
	for i := range data {
		data[i] = byte(n >> (8 * (size - 1 - i)))
	}
	return data
}

func u16(n int) []byte   { return wide(2, int64(n)) }
func u24(n int) []byte   { return wide(3, int64(n)) }
func u32(n int) []byte   { return wide(4, int64(n)) }
func zeros(n int) []byte { return make([]byte, n) }

func buildMBF() []byte { return pack(5, 3, u16(2), 3, 0, 4, 2) }

func evfHead(version int) []byte {
	data := pack(version, 0x80)
	if version >= 3 {
		data = pack(data, 0)
	}
	return pack(data, 3, 5, u16(2), 20, u16(0), u16(3))
}

func sampleBitmap() []byte { return pack(0x10, 0x02) }

func buildOldEVF(version int) []byte {
	data := pack(evfHead(version), u24(sampleMillis), "program\x00", gbName, "\x00\x00\x001700000000000000\x000\x00CN\x00")
	if version >= 2 {
		data = pack(data, "device\x00")
	}
	data = pack(data, sampleBitmap())
	for _, s := range sampleSteps() {
		if version == 3 && s.code > 1 {
			s.code = evfLeftChanged + (s.code-2)/2
		}
		data = pack(data, s.code, u24(s.ms), u16(s.pos(20).X), u16(s.pos(20).Y))
	}
	if version == 0 {
		return pack(data, 255)
	}
	return pack(data, 0, zeros(32))
}

func evf4Head() []byte {
	head := evfHead(4)
	head[1] |= evfTranscoded
	return pack(head, u32(sampleMillis), "CN", wide(8, 1700000000000000), zeros(8), "program\x00converter\x00gbk\x00",
		sampleName, "\x00\x00\x00", u16(3), "dev", sampleBitmap(), u16(1), "metric\x00")
}

func buildEVF4() []byte {
	data := pack(evf4Head(), 81, 0, 100, 0, 1, 1, 200, 0, u16(0), zeros(8), 201, 0, u16(0), "text\x00")
	var at int
	var pos image.Point
	for _, s := range sampleSteps() {
		gap, move := s.ms-at, s.pos(20).Sub(pos)
		data = pack(data, 255, u16(gap-gap%100), s.code, gap%100, u16(move.X), u16(move.Y))
		at, pos = s.ms, s.pos(20)
	}
	return pack(data, 82, 0, 0, u16(4), "sum.")
}

func avfHead() []byte {
	return pack(52, "fill", 6, 4, 2, u16(2), 1, 4, 3, 5, "[x[", 127, 9, "[3|W5H3M2|1.2.2025.17:33:58:9980|1.17:34:08:1185|B3T3.34]", 9, 9, 9, 9, 9)
}

func buildAVF() []byte {
	data := avfHead()
	for _, s := range sampleSteps() {
		kind := []int{1: 1, 3, 5, 9, 17, 33, 65}[s.code]
		data = pack(data, kind, 0, s.ms/1000+1, s.pos(16).X, s.ms%1000/10, 0, 0, s.pos(16).Y)
	}
	return pack(data, zeros(8), "fill", "cs=", "\r23456789\r12345\r", "\rRealTime: 2.34\rSkin: 3.1\r", gbName, "\rArbiter")
}

func rmvFile(version int, name string, preFlags, events []byte) []byte {
	size := func(b []byte) []byte { return u16(len(b)) }
	program, player := pack("Vienna"), pack(u16(2), len(name), name, 0)
	board := pack(u32(1700000000), buildMBF())
	if version == 1 {
		result, properties := pack("\n3BV:3#\n"), pack(0, 0, 0, 3)
		return pack("*rmv", u16(1), u32(0), size(result), size(program), size(player), size(board), size(preFlags), size(properties),
			u32(len(events)), u16(3), result, program, player, board, preFlags, properties, events, "sum")
	}
	properties, extensions := pack(0, 0, 0, 3, 3, 0, 20, "more"), u16(0)
	return pack("*rmv", u16(2), 1, 5, u32(0), size(program), size(player), size(board), size(preFlags), size(properties), size(extensions),
		u32(len(events)), u16(3), program, player, board, preFlags, properties, extensions, events, "sum")
}

func buildRMV(version int) []byte {
	name, cellSize, origin, events := sampleName, 20, image.Point{}, []byte(nil)
	if version == 1 {
		name, cellSize, origin, events = gbName, 16, image.Pt(12, 56), pack(0, zeros(4))
	}
	for _, s := range sampleSteps()[1:] {
		pos := s.pos(cellSize).Add(origin)
		events = pack(events, s.code, u24(s.ms), 0, u16(pos.X), u16(pos.Y), 18, s.column, s.row)
	}
	return rmvFile(version, name, nil, pack(events, 16, u24(sampleMillis), zeros(5)))
}

// heldAfter gives the state of the left, middle and right button after each sample step.
func heldAfter() (states [][3]int) {
	var held [3]int
	for _, s := range sampleSteps() {
		if s.code > 1 {
			held[[]int{0, 2, 1}[(s.code-2)/2]] = 1 - s.code%2
		}
		states = append(states, held)
	}
	return states
}

func buildShuffledMVF(since2006 bool) []byte {
	const key = 4242
	date, size := pack(2, 1, u16(2005), 17, 33, 58, 4, 1), 5
	data := pack(0x11, "M", zeros(25), "5", zeros(46), date, u16(2), 34, zeros(10))
	if since2006 {
		data, size = pack(0x11, "M", zeros(25), "7", zeros(43), date, u24(sampleMillis)), 6
	}
	data = pack(data, 0, 5, 3, u16(2), 4, 1, 5, 3, len(gbName), gbName, u16(key), u24(len(sampleSteps())))
	for i, s := range sampleSteps() {
		held, x, y := heldAfter()[i], int64(s.pos(16).X), int64(s.pos(16).Y)
		plain := int64(held[2] | held[1]<<1 | held[0]<<2)
		if since2006 {
			plain |= (y+32)<<3 | (x+32)<<14 | int64(s.ms)<<25
		} else {
			plain |= y<<3 | x<<12 | int64(s.ms%1000/10)<<21 | int64(s.ms/1000)<<28
		}
		sample := zeros(size)
		for n, place := range mvfBitPlaces(key, size) {
			sample[place/8] |= byte(plain>>n&1) << (place % 8)
		}
		data = pack(data, sample)
	}
	return data
}

// buildOldMVF leaves out the last release, as Clone did.
func buildOldMVF(name, checksum string) []byte {
	data := pack(buildMBF(), 0, 0)
	for i, s := range slices.Delete(sampleSteps(), 14, 15) {
		held := heldAfter()[i]
		data = pack(data, s.ms/1000, s.ms%1000/10, held[0]|held[1]<<1|held[2]<<2, u16(s.pos(16).X), u16(s.pos(16).Y), 0)
	}
	if name != "" {
		name += strings.Repeat(" ", 100-len(name))
	}
	return pack(data, u16(2), 34, name, checksum)
}

// sampleFile is the sample game in one layout of one format.
type sampleFile struct {
	name   string
	data   []byte
	player string
	year   int // 1, the zero time's, if the format has no date
	slack  int // how many bytes can be lost from the end unnoticed; -1 if no size or end is marked
}

func sampleFiles() []sampleFile {
	return []sampleFile{
		{"v0.evf", buildOldEVF(0), sampleName, 2023, 0},
		{"v1.evf", buildOldEVF(1), sampleName, 2023, 0},
		{"v2.evf", buildOldEVF(2), sampleName, 2023, 0},
		{"v3.evf", buildOldEVF(3), sampleName, 2023, 0},
		{"v4.evf", buildEVF4(), sampleName, 2023, 0},
		{"one.evfs", buildEVFS(buildEVF4()), sampleName, 2023, -1},
		{"text.rawvf", buildRAWVF("Mines: 2\n"), sampleName, 2021, -1},
		{"arbiter.avf", buildAVF(), sampleName, 2025, len("Arbiter")},
		{"v1.rmv", buildRMV(1), sampleName, 2023, 0},
		{"v2.rmv", buildRMV(2), sampleName, 2023, 0},
		{"2005.mvf", buildShuffledMVF(false), sampleName, 2005, 0},
		{"2007.mvf", buildShuffledMVF(true), sampleName, 2005, 0},
		{"bannerless.mvf", pack(zeros(7), buildShuffledMVF(false)[74:]), sampleName, 2005, 0},
		{"0.96.mvf", buildOldMVF("Jos\xe9 M", "abcdefghijklmnopqrstuv"), "José M", 1, -1},
		{"0.76.mvf", buildOldMVF(sampleName, "0123456789"), sampleName, 1, -1},
		{"0.5.mvf", buildOldMVF("", "0123456789"), "", 1, -1},
	}
}
