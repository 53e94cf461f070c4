package scene

import (
	"cmp"
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const (
	stripPadding   = 2
	stripMargin    = 4
	reservedHeight = 2*render.LineHeight + 2*stripPadding
	toolSpread     = 24 // the most that a button is widened by
)

// Strip is the content of the status strip, from the top down.
type Strip struct {
	Transport *Transport
	Rows      [][]ui.Button // each starts a row, and wraps if it must
	Lines     []ui.Text
	// Reserved keeps room for two lines of text even when there are fewer.
	Reserved bool

	// Pane stands beside the board, or below it where there is no room.
	Pane        ui.Pane
	PaneButtons [][]ui.Button // at its foot, where they stay put as its text changes
	WidePane    bool          // it holds sentences, and takes more width where that is spare
}

// Say adds paragraphs, but none that is empty.
func (s *Strip) Say(texts ...string) {
	for _, text := range texts {
		if text != "" {
			s.Lines = append(s.Lines, ui.Text{Text: text})
		}
	}
}

// run gives the strip's height and any command.
func (s *Strip) run(u *ui.Context, at image.Point, width int) (height int, c command.Command) {
	f := ui.Flow{At: at.Add(image.Pt(stripMargin, 0)), Width: width - 2*stripMargin}
	if len(s.Rows) > 0 {
		f.Take(ui.Gap)
	}
	c = u.Buttons(&f, toolSpread, s.Rows...).Command
	least := f.At.Y
	if s.Reserved {
		least += reservedHeight
	}
	if s.Transport != nil {
		c = cmp.Or(c, s.Transport.run(u, &f))
	}
	if len(s.Lines) > 0 {
		f.Take(stripPadding)
		for _, line := range s.Lines {
			c = cmp.Or(c, line.Run(u, &f))
		}
		f.Take(stripPadding)
	}
	return max(f.At.Y, least) - at.Y, c
}
