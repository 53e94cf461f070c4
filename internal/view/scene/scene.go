// Package scene lays the game area, the status strip and the pane out in a window. The window and the
// snapshot command both draw through it.
package scene

import (
	"cmp"
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// MenuTitles gives the message IDs of the menu bar.
func MenuTitles() [3]string { return [...]string{"menu.game", "menu.learn", "menu.help"} }

// Scene is the layer of a window that lies under its menus.
type Scene struct {
	Frame render.Frame
	Board board.Board // seen through the camera of the mode on show
	UI    ui.Context

	Skin   *skin.Skin
	Words  *locale.Catalog
	Spoken bool // a screen reader listens
	board.Sizes
	Stretches bool // the game area covers the stage, as it does at a named scale
	LeastCell int  // that cells may shrink to for the pane; 0 if they may not

	Picture board.Picture
	Strip   Strip

	strip     stripPlace
	pane      panePlace
	measuring ui.Context
}

// Theme gives the look and language of the widgets.
func (s *Scene) Theme() ui.Theme { return ui.Theme{Skin: s.Skin, Catalog: s.Words, Spoken: s.Spoken} }

// Canvas gives the frame in units of the text.
func (s *Scene) Canvas() render.Canvas { return s.Frame.Canvas(1).Zoomed(s.Text) }

// trial gives widgets that are only measured.
func (s *Scene) trial() *ui.Context {
	s.measuring.Begin(s.Canvas().Muted(), s.Theme(), ui.Event{Kind: ui.Measure})
	return &s.measuring
}

// Handle gives an event to the controls. It gives the command of one that was clicked, and
// whether any of them took the event.
func (s *Scene) Handle(e ui.Event) (c command.Command, used bool) {
	s.UI.Begin(s.Canvas().Muted(), s.Theme(), e)
	c = s.controls()
	if e.Kind == ui.Key {
		s.UI.Navigate()
		s.scrollByKeys()
	}
	return c, s.UI.End()
}

func (s *Scene) controls() (c command.Command) {
	if s.Board.Controls(&s.UI, s.Picture, s.strip.floats) {
		c = command.NewGame
	}
	s.UI.Group(access.Pane, "widget.pane", s.pane.body.Union(s.pane.foot), func() { c = cmp.Or(c, s.runPane()) })
	s.UI.Group(access.Strip, "widget.strip", s.strip.box, func() { c = cmp.Or(c, s.runStrip()) })
	return c
}

// Holds reports whether a point of the window is on a part of the game area that nothing covers.
func (s *Scene) Holds(at image.Point) bool {
	return s.Board.Holds(at) && (!s.strip.floats || !s.Text.InUnits(at).In(s.strip.message))
}

// Draw starts a frame of the given size in device pixels, and draws the scene in it.
func (s *Scene) Draw(size image.Point) {
	if s.Board.Dress(s.Skin) { // or resizing a window would fill the atlas with every size on the way
		s.Frame.Forget()
	}
	s.Frame.Begin(size, s.Skin.Palette.Surface)
	s.UI.Begin(s.Canvas(), s.Theme(), ui.Event{})
	s.Board.Draw(&s.UI, s.Skin, s.Picture)
	s.Board.Tell(&s.UI, s.Picture)
	s.controls()
	s.UI.End()
}

// Paint gives the picture of a whole window that fits the room, with its menus closed.
func (s *Scene) Paint(room image.Point) *image.RGBA {
	stage := s.Stage(room)
	size := s.Window(stage, room)
	s.Layout(size, stage)
	s.Draw(size)
	titles := MenuTitles()
	s.UI.MenuBar(&ui.MenuBar{}, s.Text.InUnits(size), titles[:], nil)
	return s.Frame.Paint()
}
