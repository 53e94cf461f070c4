package scene

import (
	"cmp"
	"image"
	"math"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const (
	narrowPane, widePane = 170, 214
	widestPane           = 520 // under a board; any wider would part a figure from its label
	paneMargin           = 7
	paneBar              = 11 // the right margin, which holds the scroll bar
	leastPaneHeight      = 150
	mostStretch          = 80 // that a chart gains from spare height
)

// panePlace is where the pane lies, in units of the text.
type panePlace struct {
	parts      ui.Pane
	body, foot image.Rectangle // only the body scrolls
	content    int             // the body's full height
	offset     int
	widgets    int     // how many have been run by the end of the body
	flow       ui.Flow // kept here, as one for each frame would be allocated
}

// paneWidth gives the pane's width in device pixels, where that much is spare.
func (s *Scene) paneWidth(spare int) int {
	if wide := s.paneOuter(widePane); s.Strip.WidePane && wide <= spare {
		return wide
	}
	return s.paneOuter(narrowPane)
}

func (s *Scene) paneOuter(inner int) int { return s.Text.Pixels(inner + paneMargin + paneBar) }

// PaneToCome gives the device pixels by which a replay's pane would widen the window.
func (s *Scene) PaneToCome() int {
	if s.Strip.Pane != nil {
		return 0
	}
	return s.paneOuter(widePane)
}

// paneHeight gives the device pixels that the pane asks for.
func (s *Scene) paneHeight() int { return s.Text.Pixels(max(s.Strip.PaneHeight, leastPaneHeight)) }

// belowHeight gives the height of a pane under the board: what is spare, or else a third.
func (s *Scene) belowHeight(area image.Rectangle, size image.Point) int {
	return min(s.paneHeight(), max(s.roomOn(size).Dy()-s.rowsHeight(area), size.Y/3))
}

// rowsHeight gives the height that a game area needs to show every row.
func (s *Scene) rowsHeight(area image.Rectangle) int {
	return board.Fit(s.Picture, s.Sizes, image.Pt(area.Dx(), math.MaxInt16)).Y
}

// paneGoesBelow reports whether the pane has no room beside the board, and costs it less under it.
func (s *Scene) paneGoesBelow(area image.Rectangle, size image.Point) bool {
	across, down := size.X-s.paneWidth(0), s.roomOn(size).Dy()-s.belowHeight(area, size)
	return across < area.Dx() && (across < board.Smallest(s.Text).X || down*area.Dx() > across*min(s.rowsHeight(area), area.Dy()))
}

// roomBesidePane gives the part of a window that the pane leaves to the board and the strip.
func (s *Scene) roomBesidePane(area image.Rectangle, size image.Point) (free image.Point, beside bool) {
	if s.paneGoesBelow(area, size) {
		return size.Sub(image.Pt(0, s.belowHeight(area, size))), false
	}
	return image.Pt(min(area.Max.X, size.X-s.paneWidth(size.X-area.Dx())), size.Y), true
}

// placePane puts the pane beside or below the game area and its strip.
func (s *Scene) placePane(game image.Rectangle, size image.Point, beside bool) {
	p := &s.pane
	if s.Strip.Pane == nil {
		*p = panePlace{}
		return
	}
	p.parts = s.Strip.Pane
	if s.Strip.Transport != nil {
		p.parts = slices.Concat(s.Strip.Message.parts(), p.parts)
	}
	box := image.Rect(game.Min.X, game.Max.Y, game.Max.X, max(size.Y, game.Max.Y))
	if beside {
		box = image.Rect(0, game.Min.Y, s.paneWidth(size.X-game.Max.X), max(game.Max.Y, game.Min.Y+s.paneHeight()))
		box = within(box.Add(image.Pt(game.Max.X, 0)), image.Rect(0, s.menuHeight(), size.X, size.Y))
	} else if game.Dx() < s.paneWidth(0) {
		box.Min.X, box.Max.X = 0, size.X
	} else if spare := box.Dx() - s.Text.Pixels(widestPane); spare > 0 {
		box.Min.X, box.Max.X = box.Min.X+spare/2, box.Max.X-spare/2
	}
	whole := s.inUnits(box)
	u, f := s.trial(), ui.Flow{Width: whole.Dx() - paneMargin - paneBar}
	s.runFoot(u, &f)
	p.body, p.foot = ui.CutTop(whole, max(whole.Dy()-f.At.Y, 0))
	f.At.Y = 0
	p.parts.Run(u, &f)
	p.content = f.At.Y + 2*ui.Gap
	p.scroll(0)
}

func (p *panePlace) scroll(by int) { p.offset = max(min(p.offset+by, p.content-p.body.Dy()), 0) }

// PaneScrolls reports whether a point of the window is over a pane that is too tall for it.
func (s *Scene) PaneScrolls(at image.Point) bool {
	return s.pane.content > s.pane.body.Dy() && s.Text.InUnits(at).In(s.pane.body)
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
	p.flow = ui.Flow{At: p.body.Min.Add(image.Pt(paneMargin, ui.Gap-p.offset)), Width: width}
	p.flow.Spare = min(max(p.body.Dy()-p.content, 0), mostStretch)
	u.Inside(p.body, func() { c = p.parts.Run(u, &p.flow) })
	p.widgets = len(u.Widgets())
	return cmp.Or(c, s.runFoot(u, &ui.Flow{At: p.foot.Min.Add(image.Pt(paneMargin, 0)), Width: width}))
}

func (s *Scene) runFoot(u *ui.Context, f *ui.Flow) command.Command {
	if len(s.Strip.PaneButtons) == 0 {
		return nil
	}
	f.Take(2)
	pressed := u.Buttons(f, ui.Justified, s.Strip.PaneButtons...)
	f.Take(stripPadding)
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
