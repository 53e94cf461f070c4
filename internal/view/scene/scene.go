// Package scene lays the game area and the status strip out in a window. The window and the
// snapshot command both draw through it.
package scene

import (
	"image"

	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// MenuTitles gives the message IDs of the menu bar.
func MenuTitles() [3]string { return [...]string{"menu.game", "menu.options", "menu.help"} }

// Scene is the layer of a window that lies under its menus and dialogs.
type Scene struct {
	Frame render.Frame
	Board board.Board // seen through the camera of the mode on show
	UI    ui.Context

	Skin  *skin.Skin
	Words *locale.Catalog
	Scale int

	Picture board.Picture
	Strip   Strip

	stripScale      int
	stripTop, width int // in device pixels
}

// Theme gives the look and language of the widgets.
func (s *Scene) Theme() ui.Theme { return ui.Theme{Palette: &s.Skin.Palette, Catalog: s.Words} }

// Handle gives an event to the controls. It gives the command of one that was clicked, and
// whether any of them took the event.
func (s *Scene) Handle(e ui.Event) (c command.Command, used bool) {
	s.UI.Begin(s.Frame.Canvas(s.Scale).Muted(), s.Theme(), e)
	c = s.controls()
	return c, s.UI.End()
}

func (s *Scene) controls() command.Command {
	if s.Board.Controls(&s.UI, s.Skin, s.Picture) {
		return command.NewGame
	}
	whole := s.UI.Canvas
	s.UI.Canvas = whole.Scaled(s.stripScale)
	_, c := s.Strip.run(&s.UI, image.Pt(0, s.stripTop/s.stripScale), s.width/s.stripScale)
	s.UI.Canvas = whole
	return c
}

// Draw starts a frame of the given size in device pixels, and draws the scene in it.
func (s *Scene) Draw(size image.Point) {
	s.Frame.Begin(size, s.Skin.Palette.Surface)
	s.UI.Begin(s.Frame.Canvas(s.Scale), s.Theme(), ui.Event{})
	s.Board.Draw(&s.UI, s.Skin, s.Picture)
	s.controls()
}

// Paint gives the picture of a whole window that fits the room, with its menus closed.
func (s *Scene) Paint(room image.Point) *image.RGBA {
	size := s.Fit(room, room.Y)
	s.Layout(size)
	s.Draw(size)
	titles := MenuTitles()
	s.UI.MenuBar(&ui.MenuBar{}, size.Div(s.Scale), titles[:], nil)
	return s.Frame.Paint()
}
