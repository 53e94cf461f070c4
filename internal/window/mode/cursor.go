package mode

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/view/board"
)

// Cursor is the keyboard's cell. Until it is moved, the keys act where the pointer is.
type Cursor struct {
	Cell  image.Point
	Shown bool
}

// Move carries out a command that moves the cursor over a board of some size, and reports whether
// it was one. A hidden cursor that is out of sight starts from the middle of the view.
func (c *Cursor) Move(name command.Name, size image.Point, camera *board.Camera) bool {
	page := 0
	if name == command.PageUp || name == command.PageDown {
		page = max(camera.Visible().Dy()-1, 1)
	}
	step, moves := map[command.Name]image.Point{
		command.CursorLeft: {X: -1}, command.CursorRight: {X: 1}, command.CursorUp: {Y: -1}, command.CursorDown: {Y: 1},
		command.RowStart: {X: -size.X}, command.RowEnd: {X: size.X}, command.PageUp: {Y: -page}, command.PageDown: {Y: page},
	}[name]
	if moves {
		c.step(step, size, camera)
	}
	return moves
}

func (c *Cursor) step(by, size image.Point, camera *board.Camera) {
	if visible := camera.Visible(); !c.Shown && !c.Cell.In(visible) {
		c.Cell = visible.Min.Add(visible.Max).Div(2)
	}
	to := c.Cell.Add(by)
	c.Cell, c.Shown = image.Pt(min(max(to.X, 0), size.X-1), min(max(to.Y, 0), size.Y-1)), true
	camera.Follow(c.Cell)
}

// Pointed gives the cursor's cell if it shows, or else the one under the pointer, which may be off
// the board.
func (c *Cursor) Pointed(pointer image.Point, camera *board.Camera) image.Point {
	if c.Shown {
		return c.Cell
	}
	return camera.CellAt(pointer)
}

// Target gives the cell for a key to act on. With the pointer off the board, the cursor appears.
func (c *Cursor) Target(pointer, size image.Point, camera *board.Camera) image.Point {
	if cell := camera.CellAt(pointer); !c.Shown && grid.Holds(size, cell) {
		c.Cell = cell
	} else {
		c.step(image.Point{}, size, camera)
	}
	return c.Cell
}

// Draw adds the cursor to a picture, if it shows.
func (c *Cursor) Draw(p *board.Picture) {
	if c.Shown {
		p.Mark(board.Cursor, c.Cell)
	}
}
