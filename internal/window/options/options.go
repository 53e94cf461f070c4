// Package options is the Options dialog. Its pages change a draft of the settings, and nothing else
// changes until OK.
package options

import (
	"image"
	"maps"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/counters"
	"minesweeper/internal/window/dialog"
	"minesweeper/render"
)

const (
	width      = 460
	labelWidth = 130
	fieldWidth = 190
)

// page is a tab.
type page interface {
	Run(*ui.Context, *ui.Flow)
	// Reset gives its settings their defaults.
	Reset()
}

// typed is a page with a field whose text may be refused.
type typed interface {
	// read puts the text into the draft, or else goes to the field and says why not.
	read(*ui.Context) error
}

// Dialog is the Options dialog.
type Dialog struct {
	before, draft settings.Settings
	pages         []page
	keys          *keysPage
	shown         int
	problem       error
	turnedTo      typed // for its refusal, so its field has yet to get the keyboard
}

func titles() []string {
	return []string{"options.game", "options.controls", "options.display", "options.counters", "help.keys"}
}

// New returns the dialog, at the page that a command asks for. cell is the size that cells have now.
func New(s settings.Settings, cell int, largestText render.Zoom, byEar bool, asked command.Name) *Dialog {
	d := &Dialog{before: s, draft: s}
	d.before.Keys, d.draft.Keys = maps.Clone(s.Keys), maps.Clone(s.Keys)
	d.keys = newKeysPage(&d.draft, byEar)
	d.pages = []page{
		newGamePage(&d.draft), controlsPage{&d.draft}, newDisplayPage(&d.draft, cell, largestText), counters.NewChooser(&d.draft), d.keys,
	}
	title := map[command.Name]string{command.ChooseCounters: "options.counters", command.ChooseKeys: "help.keys"}[asked]
	d.shown = max(slices.Index(titles(), title), 0)
	return d
}

// Listening implements [dialog.Listener].
func (d *Dialog) Listening() bool { return d.keys.listening }

// Run implements [dialog.Dialog].
func (d *Dialog) Run(u *ui.Context) command.Command {
	if d.Listening() {
		d.keys.listen(u)
	}
	if d.turnedTo != nil {
		d.problem, d.turnedTo = d.turnedTo.read(u), nil
	}
	box := ui.Dialog{Title: "options.title", Width: width, Buttons: []string{"button.ok", "button.cancel", "options.defaults"}}
	answer := u.Dialog(box, func(f *ui.Flow) { d.tabs(u, f) })
	switch answer {
	case "options.defaults":
		d.pages[d.shown].Reset()
		d.problem = nil
		return nil
	case "button.ok":
		return d.confirm(u)
	}
	return dialog.CloseOnAnswer(answer)
}

// tabs is as high as the highest page with room for a refusal, so that the window keeps its size.
func (d *Dialog) tabs(u *ui.Context, f *ui.Flow) {
	const margin = ui.Gap
	inner, height := f.Width-2*(ui.PageMargin+margin), 0
	for _, p := range d.pages {
		own := u.Height(inner, func(f *ui.Flow) { p.Run(u, f) })
		if _, refuses := p.(typed); refuses {
			own += 2*render.LineHeight + ui.Gap
		}
		height = max(height, own)
	}
	inside, turned := u.Tabs("pages", f.Stretch(height+2*margin+ui.TabsHeight), titles(), &d.shown)
	if turned {
		d.problem = nil
		d.keys.settle()
	}
	flow, p := ui.Within(inside.Inset(margin)), d.pages[d.shown]
	flow.Spare = height - u.Height(inner, func(f *ui.Flow) { p.Run(u, f) })
	p.Run(u, &flow)
	u.Problem(&flow, d.problem)
}

func (d *Dialog) confirm(u *ui.Context) command.Command {
	for i, p := range d.pages {
		if fields, has := p.(typed); has && fields.read(u) != nil {
			d.shown, d.turnedTo = i, fields
			return nil
		}
	}
	return dialog.Close{Then: settings.Difference(d.before, d.draft)}
}

// labelled takes a row for a field or a drop-down, and gives its box.
func labelled(u *ui.Context, f *ui.Flow, id string) image.Rectangle {
	box, _ := ui.CutLeft(u.Labelled(f, id, labelWidth), fieldWidth)
	f.Take(ui.Gap)
	return box
}

func choose[T comparable](u *ui.Context, f *ui.Flow, id string, value *T, values []T, name func(*locale.Catalog, T) string) bool {
	return ui.Choose(u, id, labelled(u, f, id), value, values, name)
}

func tick(u *ui.Context, f *ui.Flow, id string, on *bool) {
	u.CheckBox(id, f.Take(ui.ChoiceHeight), on)
	f.Take(1)
}

// note explains the row above it, from where that row's control or text begins.
func note(u *ui.Context, f *ui.Flow, indent int, id string) {
	text := ui.Flow{At: f.At.Add(image.Pt(indent, 0)), Width: f.Width - indent}
	u.Note(&text, u.Words.Text(id))
	f.Take(text.At.Y - f.At.Y + ui.Gap)
}

func rule(u *ui.Context, f *ui.Flow) { u.Groove(f.Take(3 * ui.Gap)) }
