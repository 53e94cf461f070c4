package training

import (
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

// head gives the top of the pane: a title, and how far along the player is.
func head(title, place string, share float64) *ui.Pane {
	return &ui.Pane{ui.Heading(title), ui.Meter{Figure: ui.Figure{ID: "progress", Label: place}, Share: share, Ink: ui.AccentInk}}
}

// sayFeedback adds the answer to the last move and any hint, and reports whether there was either.
func (d *desk) sayFeedback(pane *ui.Pane, words *locale.Catalog) bool {
	before := len(*pane)
	if d.remark.ID != "" {
		*pane = append(*pane, ui.Text{Text: words.Say(d.remark), IsError: d.refused != nil})
	}
	d.advice.Plays, d.advice.Way = d.takes, d.hands.Way()
	*pane = append(*pane, d.advice.Pane(words, 0)...)
	return len(*pane) > before
}

// strip puts a pane and its buttons beside the board, and the keys that work now under it.
func (d *desk) strip(pane *ui.Pane, words *locale.Catalog, mayGoOn bool, buttons ...[]ui.Button) scene.Strip {
	const height = 340
	strip := scene.Strip{Pane: *pane, WidePane: true, PaneButtons: buttons, PaneHeight: height}
	key := func(name command.Name) string { return caption.FirstKey(words, d.env.Settings.Keys, name) }
	d.hands.AddTo(&strip, words)
	switch open, flag := key(command.OpenCell), key(command.FlagCell); {
	case d.env.ByEar: // one text throughout, so that it is said once
		strip.Say(scene.Status, words.Text("training.keys_to_ask", open, flag, key(command.SayAround), key(command.NextMarked), key(command.NextNumber)))
		if mayGoOn {
			strip.Pane = append(strip.Pane, ui.Mention(words.Text("training.page_keys", open)))
		}
	case d.env.Settings.TapFlags:
		strip.Say(scene.Status, words.Text("help.tap"))
	case open == "" || flag == "":
	case !mayGoOn:
		strip.Say(scene.Status, words.Text("training.board_keys", open, flag))
	default:
		strip.Say(scene.Status, words.Text("training.page_keys", open))
	}
	return strip
}

func (d *desk) ownMenu(b menu.Builder, game ...ui.Item) menu.Own {
	return menu.Own{
		Game:  append(game, b.Item(command.FlagMode).Checked(d.hands.FlagMode), ui.Item{}, b.Labelled("menu.back_to_game", command.Back)),
		Learn: []ui.Item{b.Item(command.Hint).Enabled(d.takes || d.advice.ShowsHint())},
	}
}
