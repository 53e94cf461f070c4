// Package scene lays the game area, the status strip and the pane out in a window. The window and the
// snapshot command both draw through it.
package scene

import (
	"cmp"
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/board"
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
	board.Sizes
	Stretches bool // the game area covers the stage, as it does at a named scale
	LeastCell int  // that cells may shrink to for the pane or a message; 0 if they may not

	Picture board.Picture
	Strip   Strip

	strip     stripPlace
	pane      panePlace
	lastRows  [][]ui.Button // of the last strip that was not a replay's
	measuring ui.Context
}

// Theme gives the look and language of the widgets.
func (s *Scene) Theme() ui.Theme { return ui.Theme{Skin: s.Skin, Catalog: s.Words} }

// Handle gives an event to the controls. It gives the command of one that was clicked, and
// whether any of them took the event.
func (s *Scene) Handle(e ui.Event) (c command.Command, used bool) {
	s.UI.Begin(s.Frame.Canvas(s.Scale).Muted(), s.Theme(), e)
	c = s.controls()
	if e.Kind == ui.Key {
		s.UI.Navigate()
		s.scrollByKeys()
	}
	return c, s.UI.End()
}

func (s *Scene) controls() (c command.Command) {
	if s.Board.Controls(&s.UI, s.Picture) {
		c = command.NewGame
	}
	c = cmp.Or(c, s.runPane())
	whole, strip, at := s.UI.Canvas, s.Strip, &s.strip
	s.UI.Canvas, strip.Lines = whole.Scaled(at.scale), at.lines
	_, ofStrip := strip.run(&s.UI, image.Pt(at.left, at.top).Div(at.scale), at.width/at.scale)
	s.UI.Canvas = whole
	return cmp.Or(c, ofStrip)
}

// Draw starts a frame of the given size in device pixels, and draws the scene in it.
func (s *Scene) Draw(size image.Point) {
	if s.Board.Dress(s.Skin) { // or resizing a window would fill the atlas with every size on the way
		s.Frame.Forget()
	}
	s.Frame.Begin(size, s.Skin.Palette.Surface)
	s.UI.Begin(s.Frame.Canvas(s.Scale), s.Theme(), ui.Event{})
	s.Board.Draw(&s.UI, s.Skin, s.Picture)
	s.controls()
	s.UI.End()
}

// Paint gives the picture of a whole window that fits the room, with its menus closed.
func (s *Scene) Paint(room image.Point) *image.RGBA {
	stage := s.Stage(room)
	size := s.Window(stage, room, room.Y, true)
	s.Layout(size, stage)
	s.Draw(size)
	titles := MenuTitles()
	s.UI.MenuBar(&ui.MenuBar{}, size.Div(s.Scale), titles[:], nil)
	return s.Frame.Paint()
}
