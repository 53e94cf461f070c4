package scene

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const (
	stripPadding   = 2
	stripMargin    = 4
	reservedHeight = 2*render.LineHeight + 2*stripPadding
	toolHeight     = 19
	toolSpread     = 24 // the most that a button is widened by
)

// Strip is the content of the status strip, from the top down.
type Strip struct {
	Transport *Transport
	Rows      [][]Button // each starts a row, and wraps if it must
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
	Command command.Command // what a click on it does, if anything
}

// Button is a button of the strip.
type Button struct {
	ID      string // of its label
	Command command.Command
	Accent  bool // it has the skin's button colour
	Latched bool
}

// Say adds paragraphs, but none that is empty.
func (s *Strip) Say(texts ...string) {
	for _, text := range texts {
		if text != "" {
			s.Lines = append(s.Lines, Line{Text: text})
		}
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
	least := f.At.Y
	if s.Reserved {
		least += reservedHeight
	}
	if s.Transport != nil {
		if used := s.Transport.run(u, &f); used != nil {
			c = used
		}
	}
	if clicked := s.runLines(u, &f); clicked != nil {
		c = clicked
	}
	return max(f.At.Y, least) - at.Y, c
}

func (s *Strip) runLines(u *ui.Context, f *ui.Flow) (c command.Command) {
	if len(s.Lines) == 0 {
		return nil
	}
	f.Take(stripPadding)
	for _, line := range s.Lines {
		ink, top := u.Colors.Text, f.At
		if line.IsError {
			ink = u.Colors.ErrorText
		}
		if u.Paragraph(f, line.Text, ink); line.Command == nil {
			continue
		}
		if _, clicked := u.Click("line", image.Rectangle{Min: top, Max: f.At.Add(image.Pt(f.Width, 0))}); clicked {
			c = line.Command
		}
	}
	f.Take(stripPadding)
	return c
}

// buttons lays a row out, with buttons of one width if they fit so. Each is widened by up to spread.
func buttons(u *ui.Context, f *ui.Flow, row []Button, spread int) (c command.Command) {
	const gap = 2
	own, widest := func(i int) int { return u.Measure(u.Words.Text(row[i].ID)) + 6 }, 0
	for i := range row {
		widest = max(widest, own(i))
	}
	if len(row)*(widest+gap)-gap > f.Width {
		widest = 0
	}
	f.Row(len(row), toolHeight, gap, spread,
		func(i int) int { return max(own(i), widest) },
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
