package scene

import (
	"image"
	"time"

	"minesweeper/internal/view/command"
	"minesweeper/internal/view/ui"
)

const (
	seekHeight = 17
	thumbWidth = 7
)

// Transport is the controls of a replay.
type Transport struct {
	At, Length time.Duration
	Playing    bool
	Speed      string
	Ticks      []Tick
}

// Tick is a mark on the seek bar.
type Tick struct {
	At   time.Duration
	Kind TickKind
}

// TickKind is what a tick stands for. Each has its own shape as well as its own colour.
type TickKind uint8

// The kinds of tick.
const (
	Hesitation TickKind = iota
	ForcedGuess
	NeedlessGuess
	FatalMove
)

func (t *Transport) run(u *ui.Context, f *ui.Flow) (c command.Command) {
	if at, moved := t.seekBar(u, f.Take(seekHeight)); moved {
		c = command.Seek(at)
	}
	f.Take(2)
	play := ui.IconPlay
	if t.Playing {
		play = ui.IconPause
	}
	parts := [...]struct {
		id      string
		icon    ui.Icon
		width   int
		control command.Name
	}{
		{"back", ui.IconBack, 18, command.StepBack}, {"play", play, 22, command.PlayPause}, {"step", ui.IconStep, 18, command.StepForward},
		{"slower", ui.IconMinus, 15, command.Slower}, {"speed", "", 30, ""}, {"faster", ui.IconPlus, 15, command.Faster},
		{"close", ui.IconClose, 18, command.Back},
	}
	f.Row(len(parts), toolHeight, 1, 12, func(i int) int { return parts[i].width }, func(i int, r image.Rectangle) {
		if p := parts[i]; p.icon == "" {
			u.Label(r, t.Speed, ui.Centre, u.Colors.Text)
		} else if u.IconButton(p.id, r, p.icon) {
			c = p.control
		}
	})
	f.Take(1)
	return c
}

func (t *Transport) seekBar(u *ui.Context, r image.Rectangle) (at time.Duration, moved bool) {
	left, travel := r.Min.X+thumbWidth/2, r.Dx()-thumbWidth
	xOf := func(at time.Duration) int { return left + int(float64(travel)*float64(at)/float64(max(t.Length, 1))) }
	groove := u.Well(image.Rect(r.Min.X, r.Min.Y+8, r.Max.X, r.Min.Y+15))
	groove.Max.X = xOf(t.At)
	u.Fill(groove, u.Colors.Highlight)

	for _, tick := range t.Ticks {
		icon, ink := ui.Icon("###/###"), u.Colors.DimText
		switch tick.Kind {
		case ForcedGuess:
			icon, ink = "  #  / ### /#####/ ### /  #  ", u.Colors.Good
		case NeedlessGuess:
			icon, ink = "#####/#####/ ### / ### /  #  ", u.Colors.Warn
		case FatalMove:
			icon, ink = "## ##/#####/ ### /#####/## ##", u.Colors.Bad
		}
		u.Icon(image.Rect(-2, 0, 3, 5).Add(image.Pt(xOf(tick.At), r.Min.Y)), icon, ink)
	}
	thumb := image.Rect(0, 6, thumbWidth, seekHeight).Add(image.Pt(xOf(t.At)-thumbWidth/2, r.Min.Y))
	u.Fill(thumb, u.Colors.Surface)
	u.Raised(thumb)

	if !u.Drag("seek", r) {
		return 0, false
	}
	return time.Duration(float64(t.Length) * float64(u.Pointer().X-left) / float64(travel)), true
}
