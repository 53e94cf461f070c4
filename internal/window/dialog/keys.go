package dialog

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/render"
)

// Keys rebinds commands by the pressing of keys. Nothing changes until OK.
type Keys struct {
	before, keys input.Keymap
	edition      edition.Edition
	rows         []command.Row
	list         ui.List

	listening bool
	adding    bool         // the next key joins the command's others
	contested input.Stroke // another command has it, and a second press takes it
	news      locale.Message
}

// NewKeys returns the dialog for the commands that an edition has.
func NewKeys(keys input.Keymap, e edition.Edition) *Keys {
	rows := slices.DeleteFunc(command.Table(), func(r command.Row) bool { return r.Keys == "" || !r.OfferedBy(e) })
	return &Keys{before: maps.Clone(keys), keys: maps.Clone(keys), edition: e, rows: rows}
}

// Ample implements [Roomy].
func (*Keys) Ample() image.Point { return image.Pt(0, ampleHeight) }

// Listening reports whether the dialog waits for a key.
func (k *Keys) Listening() bool { return k.listening }

// Run shows the box.
func (k *Keys) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	if k.listening {
		k.listen(u)
	}
	box := ui.Dialog{Title: "rebind.title", Width: 300, Grow: image.Pt(60, 400)}
	box.Buttons = []string{"button.ok", "button.cancel", "rebind.defaults"}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		pressed := ""
		switch u.List("help.action", f, 8, &k.list, k.table(u.Words)) {
		case ui.Chosen:
			pressed = "rebind.change"
		case ui.Moved:
			k.settle()
		}
		f.Take(ui.Gap)
		row := []ui.Button{{ID: "rebind.change"}, {ID: "rebind.add"}, {ID: "rebind.clear"}}
		pressed = cmp.Or(u.Buttons(f, f.Width, row).ID, pressed)
		k.press(u, pressed)
		k.say(u, f.Take(3*render.LineHeight-ui.Gap))
	})
	switch answer {
	case "rebind.defaults":
		k.keys = command.DefaultKeys()
		k.settle()
		return need, nil
	case "button.ok":
		return need, Close{Then: settings.Change(k.apply)}
	}
	return need, CloseOnAnswer(answer)
}

// apply binds only what has changed, so that the settings file keeps its other lines.
func (k *Keys) apply(s *settings.Settings) {
	for c, strokes := range k.keys {
		if !slices.Equal(strokes, k.before[c]) {
			command.Bind(s.Keys, command.Name(c), strokes...)
		}
	}
}

func (k *Keys) selected() command.Row { return k.rows[k.list.Selected] }

func (k *Keys) settle() { k.listening, k.contested, k.news = false, input.Stroke{}, locale.Message{} }

func (k *Keys) press(u *ui.Context, button string) {
	if button == "" {
		return
	}
	k.settle()
	u.Focus("help.action")
	if button == "rebind.clear" {
		command.Bind(k.keys, k.selected().Name)
		return
	}
	k.listening, k.adding = true, button == "rebind.add"
}

func (k *Keys) listen(u *ui.Context) {
	stroke, pressed := u.AnyKey()
	if _, known := input.ParseStroke(stroke.String()); !pressed || !known { // Shift alone is no key
		return
	}
	key, rivals := caption.Key(u.Words, stroke), k.rivals(u.Words, stroke)
	switch {
	case stroke.Key == "Esc":
		k.settle()
	case opensMenus(u.Words, stroke):
		k.news = locale.M("rebind.fixed", key)
	case rivals != "" && stroke != k.contested:
		k.contested, k.news = stroke, locale.M("rebind.taken", key, rivals)
	default:
		k.bind(stroke)
		k.settle()
		if rivals != "" {
			k.news = locale.M("rebind.moved", key, rivals)
		}
	}
}

func (k *Keys) bind(stroke input.Stroke) {
	var strokes []input.Stroke
	if k.adding {
		strokes = slices.Clone(k.selected().Strokes(k.keys))
	}
	if !slices.Contains(strokes, stroke) {
		strokes = append(strokes, stroke)
	}
	command.Bind(k.keys, k.selected().Name, strokes...)
}

// rivals names the commands that would lose a key to the selected one.
func (k *Keys) rivals(words *locale.Catalog, stroke input.Stroke) string {
	var names []string
	for _, row := range command.Table() {
		has := slices.Contains(k.keys[input.Command(row.Name)], stroke)
		if has && row.Name != k.selected().Name && command.Rivals(row.Name, k.selected().Name) {
			names = append(names, actionName(words, row, k.edition))
		}
	}
	return strings.Join(names, ", ")
}

func opensMenus(words *locale.Catalog, stroke input.Stroke) bool {
	titles := scene.MenuTitles()
	hasLetter := func(title string) bool { return ui.Picks(stroke, words.Text(title)) }
	return stroke.Key == "F10" || stroke.Mods == input.Alt && slices.ContainsFunc(titles[:], hasLetter)
}

func (k *Keys) say(u *ui.Context, r image.Rectangle) {
	text, ink := u.Words.Text("rebind.how"), u.Colors.Text
	switch {
	case k.news.ID != "" && k.listening:
		text, ink = u.Words.Say(k.news), u.Colors.ErrorText
	case k.news.ID != "":
		text = u.Words.Say(k.news)
	case k.listening:
		text = u.Words.Text("rebind.press", actionName(u.Words, k.selected(), k.edition))
	}
	u.Paragraph(new(ui.Within(r)), text, ink)
}

func (k *Keys) table(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{{Title: "help.action", Free: true}, {Title: "help.key", Width: 96, Free: true}},
		Rows:    len(k.rows),
		Cell: func(row, column int) string {
			switch {
			case column == 0:
				return actionName(words, k.rows[row], k.edition)
			case k.listening && row == k.list.Selected:
				return words.Text("rebind.waiting")
			}
			return keyNames(words, k.keys, k.rows[row])
		},
	}
}

// actionName names one command as an edition has it, where Help may give several one line.
func actionName(words *locale.Catalog, row command.Row, e edition.Edition) string {
	switch {
	case row.Name == command.Beginner && e.HasOneLevel():
		row.Label = "menu.standard"
	case row.Name == command.OpenCell && e.Rules.NoChords:
		row.Label = "action.open_only"
	}
	if id := "action." + string(row.Name); words.Text(id) != id {
		return words.Text(id)
	}
	return ui.Unadorned(words.Text(cmp.Or(row.Label, row.Help)))
}

// keyNames lists the keys of some commands.
func keyNames(words *locale.Catalog, keys input.Keymap, rows ...command.Row) string {
	var names []string
	for _, row := range rows {
		if row.Fixed != "" {
			names = append(names, row.Fixed)
		}
		for _, s := range row.Strokes(keys) {
			names = append(names, caption.Key(words, s))
		}
	}
	return strings.Join(names, ", ")
}
