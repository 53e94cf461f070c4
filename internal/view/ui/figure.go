package ui

import (
	"cmp"
	"image"
	"image/color"

	"minesweeper/internal/sys/access"
)

// Figure is a label with its value.
type Figure struct {
	ID    string // of the label's message, unless Label is given
	Label string
	Value string
	Tip   string
}

// Figure draws a label at the left of a row and its value at the right.
func (u *Context) Figure(r image.Rectangle, fig Figure, ink color.RGBA) {
	u.add(Widget{ID: fig.ID, Role: access.Figure, Label: fig.Label, Value: fig.Value, Box: r})
	u.drawFigure(r, fig, ink)
}

func (u *Context) drawFigure(r image.Rectangle, fig Figure, ink color.RGBA) {
	label, value := CutLeft(r, max(r.Dx()-u.Measure(fig.Value), 0))
	u.shortened(label, cmp.Or(fig.Label, u.Words.Text(fig.ID)), Left, ink)
	u.shortened(value, fig.Value, Right, ink)
	if fig.Tip != "" {
		u.Tip(r, fig.Tip)
	}
}

// ProgressHeight is the height of a progress bar.
const ProgressHeight = 13

// Progress draws a bar that is filled to a share from 0 to 1.
func (u *Context) Progress(w Widget, share float64, ink Ink) {
	w.Role = access.Progress
	u.add(w)
	if n := u.node(); n != nil {
		n.Share = min(share, 1)
	}
	u.Fill(w.Box, Blend(u.Colors.Surface, u.Colors.Shadow, 0.25)) // a white one would pass for a field
	u.Sunken(w.Box)
	inside := w.Box.Inset(2)
	done, _ := CutLeft(inside, int(min(share, 1)*float64(inside.Dx())))
	u.Fill(done, u.ink(ink))
}
