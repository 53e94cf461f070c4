package scene

import (
	"cmp"
	"image"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/sys/access"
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

// Draw puts the kind's sign in the middle of a box.
func (k TickKind) Draw(u *ui.Context, r image.Rectangle) {
	switch k {
	case Hesitation:
		u.Icon(r, "###/###", u.Colors.DimText)
	case ForcedGuess:
		u.Icon(r, "  #  / ### /#####/ ### /  #  ", u.Colors.Good)
	case NeedlessGuess:
		u.Icon(r, "#####/#####/ ### / ### /  #  ", u.Colors.Warn)
	case FatalMove:
		u.Icon(r, "## ##/#####/ ### /#####/## ##", u.Colors.Bad)
	}
}

// control is a button of the transport, or with no icon the speed.
type control struct {
	icon    ui.Icon
	width   int
	command command.Name
	id      string
}

// run lays the seek bar out between the buttons, or above them where the box is high enough.
func (t *Transport) run(u *ui.Context, box image.Rectangle) (c command.Command) {
	moves := [...]control{
		{ui.IconBack, 21, command.StepBack, "transport.back"}, {ui.IconPlay, 21, command.PlayPause, "transport.play"},
		{ui.IconStep, 21, command.StepForward, "transport.step"},
	}
	if t.Playing {
		moves[1].icon = ui.IconPause
	}
	rest := [...]control{
		{ui.IconMinus, 16, command.Slower, "transport.slower"}, {width: 22, id: "transport.speed"},
		{ui.IconPlus, 16, command.Faster, "transport.faster"}, {width: ui.Gap}, {ui.IconClose, 21, command.Back, "transport.close"},
	}
	left, row := ui.CutLeft(buttonLine(box), widthOf(moves[:]))
	between, right := ui.CutLeft(row, row.Dx()-widthOf(rest[:]))
	seek := image.Rect(between.Min.X+2*ui.Gap, between.Min.Y-2, between.Max.X-2*ui.Gap, between.Max.Y)
	if above := row.Min.Y - box.Min.Y; above > seekHeight {
		seek, _ = ui.CutTop(box.Add(image.Pt(0, (above-seekHeight)/3)), seekHeight)
	}
	if at, moved := t.seekBar(u, seek); moved {
		c = command.Seek(at)
	}
	return cmp.Or(c, t.controls(u, left, moves[:]), t.controls(u, right, rest[:]))
}

func widthOf(controls []control) (width int) {
	for _, each := range controls {
		width += each.width
	}
	return width
}

func (t *Transport) controls(u *ui.Context, row image.Rectangle, controls []control) (c command.Command) {
	for _, each := range controls {
		var r image.Rectangle
		r, row = ui.CutLeft(row, each.width)
		switch {
		case each.id == "":
		case each.icon == "":
			u.Label(r, t.Speed, ui.Centre, u.Colors.Text)
			t.mention(u, r)
			u.Tip(r, u.Words.Text(each.id))
		case u.Button(ui.Button{ID: each.id, Icon: each.icon}, r):
			c = each.command
		}
	}
	return c
}

func (t *Transport) mention(u *ui.Context, r image.Rectangle) {
	if !u.Spoken() {
		return
	}
	if t.Playing {
		u.Mention(r, u.Words.Text("transport.playing"))
	} else {
		u.Mention(r, u.Words.Text("transport.paused", t.At.Seconds()))
	}
	u.Mention(r, u.Words.Text("widget.titled", u.Words.Text("transport.speed"), t.Speed))
}

func (t *Transport) seekBar(u *ui.Context, r image.Rectangle) (at time.Duration, moved bool) {
	left, travel := r.Min.X+thumbWidth/2, r.Dx()-thumbWidth
	xOf := func(at time.Duration) int { return left + int(float64(travel)*float64(at)/float64(max(t.Length, 1))) }
	groove := u.Well(image.Rect(r.Min.X, r.Min.Y+8, r.Max.X, r.Min.Y+15))
	groove.Max.X = xOf(t.At)
	u.Fill(groove, u.Colors.Highlight)

	for _, tick := range t.Ticks {
		tick.Kind.Draw(u, image.Rect(-2, 0, 3, 5).Add(image.Pt(xOf(tick.At), r.Min.Y)))
	}
	thumb := image.Rect(0, 6, thumbWidth, seekHeight).Add(image.Pt(xOf(t.At)-thumbWidth/2, r.Min.Y))
	u.Fill(thumb, u.Colors.Surface)
	u.Raised(thumb)

	length := float64(max(t.Length, 1))
	slider := ui.Widget{ID: "transport.position", Role: access.Slider, Box: r, State: access.Running.If(t.Playing)}
	if u.Spoken() {
		slider.Value = u.Words.Text("replay.time", t.At.Seconds(), t.Length.Seconds())
	}
	share, moved := u.Slide(slider, left, left+travel, float64(t.At)/length)
	return time.Duration(share * length), moved
}
