package training

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/menu"
)

// The pane's buttons post these, so that each has a key.
const (
	next = command.PageDown
	back = command.PageUp
)

// card is the text of the pane.
type card struct {
	title, place string
	progress     float64
	lines        []scene.Line
}

func (c *card) say(text string) {
	if text != "" {
		c.lines = append(c.lines, scene.Line{Text: text})
	}
}

func (c *card) run(u *ui.Context, f *ui.Flow) command.Command {
	u.Heading(f, c.title)
	u.Paragraph(f, c.place, u.Colors.Text)
	f.Take(2)
	u.Progress(f.Take(ui.ProgressHeight*2/3), c.progress)
	for _, line := range c.lines {
		ink := u.Colors.Text
		if line.IsError {
			ink = u.Colors.ErrorText
		}
		f.Take(ui.Gap)
		u.Paragraph(f, line.Text, ink)
	}
	return nil
}

// sayFeedback adds the answer to the last move and any hint, and reports whether there was either.
func (d *desk) sayFeedback(c *card, words *locale.Catalog) bool {
	before := len(c.lines)
	if d.remark.ID != "" {
		c.lines = append(c.lines, scene.Line{Text: words.Say(d.remark), IsError: d.refused != nil})
	}
	d.advice.Plays, d.advice.Way = d.takes, d.hands.Way()
	for _, text := range d.advice.Say(words, image.Pt(-1, -1), false) {
		c.say(text)
	}
	return len(c.lines) > before
}

// strip puts a card and its buttons beside the board, and the keys that work now under it.
func (d *desk) strip(c *card, words *locale.Catalog, mayGoOn bool, buttons ...[]scene.Button) scene.Strip {
	strip := scene.Strip{Pane: c.run, WidePane: true, PaneButtons: buttons, Reserved: true}
	key := func(name command.Name) string { return caption.FirstKey(words, d.env.Settings.Keys, name) }
	button, reminder := d.hands.FlagControl(words)
	if button != nil {
		strip.Rows = append(strip.Rows, button)
	}
	switch open, flag := key(command.OpenCell), key(command.FlagCell); {
	case reminder != "":
		strip.Say(reminder)
	case open == "" || flag == "":
	case !mayGoOn:
		strip.Say(words.Text("training.board_keys", open, flag))
	default:
		strip.Say(words.Text("training.page_keys", open))
	}
	return strip
}

// ownMenu gives every button of the pane a way by keyboard.
func (d *desk) ownMenu(b menu.Builder, game ...ui.Item) menu.Own {
	return menu.Own{
		Game: append(game, b.Item(command.FlagMode).Checked(d.hands.FlagMode), ui.Item{}, b.Labelled("menu.back_to_game", command.Back)),
		Help: []ui.Item{b.Item(command.Hint).Enabled(d.takes || d.advice.ShowsHint())},
	}
}
