package ui

import (
	"cmp"
	"image"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/sys/access"
	"minesweeper/render"
)

// Part is a piece of a pane that lays itself out. It is also run to be measured, with no event.
type Part interface {
	Run(*Context, *Flow) command.Command
}

// Pane is parts from the top down. A pane is only such a list, and has no layout code of its own.
type Pane []Part

// Run gives the command of a widget that was used.
func (p Pane) Run(u *Context, f *Flow) (c command.Command) {
	for i, part := range p {
		if i > 0 {
			f.Take(Gap)
		}
		c = cmp.Or(part.Run(u, f), c)
	}
	return c
}

// Say adds paragraphs, but none that is empty.
func (p *Pane) Say(texts ...string) {
	for _, text := range texts {
		if text != "" {
			*p = append(*p, Text{Text: text})
		}
	}
}

// Heading is a bold paragraph.
type Heading string

// Run implements [Part].
func (h Heading) Run(u *Context, f *Flow) command.Command {
	u.Heading(f, string(h))
	return nil
}

// Text is a paragraph.
type Text struct {
	Text    string
	IsError bool
	IsQuiet bool
}

// Link is a line of underlined text that can be pressed.
type Link struct {
	ID        string // of its text, unless Label is given
	Label     string
	Command   command.Command
	Announced bool // it goes on with the text above it
}

// Run implements [Part].
func (l Link) Run(u *Context, f *Flow) command.Command {
	text := cmp.Or(l.Label, u.Words.Text(l.ID))
	box, _ := CutLeft(f.Take(render.LineHeight+1), min(u.Measure(text), f.Width))
	_, clicked := u.Click(Widget{ID: l.ID, Role: access.Link, Label: text, Box: box})
	if l.Announced {
		u.Mention(box, text)
	}
	u.Label(box, text, Left, u.Colors.Text)
	u.Line(image.Rect(box.Min.X, box.Max.Y-2, box.Max.X, box.Max.Y-1), u.Colors.Text)
	u.FocusRing(l.ID, box.Inset(-2), u.Colors.Text)
	if !clicked {
		return nil
	}
	return l.Command
}

// Run implements [Part].
func (t Text) Run(u *Context, f *Flow) command.Command {
	ink := u.Colors.Text
	if t.IsError {
		ink = u.Colors.ErrorText
	} else if t.IsQuiet {
		ink = u.Quiet()
	}
	u.Paragraph(f, t.Text, ink)
	return nil
}

// Mention is words for a screen reader alone. Add it only while one listens, as it leaves a gap.
type Mention string

// Run implements [Part].
func (m Mention) Run(u *Context, f *Flow) command.Command {
	u.Mention(f.Take(0), string(m))
	return nil
}

// Running is a part whose text follows a clock.
type Running struct{ Part }

// Run implements [Part].
func (r Running) Run(u *Context, f *Flow) (c command.Command) {
	u.Running(func() { c = r.Part.Run(u, f) })
	return c
}

// Rule is a line between two groups of parts.
type Rule struct{}

// Run implements [Part].
func (Rule) Run(u *Context, f *Flow) command.Command {
	u.Groove(f.Take(Gap))
	return nil
}

// ButtonRows is buttons that fill the width.
type ButtonRows [][]Button

// Run implements [Part].
func (b ButtonRows) Run(u *Context, f *Flow) command.Command {
	return u.Buttons(f, Justified, b...).Command
}

// Radios is buttons of which the latched one is chosen.
type Radios []Button

// Run implements [Part].
func (r Radios) Run(u *Context, f *Flow) (c command.Command) {
	for _, b := range r {
		if u.Radio(b.ID, f.Take(ChoiceHeight+2), b.Latched) {
			c = b.Command
		}
	}
	return c
}

// Figures is a striped table of them.
type Figures []Figure

const figureHeight = render.LineHeight + 1

// Height gives what the table takes.
func (all Figures) Height() int { return len(all)*figureHeight + 4 }

