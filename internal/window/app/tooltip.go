package app

import (
	"image"
	"time"

	"minesweeper/internal/view/ui"
)

const (
	tipDelay = 500 * time.Millisecond
	// tipStay also ends a tooltip whose pointer has left the window unseen.
	tipStay = 10 * time.Second
)

// tooltip is the tip under the pointer. It wakes the window twice: to show, and to go.
type tooltip struct {
	ui.Tip
	shown    bool
	at       image.Point
	changeAt time.Duration
	ui       ui.Context
}

func (t *tooltip) hide() { t.shown, t.changeAt = false, 0 }

func (t *tooltip) change(now time.Duration, pointer image.Point) {
	t.shown = !t.shown
	if t.shown {
		t.at, t.changeAt = pointer, now+tipStay
	}
}

// followTip takes the tip that the widgets have under the pointer after an event.
func (a *App) followTip(e ui.Event, tip ui.Tip) {
	switch t := &a.tip; {
	case e.Kind != ui.Motion:
		t.hide()
	case tip == t.Tip:
	case tip.Text == "":
		*t = tooltip{}
	case t.shown: // a neighbour's follows at once
		t.Tip, t.at, t.changeAt = tip, e.Pos, a.env.Now()+tipStay
	default:
		t.Tip, t.changeAt = tip, a.env.Now()+tipDelay
	}
}

// drawTip ends a frame with the tooltip, if one shows.
func (a *App) drawTip() {
	t, scale := &a.tip, a.scene.Scale
	if !t.shown {
		return
	}
	if d := a.topDialog(); d != nil {
		scale = d.scale
	}
	t.ui.Begin(a.scene.Frame.Canvas(scale), a.scene.Theme(), ui.Event{})
	t.ui.DrawTip(t.Text, t.at.Div(scale), a.sizer.Actual().Div(scale))
}
