// Package scene lays the game area and the status strip out in a window. The window and the
// snapshot command both draw through it.
package scene

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/board"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/ui"
	"minesweeper/render"
)

// MenuTitles gives the message IDs of the menu bar.
func MenuTitles() [3]string { return [...]string{"menu.game", "menu.options", "menu.help"} }

// Scene is the layer of a window that lies under its menus and dialogs.
type Scene struct {
	Frame render.Frame
	Board board.Board
	UI    ui.Context

	Skin  *skin.Skin
	Words *locale.Catalog
	Scale int

	Picture board.Picture
	Strip   Strip

	stripAt image.Point
	width   int
}

// Theme gives the look and language of the widgets.
func (s *Scene) Theme() ui.Theme { return ui.Theme{Palette: &s.Skin.Palette, Catalog: s.Words} }

// Natural gives the window size, in units of the scale, that shows the whole board and a strip
// of its usual height.
func (s *Scene) Natural() image.Point {
	size := board.Natural(s.Picture)
	_, usual := s.stripHeight(size.X)
	return size.Add(image.Pt(0, usual))
}

// Fit gives the window size that shows as much of the board as a limit allows, and all of the strip.
func (s *Scene) Fit(limit image.Point) image.Point {
	_, usual := s.stripHeight(min(board.Natural(s.Picture).X, limit.X))
	size := board.Fit(s.Picture, limit.Sub(image.Pt(0, usual)))
	height, _ := s.stripHeight(size.X)
	size.Y = max(min(size.Y+height, limit.Y), board.Smallest().Y+height)
	return size
}

// Layout fills a size, in units of the scale.
func (s *Scene) Layout(size image.Point) {
	s.width = max(size.X, board.Smallest().X)
	height, usual := s.stripHeight(s.width)
	s.stripAt = image.Pt(0, max(size.Y-height, board.Smallest().Y))
	s.Board.Layout(image.Pt(s.width, s.stripAt.Y), height-usual, s.Scale, s.Picture)
}

// stripHeight gives the strip's height now, and what it would be with no long message.
func (s *Scene) stripHeight(width int) (height, usual int) {
	var trial ui.Context
	trial.Begin(s.Frame.Canvas(s.Scale).Muted(), s.Theme(), ui.Event{})
	height, usual, _ = s.Strip.run(&trial, image.Point{}, width)
	return height, usual
}

// Handle gives an event to the controls. It gives the command of one that was clicked, and
// whether any of them took the event.
func (s *Scene) Handle(e ui.Event) (command any, used bool) {
	s.UI.Begin(s.Frame.Canvas(s.Scale).Muted(), s.Theme(), e)
	command = s.controls()
	return command, s.UI.End()
}

func (s *Scene) controls() any {
	if s.Board.Controls(&s.UI, s.Skin, s.Picture) {
		return input.NewGame
	}
	_, _, command := s.Strip.run(&s.UI, s.stripAt, s.width)
	return command
}

// Draw starts a frame of the given size in device pixels, and draws the scene in it.
func (s *Scene) Draw(size image.Point) {
	s.Frame.Begin(size, s.Skin.Palette.Surface)
	s.UI.Begin(s.Frame.Canvas(s.Scale), s.Theme(), ui.Event{})
	s.Board.Draw(&s.UI, s.Skin, s.Picture)
	s.controls()
}

// Paint gives the picture of a whole window no larger than limit, in units of the scale, with
// its menus closed.
func (s *Scene) Paint(limit image.Point) *image.RGBA {
	size := s.Fit(limit)
	s.Layout(size)
	s.Draw(size.Mul(s.Scale))
	titles := MenuTitles()
	s.UI.MenuBar(&ui.MenuBar{}, size, titles[:], nil)
	return s.Frame.Paint()
}
