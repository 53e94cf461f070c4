package scene

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

const (
	stripMargin  = 5
	stripPadding = 3
	// The widths from which a message needs fewer lines.
	mediumStrip, wideStrip = 220, 480
)

// Strip is all that a mode has around its board. No text in it changes the size of anything.
type Strip struct {
	Buttons   []ui.Button // an edition's own: in one row, or where that is narrow, two to a row
	Message   Message
	Standing  []ui.Button // they follow the offers of every message
	Transport *Transport  // takes the message's place, which then heads the pane
	// Hidden keeps no room for a message. One that matters lies over the counters instead.
	Hidden bool

	// Pane stands beside the board, or below it where there is no room.
	Pane        ui.Pane
	PaneButtons [][]ui.Button // at its foot, where they stay put as its text changes
	WidePane    bool          // it holds sentences, and takes more width where that is spare
	PaneHeight  int           // that it asks for. It scrolls if it needs more than it gets
}

// Show puts a message in the strip, unless it is empty or one there matters as much.
func (s *Strip) Show(m Message) {
	if m.Rank > s.Message.Rank && m.Title+m.Text != "" {
		s.Message = m
	}
}

// Say is [Strip.Show] for plain text.
func (s *Strip) Say(rank Rank, text string) { s.Show(Message{Rank: rank, Text: text}) }

// messageHeight gives the height of the message's part of a strip.
func messageHeight(width int) int {
	switch {
	case width >= wideStrip:
		return 2*render.LineHeight + 2*stripPadding
	case width >= mediumStrip:
		return 2*render.LineHeight + ui.ToolHeight + 2*stripPadding + 2
	}
	return 3*render.LineHeight + ui.ToolHeight + 2*stripPadding + 2
}

func (s *Strip) buttonsAcross(width int) int {
	if width >= mediumStrip {
		return max(len(s.Buttons), 1)
	}
	return 2
}

func (s *Strip) rowsHeight(width int) int {
	across := s.buttonsAcross(width)
	return (len(s.Buttons) + across - 1) / across * (ui.ToolHeight + ui.ToolGap)
}

func (s *Strip) height(width int) int {
	if s.Hidden {
		return s.rowsHeight(width) + min(len(s.Buttons), 1)*stripPadding
	}
	return s.rowsHeight(width) + messageHeight(width)
}

// stripPlace is the strip as it is laid out, in units of the text.
type stripPlace struct {
	box, message image.Rectangle
	floats       bool // the message lies over the game area
	rows         [][]ui.Button
	runs         []run
	buttons      []ui.Button
}

func padded(box image.Rectangle) image.Rectangle {
	margin := image.Pt(stripMargin, stripPadding)
	return image.Rectangle{Min: box.Min.Add(margin), Max: box.Max.Sub(margin)}
}

// placeStrip lays the strip out in a box under the game area, both in device pixels.
func (s *Scene) placeStrip(box, area image.Rectangle) {
	strip, m := &s.Strip, s.Strip.Message
	at := stripPlace{box: s.inUnits(box)}
	width := at.box.Dx()
	at.rows = slices.Collect(slices.Chunk(strip.Buttons, strip.buttonsAcross(width)))
	_, at.message = ui.CutTop(at.box, strip.rowsHeight(width))
	if strip.Hidden {
		above := at.box.Add(image.Pt(0, s.inUnits(area).Min.Y-at.box.Min.Y))
		at.message, _ = ui.CutTop(above, messageHeight(max(width, mediumStrip))) // any higher would hide cells
		at.message.Max.Y = max(at.message.Max.Y, s.Text.Covering(s.Board.Panel().Max).Y)
		at.floats = m.Rank >= Reminder
	}
	s.strip = at
	if strip.Transport == nil && (!strip.Hidden || at.floats) {
		s.strip.runs, s.strip.buttons, _ = s.setMessage(m, strip.Standing)
	}
}

// setMessage gives the lines and the buttons of a message, and whether all of its text fits.
func (s *Scene) setMessage(m Message, standing []ui.Button) (runs []run, buttons []ui.Button, fits bool) {
	u, box := s.trial(), padded(s.strip.message)
	try := func(more command.Command) {
		buttons = slices.Clip(m.Offers)
		if more != nil {
			buttons = append(buttons, ui.Button{ID: "button.more", Command: more})
		}
		buttons = append(buttons, standing...)
		runs, fits = m.set(u, lines(u, box, buttons))
	}
	try(m.More)
	if !fits && m.More == nil {
		try(ShowWhole(m.whole()))
	}
	return runs, buttons, fits
}

// Fits reports whether the strip, as it was last laid out, has room for all of a message.
func (s *Scene) Fits(m Message) bool {
	_, _, fits := s.setMessage(m, s.Strip.Standing)
	return fits
}

func (s *Scene) runStrip() (c command.Command) {
	u, at := &s.UI, &s.strip
	align := ui.Justified
	if at.box.Dx() >= wideStrip {
		align = ui.Centre
	}
	c = u.Buttons(new(ui.Within(padded(at.box))), align, at.rows...).Command
	box := padded(at.message)
	if t := s.Strip.Transport; t != nil {
		return cmp.Or(c, t.run(u, box))
	}
	if at.floats {
		u.Fill(at.message, u.Colors.Surface)
		u.Raised(at.message)
	}
	u.Tell(box, s.Strip.Message.Title)
	u.Tell(box, s.Strip.Message.Text)
	for _, r := range at.runs {
		switch {
		case r.isTitle:
			u.Bold(r.box, r.text, u.Colors.Text)
		case s.Strip.Message.IsError:
			u.Label(r.box, r.text, ui.Left, u.Colors.ErrorText)
		default:
			u.Label(r.box, r.text, ui.Left, u.Colors.Text)
		}
	}
	s.mentionOffers(box)
	return cmp.Or(c, u.Buttons(new(ui.Within(buttonLine(box))), ui.Right, at.buttons).Command)
}

// mentionOffers names a message's buttons after it, or a player who only hears it would not know of them.
func (s *Scene) mentionOffers(box image.Rectangle) {
	if !s.Spoken || len(s.strip.buttons) == 0 || len(s.Strip.Message.Offers) == 0 {
		return
	}
	var names locale.Series
	for _, b := range s.Strip.Message.Offers {
		names = append(names, locale.M("notice.plain", ui.Unadorned(s.UI.LabelOf(b))))
	}
	s.UI.Mention(box, s.Words.Text("widget.offers", len(names), names))
}