// Run implements [Part].
func (all Figures) Run(u *Context, f *Flow) command.Command {
	table := Within(u.Well(f.Take(all.Height())))
	for i, fig := range all {
		row := table.Take(figureHeight)
		if i%2 == 1 {
			u.Fill(row, Blend(u.Colors.Field, u.Colors.FieldText, 0.07))
		}
		u.Figure(padded(row), fig, u.Colors.FieldText)
	}
	return nil
}

// Rows is a list of a fixed height, so that it stays under the pointer whatever a pick does to the rest of the pane.
type Rows struct {
	ID    string
	Lines int
	List  *List
	Table Table
	Pick  func(row int) command.Command
}

// Run implements [Part].
func (r Rows) Run(u *Context, f *Flow) command.Command {
	if u.ListIn(r.ID, f.Take(ListHeight(r.Lines)), r.List, r.Table) == Untouched {
		return nil
	}
	return r.Pick(r.List.Selected)
}

// Meter is a figure over a progress bar.
type Meter struct {
	Figure
	Share float64
	Ink   Ink
}

// Run implements [Part].
func (m Meter) Run(u *Context, f *Flow) command.Command {
	figure := f.Take(render.LineHeight + 1)
	u.Progress(Widget{ID: m.ID, Label: m.Label, Value: m.Value, Box: f.Take(ProgressHeight)}, m.Share, m.Ink)
	u.drawFigure(figure, m.Figure, u.Colors.Text)
	return nil
}

// TimelineHeight is the least that a timeline takes.
const TimelineHeight = 84

// Timeline is a chart over seconds, with an upright line at a time. It takes the flow's spare height.
type Timeline struct {
	ID    string
	Chart *Chart
	At    time.Duration
	Seeks bool // the line can be dragged
}

// Run implements [Part].
func (t Timeline) Run(u *Context, f *Flow) command.Command {
	u.Chart(t.ID, f.Stretch(TimelineHeight), t.Chart)
	p := &t.Chart.plot
	if u.measuring() || p.empty {
		return nil
	}
	x := p.zoom.Units(p.place(Point{X: t.At.Seconds()}).X)
	u.Line(image.Rect(x, p.area.Min.Y, x+1, p.area.Max.Y), u.Colors.FieldText)
	if !t.Seeks {
		return nil
	}
	line := Widget{ID: "timeline", Role: access.Slider, Label: u.Words.Text("transport.position"), Box: p.area, PointerOnly: true}
	if share, moved := u.Slide(line, p.area.Min.X, p.area.Max.X, 0); moved {
		return command.Seek((p.x.low + share*(p.x.high-p.x.low)) * float64(time.Second))
	}
	return nil
}

// Swatch is a button that shows a sprite of the skin, perhaps under another or under its icon.
type Swatch struct {
	Button
	Label        string
	Sprite, Over image.Rectangle
}

// Swatches is a palette, in which the latched one is chosen.
type Swatches []Swatch

// Run implements [Part].
func (all Swatches) Run(u *Context, f *Flow) (c command.Command) {
	const side, across = 24, 6
	var row image.Rectangle
	for i, s := range all {
		if i%across == 0 {
			row = f.Take(side)
		}
		r := image.Rect(0, 0, side, side).Add(row.Min).Add(image.Pt(i%across*(row.Dx()-side)/(across-1), 0))
		if _, clicked := u.Click(Widget{ID: s.ID, Role: access.Radio, Label: s.Label, Box: r, State: access.Checked.If(s.Latched)}); clicked {
			c = s.Command
		}
		ring := u.Colors.Text
		if s.Latched {
			u.Fill(r, u.Colors.Highlight)
			ring = u.Colors.HighlightText
		}
		u.Fill(r.Inset(3), u.Colors.Shadow)
		u.Art(r.Inset(4).Min, s.Sprite, side-8)
		if !s.Over.Empty() {
			u.Art(r.Inset(4).Min, s.Over, side-8)
		}
		u.Icon(r, s.Icon, u.Colors.Text)
		u.FocusRing(s.ID, r.Inset(1), ring)
		u.Tip(r, s.Label)
	}
	return c
}
