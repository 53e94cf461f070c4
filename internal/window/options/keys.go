package options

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

// keysPage rebinds commands by the pressing of keys.
type keysPage struct {
	keys    input.Keymap // of the draft
	edition edition.Edition
	byEar   bool
	rows    []command.Row
	list    ui.List

	listening bool
	adding    bool         // the next key joins the command's others
	contested input.Stroke // another command has it, and a second press takes it
	news      locale.Message
}

func newKeysPage(draft *settings.Settings, byEar bool) *keysPage {
	e := draft.RuleSet().Row()
	rows := slices.DeleteFunc(command.Table(byEar), func(r command.Row) bool { return r.Keys == "" || !r.OfferedBy(e) })
	return &keysPage{keys: draft.Keys, edition: e, byEar: byEar, rows: rows}
}

func (k *keysPage) Run(u *ui.Context, f *ui.Flow) {
	pressed := ""
	switch u.List("help.action", f, 8, &k.list, k.table(u.Words)) {
	case ui.Chosen:
		pressed = "rebind.change"
	case ui.Moved:
		k.settle()
	}
	f.Take(ui.Gap + 2)
	row := []ui.Button{{ID: "rebind.change"}, {ID: "rebind.add"}, {ID: "rebind.clear"}}
	k.press(u, cmp.Or(u.Buttons(f, ui.Left, row).ID, pressed))
	f.Take(ui.Gap)
	k.say(u, f.Take(2*render.LineHeight))
}

func (k *keysPage) Reset() {
	maps.Copy(k.keys, command.DefaultKeys())
	k.settle()
}

func (k *keysPage) selected() command.Row { return k.rows[k.list.Selected] }

func (k *keysPage) settle() {
	k.listening, k.contested, k.news = false, input.Stroke{}, locale.Message{}
}

func (k *keysPage) press(u *ui.Context, button string) {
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

func (k *keysPage) listen(u *ui.Context) {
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

func (k *keysPage) bind(stroke input.Stroke) {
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
func (k *keysPage) rivals(words *locale.Catalog, stroke input.Stroke) string {
	var names []string
	for _, row := range command.Table(k.byEar) {
		has := slices.Contains(k.keys[input.Command(row.Name)], stroke)
		if has && row.Name != k.selected().Name && command.Rivals(row.Name, k.selected().Name) {
			names = append(names, caption.Action(words, row, k.edition))
		}
	}
	return strings.Join(names, ", ")
}

func opensMenus(words *locale.Catalog, stroke input.Stroke) bool {
	titles := scene.MenuTitles()
	hasLetter := func(title string) bool { return ui.Picks(stroke, words.Text(title)) }
	return stroke.Key == "F10" || stroke.Mods == input.Alt && slices.ContainsFunc(titles[:], hasLetter)
}

func (k *keysPage) say(u *ui.Context, r image.Rectangle) {
	text, ink := u.Words.Text("rebind.how"), u.Colors.Text
	switch {
	case k.news.ID != "" && k.listening:
		text, ink = u.Words.Say(k.news), u.Colors.ErrorText
	case k.news.ID != "":
		text = u.Words.Say(k.news)
	case k.listening:
		text = u.Words.Text("rebind.press", caption.Action(u.Words, k.selected(), k.edition))
	}
	u.Paragraph(new(ui.Within(r)), text, ink)
}

func (k *keysPage) table(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{{Title: "help.action", Free: true}, {Title: "help.key", Width: 130, Free: true}},
		Rows:    len(k.rows),
		Cell: func(row, column int) string {
			switch {
			case column == 0:
				return caption.Action(words, k.rows[row], k.edition)
			case k.listening && row == k.list.Selected:
				return words.Text("rebind.waiting")
			}
			return caption.Keys(words, k.keys, k.rows[row])
		},
	}
}
