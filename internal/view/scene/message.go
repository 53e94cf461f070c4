package scene

import (
	"image"
	"strings"

	"minesweeper/internal/command"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// Rank is how much a message matters. The strip shows the one that matters most.
type Rank uint8

// The ranks. Those from [Reminder] on show even when Options hides the strip.
const (
	Invitation Rank = iota + 1
	Status          // of the game in play
	Occasion        // what is special about this game
	News            // from outside, which must not get in the way of a game
	Result
	Reminder  // of something that the player has turned on
	Arrival   // news from outside, while no clock runs
	Lingering // trouble that the player has seen, and that goes on
	Advice
	Answer // to the player's last request
	Trouble
)

// Message is what the strip says, with the buttons that go with it.
type Message struct {
	Rank    Rank
	Title   string // in bold
	Text    string
	IsError bool
	Offers  []ui.Button
	// More is what the button of that name does. It comes by itself if the text does not fit, and then
	// by default gives [ShowWhole].
	More command.Command
}

// ShowWhole asks for a message that the strip has cut short.
type ShowWhole string

// Command marks it as one.
func (ShowWhole) Command() {}

func (m Message) whole() string { return strings.TrimSpace(m.Title + " " + m.Text) }

// parts gives the message for a pane.
func (m Message) parts() (pane ui.Pane) {
	if m.Rank == 0 {
		return nil
	}
	pane = ui.Pane{ui.Text{Text: m.whole(), IsError: m.IsError}}
	if len(m.Offers) > 0 {
		pane = append(pane, ui.ButtonRows{m.Offers})
	}
	return append(pane, ui.Rule{})
}

// run is a piece of a line of text.
type run struct {
	box     image.Rectangle
	text    string
	isTitle bool
}

// lines gives the boxes for the text of a message, which leave its buttons their place.
func lines(u *ui.Context, box image.Rectangle, buttons []ui.Button) (boxes []image.Rectangle) {
	const shortest = 60
	taken := buttonLine(box)
	taken.Min.X = taken.Max.X - u.ButtonsWidth(buttons, box.Dx())
	for f := ui.Within(box); f.At.Y+render.LineHeight <= box.Max.Y; {
		line := f.Take(render.LineHeight)
		if line.Overlaps(taken) {
			line.Max.X = taken.Min.X - 2*ui.Gap
		}
		if line.Dx() >= shortest {
			boxes = append(boxes, line)
		}
	}
	return boxes
}

// buttonLine is at the foot of a message, or in the middle of one of two lines.
func buttonLine(box image.Rectangle) image.Rectangle {
	box.Min.Y = box.Max.Y - ui.ToolHeight
	if box.Dx() >= wideStrip-2*stripMargin {
		return box.Sub(image.Pt(0, (2*render.LineHeight-ui.ToolHeight)/2))
	}
	return box
}

// set breaks a message into lines, with its title on a line of its own where there is room for that.
// If it does not fit, it ends in an ellipsis.
func (m Message) set(u *ui.Context, boxes []image.Rectangle) (runs []run, fits bool) {
	if runs, fits = m.flow(u, boxes, false); !fits {
		runs, fits = m.flow(u, boxes, true)
	}
	return runs, fits
}

func (m Message) flow(u *ui.Context, boxes []image.Rectangle, runsOn bool) (runs []run, fits bool) {
	const longestWord = 80
	texts := [...]string{render.Bold: m.Title, render.Regular: m.Text}
	for i, box := range boxes {
		for _, weight := range [...]render.Weight{render.Bold, render.Regular} {
			text := texts[weight]
			if text == "" {
				continue
			}
			line, rest := u.Wrap(text, weight, box.Dx())
			if isLast := i == len(boxes)-1; isLast && rest != "" {
				line = u.Shorten(line+" "+strings.ReplaceAll(rest, "\n", " "), weight, box.Dx())
			}
			runs, texts[weight] = append(runs, run{box, line, weight == render.Bold}), rest
			box.Min.X += u.Width(line+" ", weight)
			if !runsOn || rest != "" || box.Dx() < longestWord {
				break
			}
		}
	}
	return runs, texts == [2]string{}
}
