package format

import (
	"bytes"
	"image"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// cursor reads big-endian fields. It keeps its first error and from then on gives zeros, so a
// reader need only check where it loops or allocates.
type cursor struct {
	data  []byte
	at    int // the next byte
	field int // where the last field began, which is the place that an error names
	end   int // of the file, or of the section being read
	err   error
	lines bool // field counts the lines of a text
}

func newCursor(data []byte) *cursor { return &cursor{data: data, end: len(data)} }

func (c *cursor) ok() bool  { return c.err == nil }
func (c *cursor) left() int { return c.end - c.at }

func (c *cursor) fail(cause error) {
	switch {
	case !c.ok():
	case c.lines:
		c.err = locale.M("file.at_line", c.field, cause)
	default:
		c.err = locale.M("file.at_byte", c.field, cause)
	}
}

func (c *cursor) runOut() {
	c.field = c.end
	if c.end < len(c.data) {
		c.fail(locale.M("binary.overrun"))
	}
	c.fail(locale.M("binary.cut"))
}

// take gives the next n bytes, or nil after an error.
func (c *cursor) take(n int) []byte {
	if n < 0 || n > c.left() {
		c.runOut()
	}
	if !c.ok() {
		return nil
	}
	c.field = c.at
	c.at += n
	return c.data[c.field:c.at]
}

func (c *cursor) unsigned(size int) (n int64) {
	for _, b := range c.take(size) {
		n = n<<8 | int64(b)
	}
	return n
}

func (c *cursor) u8() int  { return int(c.unsigned(1)) }
func (c *cursor) u16() int { return int(c.unsigned(2)) }
func (c *cursor) u24() int { return int(c.unsigned(3)) }
func (c *cursor) i16() int { return int(int16(c.unsigned(2))) }

// pstr reads a string that begins with its length.
func (c *cursor) pstr() []byte { return c.take(c.u8()) }

// cstr reads a string that ends with a zero.
func (c *cursor) cstr() []byte {
	text := c.take(bytes.IndexByte(c.data[c.at:c.end], 0))
	c.take(1)
	return text
}

// section lets read see only the next size bytes, and skips what it leaves of them.
func (c *cursor) section(size int, read func()) {
	c.take(size)
	if !c.ok() {
		return
	}
	outer := c.end
	c.at, c.end = c.field, c.at
	read()
	c.at, c.end = c.end, outer
}

// level reads a width, a height and a number of mines.
func (c *cursor) level() minefield.Level {
	return minefield.Level{Size: image.Pt(c.u8(), c.u8()), Mines: c.u16()}
}

// cell reads a column and a row.
func (c *cursor) cell() image.Point { return image.Pt(c.u8(), c.u8()) }

// check fails unless a board can have the level, and reports whether all is well.
func (c *cursor) check(level minefield.Level) bool {
	if err := checkLevel(level); err != nil {
		c.fail(err)
	}
	return c.ok()
}

// mineList reads the place of each mine. It gives nil after an error.
func (c *cursor) mineList(level minefield.Level, place func() image.Point) *minefield.Layout {
	if !c.check(level) {
		return nil
	}
	mine := make([]bool, level.Size.X*level.Size.Y)
	for range level.Mines {
		p := place()
		switch i := grid.Index(level.Size, p); {
		case !grid.Holds(level.Size, p):
			c.fail(locale.M("binary.mine_outside"))
		case mine[i]:
			c.fail(locale.M("binary.mine_twice"))
		default:
			mine[i] = true
		}
		if !c.ok() {
			return nil
		}
	}
	return minefield.NewLayout(level.Size, mine)
}
