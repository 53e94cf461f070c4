package scene

import (
	"image"
	"slices"

	"minesweeper/internal/view/command"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const (
	stripPadding   = 2
	stripMargin    = 4
	reservedHeight = 2*render.LineHeight + 2*stripPadding
	toolHeight     = 19
	toolSpread     = 24 // the most that a button is widened by
	figureWidth    = 160
)

// Strip is the content of the status strip, from the top down.
type Strip struct {
	Transport *Transport
	Rows      [][]Button // each starts a row, and wraps if it must
	Figures   []string   // short texts, side by side where there is room
	Lines     []Line
	// Reserved keeps room for two lines of text even when there are fewer.
	Reserved bool

	// Pane stands beside the board, or below it where there is no room.
	Pane        Pane
	PaneButtons [][]Button // at its foot, where they stay put as its text changes
	WidePane    bool       // it holds sentences, and takes more width where that is spare
}

// Line is a paragraph of the strip.
type Line struct {
	Text    string
	IsError bool
}

// Button is a button of the strip.
type Button struct {
	ID      string // of its label
	Command command.Command
	Accent  bool // it has the skin's button colour
	Latched bool
}

// Say adds a paragraph, unless it is empty.
func (s *Strip) Say(text string) {
	if text != "" {
		s.Lines = append(s.Lines, Line{Text: text})
	}
}

// run gives the strip's height and any command.
func (s *Strip) run(u *ui.Context, at image.Point, width int) (height int, c command.Command) {
	f := ui.Flow{At: at.Add(image.Pt(stripMargin, 0)), Width: width - 2*stripMargin}
	if len(s.Rows) > 0 {
		f.Take(ui.Gap)
	}
	for _, row := range s.Rows {
		if clicked := buttons(u, &f, row, toolSpread); clicked != nil {
			c = clicked
		}
	}
	figures(u, &f, s.Figures)
	least := f.At.Y
	if s.Reserved {
		least += reservedHeight
	}
	if s.Transport != nil {
		if used := s.Transport.run(u, &f); used != nil {
			c = used
		}
	}
	if len(s.Lines) > 0 {
		f.Take(stripPadding)
		for _, line := range s.Lines {
			ink := u.Colors.Text
			if line.IsError {
				ink = u.Colors.ErrorText
			}
			u.Paragraph(&f, line.Text, ink)
		}
		f.Take(stripPadding)
	}
	return max(f.At.Y, least) - at.Y, c
}

// figures keeps each text to its own column, so that nothing jumps as they change.
func figures(u *ui.Context, f *ui.Flow, texts []string) {
	columns := max(f.Width/figureWidth, 1)
	for row := range slices.Chunk(texts, columns) {
		top := f.At
		for i, text := range row {
			column := ui.Flow{At: top.Add(image.Pt(i*f.Width/columns, 0)), Width: f.Width / columns}
			u.Paragraph(&column, text, u.Colors.Text)
			f.At.Y = max(f.At.Y, column.At.Y)
		}
	}
}

func buttons(u *ui.Context, f *ui.Flow, row []Button, spread int) (c command.Command) {
	f.Row(len(row), toolHeight, 2, spread,
		func(i int) int { return u.Measure(u.Words.Text(row[i].ID)) + 6 },
		func(i int, r image.Rectangle) {
			b, fill, ink := row[i], u.Colors.Surface, u.Colors.Text
			if b.Accent {
				fill, ink = u.Colors.Button, u.Colors.ButtonText
			}
			if b.Accent && b.Latched {
				fill = u.Colors.ActiveButton
			}
			if u.Tool(b.ID, r, b.Latched, fill, ink) {
				c = b.Command
			}
		})
	return c
}
