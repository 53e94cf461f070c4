package scene

import (
	"cmp"
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// PaneWidth is the least width of a pane's flow.
const PaneWidth = 170

const (
	widePane   = 204
	paneMargin = 6
	paneBar    = 11 // the right margin, which holds the scroll bar
)

// panePlace is where the pane lies, in units of the scale.
type panePlace struct {
	body, foot image.Rectangle // only the body scrolls
	content    int             // the body's full height
	offset     int
	widgets    int     // how many have been run by the end of the body
	flow       ui.Flow // kept here, as one for each frame would be allocated

	// tallest is the most that it has needed at one width. A window that followed each change of
	// its text would jitter.
	tallest, width int
}

// paneWidth gives the pane's width in device pixels, where that much is spare.
func (s *Scene) paneWidth(spare int) int {
	if wide := (widePane + paneMargin + paneBar) * s.Scale; s.Strip.WidePane && wide <= spare {
		return wide
	}
	return (PaneWidth + paneMargin + paneBar) * s.Scale
}

// measurePane gives the heights of the body and the foot at a width, all in units.
func (s *Scene) measurePane(width int) (body, foot int) {
	u, f := s.trial(s.Scale), ui.Flow{Width: width - paneMargin - paneBar}
	s.Strip.Pane.Run(u, &f)
	body = f.At.Y
	s.runFoot(u, &f)
	return body + 2*paneMargin, f.At.Y - body
}

// paneHeight gives the height that the pane wants at a width, both in device pixels.
func (s *Scene) paneHeight(width int) int {
	body, foot := s.measurePane(width / s.Scale)
	if width != s.pane.width {
		s.pane.width, s.pane.tallest = width, 0
	}
	s.pane.tallest = max(s.pane.tallest, body+foot)
	return s.pane.tallest * s.Scale
}

// belowHeight gives the height of a pane under the board: what is spare, or else a third.
func (s *Scene) belowHeight(area image.Rectangle, size image.Point) int {
	spare := size.Y - s.menuHeight() - s.rowsHeight(area) - s.stripHeight(s.Strip, area.Dx(), s.Scale)
	body, foot := s.measurePane(area.Dx() / s.Scale)
	return min((body+foot)*s.Scale, max(spare, size.Y/3, (foot+3*render.LineHeight)*s.Scale))
}

// paneGoesBelow reports, where the pane has no room beside the board, whether it costs the board
// less under it.
func (s *Scene) paneGoesBelow(area image.Rectangle, size image.Point) bool {
	across := size.X - s.paneWidth(0)
	down := size.Y - s.menuHeight() - s.stripHeight(s.Strip, area.Dx(), s.Scale) - s.belowHeight(area, size)
	return across < board.Smallest(s.Scale).X || down*area.Dx() > across*min(s.rowsHeight(area), area.Dy())
}

// roomBesidePane gives the part of a window that the pane leaves to the board and the strip.
func (s *Scene) roomBesidePane(area image.Rectangle, size image.Point) (free image.Point, beside bool) {
	width := s.paneWidth(size.X - area.Max.X)
	if area.Dx()+width > size.X && s.paneGoesBelow(area, size) {
		return size.Sub(image.Pt(0, s.belowHeight(area, size))), false
	}
	return image.Pt(min(area.Max.X, size.X-width), size.Y), true
}

func (s *Scene) placePane(area image.Rectangle, size, free image.Point, beside bool) {
	if s.Strip.Pane == nil {
		s.pane = panePlace{}
		return
	}
	bottom := s.strip.top + s.strip.height
	box := image.Rect(area.Min.X, min(bottom, free.Y), area.Max.X, size.Y)
	if beside {
		width := s.paneWidth(size.X - free.X)
		box = image.Rect(free.X, area.Min.Y, free.X+width, min(max(bottom, area.Min.Y+s.paneHeight(width)), size.Y))
	} else if area.Dx() < s.paneWidth(0) {
		box.Min.X, box.Max.X = 0, size.X
	}
	p := &s.pane
	p.body = image.Rectangle{Max: box.Size().Div(s.Scale)}.Add(box.Min.Div(s.Scale))
	var foot int
	p.content, foot = s.measurePane(p.body.Dx())
	p.foot = p.body
	p.body.Max.Y = max(p.body.Max.Y-foot, p.body.Min.Y)
	if !beside {
		p.body.Max.Y = min(p.body.Max.Y, p.body.Min.Y+p.content)
	}
	p.foot.Min.Y = p.body.Max.Y
	p.scroll(0)
}

func (p *panePlace) scroll(by int) { p.offset = max(min(p.offset+by, p.content-p.body.Dy()), 0) }

// PaneScrolls reports whether a point of the window is over a pane that is too tall for it.
func (s *Scene) PaneScrolls(at image.Point) bool {
	return s.pane.content > s.pane.body.Dy() && at.Div(s.Scale).In(s.pane.body)
}

// ScrollPane moves the pane by lines of text.
func (s *Scene) ScrollPane(lines int) { s.pane.scroll(lines * render.LineHeight) }

// runPane runs the pane's widgets.
func (s *Scene) runPane() (c command.Command) {
	u, p := &s.UI, &s.pane
	if s.Strip.Pane == nil {
		return nil
	}
	width := p.body.Dx() - paneMargin - paneBar
	if p.content > p.body.Dy() {
		_, bar := ui.CutLeft(p.body, p.body.Dx()-paneBar+1)
		p.offset = u.ScrollBar("pane", bar,
			ui.Scroll{Offset: p.offset, Page: p.body.Dy(), Total: p.content, Line: render.LineHeight, Vertical: true})
	}
	p.flow = ui.Flow{At: p.body.Min.Add(image.Pt(paneMargin, paneMargin-p.offset)), Width: width}
	u.Inside(p.body, func() { c = s.Strip.Pane.Run(u, &p.flow) })
	p.widgets = len(u.Widgets())
	return cmp.Or(c, s.runFoot(u, &ui.Flow{At: p.foot.Min.Add(image.Pt(paneMargin, 0)), Width: width}))
}

func (s *Scene) runFoot(u *ui.Context, f *ui.Flow) command.Command {
	if len(s.Strip.PaneButtons) == 0 {
		return nil
	}
	f.Take(2)
	pressed := u.Buttons(f, f.Width, s.Strip.PaneButtons...)
	f.Take(2)
	return pressed.Command
}

// scrollByKeys turns the pane's pages while a widget has the keyboard, or brings that one into sight.
func (s *Scene) scrollByKeys() {
	u, p := &s.UI, &s.pane
	switch page := p.body.Dy() - render.LineHeight; {
	case u.Focused("") || p.content <= p.body.Dy():
	case u.Pressed("PgUp"):
		p.scroll(-page)
	case u.Pressed("PgDn"):
		p.scroll(page)
	default:
		for _, w := range u.Widgets()[:p.widgets] {
			if u.Focused(w.ID) {
				p.scroll(min(w.Box.Min.Y-p.body.Min.Y, 0) + max(w.Box.Max.Y-p.body.Max.Y, 0))
			}
		}
	}
}
