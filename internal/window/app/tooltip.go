package app

import (
	"image"
	"time"

	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const (
	tipDelay = 500 * time.Millisecond
	// tipStay also ends a tooltip whose pointer has left the window unseen.
	tipStay = 10 * time.Second
)

// tooltip is the tip under the pointer. It wakes the window twice: to show, and to go.
type tooltip struct {
	ui.Tip
	in       *Dialog // nil for the game's window
	shown    bool
	at       image.Point
	changeAt time.Duration
	ui       ui.Context
}

func (t *tooltip) hide() { t.shown, t.changeAt = false, 0 }

func (t *tooltip) change(now time.Duration) {
	t.shown = !t.shown
	if t.shown {
		t.changeAt = now + tipStay
	}
}

// followTip takes the tip that the widgets have under the pointer after an event.
func (a *App) followTip(in *Dialog, e ui.Event, tip ui.Tip) {
	switch t := &a.tip; {
	case e.Kind != ui.Motion:
		t.hide()
	case tip == t.Tip && !t.shown:
		t.at = e.Pos
	case tip == t.Tip:
	case tip.Text == "":
		*t = tooltip{}
	case t.shown: // a neighbour's follows at once
		t.Tip, t.in, t.at, t.changeAt = tip, in, e.Pos, a.env.Now()+tipStay
	default:
		t.Tip, t.in, t.at, t.changeAt = tip, in, e.Pos, a.env.Now()+tipDelay
	}
}

// drawTip ends a window's frame with the tooltip, if one shows there.
func (a *App) drawTip(in *Dialog, c render.Canvas, size image.Point) {
	if t := &a.tip; t.shown && t.in == in {
		t.ui.Begin(c, a.scene.Theme(), ui.Event{})
		t.ui.DrawTip(t.Text, c.Zoom().InUnits(t.at), c.Zoom().InUnits(size))
	}
}
