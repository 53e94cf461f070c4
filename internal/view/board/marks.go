package board

import (
	"image"
	"image/color"

	"minesweeper/input"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// Mark says something about a cell. It is data, so that it can be drawn or spoken.
type Mark struct {
	Cell  image.Point
	Kind  Kind
	Reach image.Point // of an [Area], from Cell to its far corner
}

// Kind is what a mark says.
type Kind uint8

// The kinds. Those before Shaded are sprites of the skin, and lie over the others.
const (
	Cursor = Kind(skin.Cursor)
	Start  = Kind(skin.Start)
	Safe   = Kind(skin.Safe)
	Danger = Kind(skin.Danger)
	Guess  = Kind(skin.Guess)
	Proof  = Kind(skin.Proof)
	Doubt  = Kind(skin.Doubt)
	Fatal  = Kind(skin.Fatal)

	Shaded    Kind = iota // safe, but it should not compete with a hint
	Shared                // by the numbers of a proof
	IfMine                // supposed to be a mine
	IfSafe                // supposed to be safe
	Mute                  // opening it would tell nothing
	TossUp                // part of a 50/50
	Conflict              // a number that cannot be true
	Area                  // cells to look at
	Reviewed              // by the review of a move that did not lose
	Pointed               // at by a replay's pointer
	Wasted                // a click was wasted on it
	Avoidable             // a click on it worked, but was not needed
)

// Trail is the way that a replay's pointer has come.
type Trail struct {
	Events   []input.Event // from the oldest
	Recent   int           // the index from which it is bolder
	CellSize int           // in the events' positions
}

// surface is the cells in sight, as a canvas of device pixels.
type surface struct {
	render.Canvas
	*Camera
	colors *skin.Palette
}

// stroke gives the width of a thin line that suits the cells.
func (s surface) stroke() int { return max((s.pitch+CellSize/4)/CellSize, 1) }

// mark draws a mark that is no sprite. It keeps inside another frame, if the cell has one.
func (s surface) mark(m Mark, framed bool) {
	box, bold := s.CellBox(m.Cell).Union(s.CellBox(m.Cell.Add(m.Reach))), max(s.pitch/8, 2)
	if framed {
		box = box.Inset(bold)
	}
	switch m.Kind {
	case Shaded:
		s.Fill(box, translucent(s.colors.Good, 0.45))
	case Shared:
		s.Fill(box, translucent(s.colors.Warn, 0.45))
	case Mute:
		s.Fill(box, translucent(s.colors.Shadow, 0.3))
	case IfMine: // what is only supposed must not look like a tick or a mine, or it would get clicked
		s.Fill(box.Inset(s.pitch/4), s.colors.OddsText)
	case IfSafe:
		s.frame(box.Inset(s.pitch/4), s.stroke(), s.colors.OddsText)
	case TossUp, Area, Pointed:
		s.frame(box, bold, s.colors.Warn)
	case Conflict: // filled too, so that it differs from TossUp by more than colour
		s.Fill(box, translucent(s.colors.Bad, 0.25))
		s.frame(box, bold, s.colors.Bad)
	case Reviewed: // in two colours, as no one shows on every skin
		s.frame(box.Inset(-s.stroke()), s.stroke(), s.colors.Outline)
		s.frame(box, bold, s.colors.OddsText)
	case Wasted: // in a corner that the number leaves free
		at := image.Pt(box.Max.X-bold-1, box.Min.Y+bold+1)
		s.cross(at, bold, s.stroke()+2, s.colors.Field)
		s.cross(at, bold, s.stroke(), s.colors.Bad)
	case Avoidable: // in the opposite corner
		dot := image.Rect(1, -2*bold-1, 2*bold+1, -1).Add(image.Pt(box.Min.X+1, box.Max.Y-1))
		s.Fill(dot.Inset(-1), s.colors.Field)
		s.Fill(dot, s.colors.Warn)
	}
}

func (s surface) frame(r image.Rectangle, width int, ink color.RGBA) {
	in := r.Inset(width)
	s.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), ink)
	s.Fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), ink)
	s.Fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), ink)
	s.Fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), ink)
}

func (s surface) cross(at image.Point, arm, width int, ink color.RGBA) {
	for _, half := range [...]image.Point{{arm, -arm}, {arm, arm}} {
		s.line(at.Sub(half), at.Add(half), width, ink)
	}
}

func (s surface) trail(t Trail) {
	origin, visible := s.CellBox(image.Point{}).Min, render.Zoom(100*t.CellSize).Rect(s.Visible())
	for i := 1; i < len(t.Events); i++ {
		older, newer := t.Events[i-1].Pos, t.Events[i].Pos
		from, to, width := older.Mul(s.pitch).Div(t.CellSize), newer.Mul(s.pitch).Div(t.CellSize), s.stroke()
		if i > t.Recent {
			width++
		}
		if older.In(visible) && newer.In(visible) && from != to {
			s.line(origin.Add(from), origin.Add(to), width, s.colors.Text)
		}
	}
}

// divider fills a column that parts two boards.
func (s surface) divider(column int) {
	gap := s.CellBox(image.Pt(column, 0)).Union(s.CellBox(image.Pt(column, s.cells.Y-1)))
	s.Fill(gap, ui.Blend(s.colors.Surface, s.colors.Shadow, 0.5))
	edge, _ := ui.CutLeft(gap, 2*s.stroke())
	s.Fill(edge, s.colors.Light)
	s.Fill(edge.Add(image.Pt(gap.Dx()-edge.Dx(), 0)), s.colors.Outline)
}

// line joins two points of the window. It takes a quad for each step along its shorter side.
func (s surface) line(from, to image.Point, width int, ink color.RGBA) {
	span, pen := to.Sub(from), image.Pt(width, width)
	across, down := max(span.X, -span.X), max(span.Y, -span.Y)
	steps, corner := min(across, down)+1, from.Sub(pen.Div(2))
	for i := range steps {
		run := image.Rectangle{Min: span.Mul(i).Div(steps), Max: span.Mul(i + 1).Div(steps)}.Canon()
		run.Max = run.Max.Add(pen)
		s.Fill(run.Add(corner), ink)
	}
}
