package options

import (
	"cmp"
	"slices"
	"strconv"

	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// displayPage has what the game looks and sounds like.
type displayPage struct {
	draft       *settings.Settings
	largestText render.Zoom

	automatic bool // the size of cells
	cell      ui.Field
	text      render.Zoom
}

func newDisplayPage(draft *settings.Settings, cell int, largestText render.Zoom) *displayPage {
	p := &displayPage{draft: draft, largestText: largestText, automatic: draft.NamedCell() == 0, text: draft.NamedText()}
	p.cell = ui.NewField(strconv.Itoa(cmp.Or(draft.NamedCell(), cell)), 4)
	return p
}

// orAutomatic names a choice whose zero value leaves it to the program.
func orAutomatic[T comparable](name func(*locale.Catalog, T) string) func(*locale.Catalog, T) string {
	return func(words *locale.Catalog, value T) string {
		if value == *new(T) {
			return words.Text("options.automatic")
		}
		return name(words, value)
	}
}

func (p *displayPage) Run(u *ui.Context, f *ui.Flow) {
	s := p.draft
	choose(u, f, "options.language", &s.Language, append([]locale.Language{""}, locale.Languages()...),
		orAutomatic(func(_ *locale.Catalog, l locale.Language) string { return l.OwnName() }))
	choose(u, f, "options.skin", &s.Skin, append([]string{""}, skin.Names()...),
		orAutomatic(func(words *locale.Catalog, name string) string { return skin.Title(name, words.Language()) }))

	fitting := slices.DeleteFunc(append([]render.Zoom{0}, settings.TextSizes()...), func(z render.Zoom) bool { return z > p.largestText })
	choose(u, f, "options.text", &p.text, fitting,
		orAutomatic(func(words *locale.Catalog, z render.Zoom) string { return words.Text("unit.percent", int(z)) }))

	field, rest := ui.CutLeft(labelled(u, f, "options.cell"), 50)
	before := p.cell.String()
	u.Field("options.cell", field, &p.cell)
	p.automatic = p.automatic && p.cell.String() == before
	rest.Min.X += 3 * ui.Gap
	u.CheckBox("options.automatic", rest, &p.automatic)

	if u.Spoken() {
		choose(u, f, "options.speech", &s.Speech, settings.Details(), func(words *locale.Catalog, d settings.Detail) string { return words.Say(d.Message()) })
	}

	rule(u, f)
	tick(u, f, "options.sound", &s.Sound)
	tick(u, f, "options.animation", &s.Animation)
	tick(u, f, "options.strip", &s.StatusStrip)
	tick(u, f, "options.advanced", &s.Advanced)
	note(u, f, ui.ChoiceIndent-2, "options.advanced_note")
}

func (p *displayPage) Reset() {
	s, usual := p.draft, settings.Default()
	s.Language, s.Skin, p.automatic, p.text = usual.Language, usual.Skin, true, usual.TextSize
	s.Sound, s.Speech, s.Animation, s.StatusStrip, s.Advanced = usual.Sound, usual.Speech, usual.Animation, usual.StatusStrip, usual.Advanced
}

// read leaves a named scale alone unless a size has been changed.
func (p *displayPage) read(u *ui.Context) error {
	cell, err := strconv.Atoi(p.cell.Figures())
	if p.automatic {
		cell = 0
	} else if err != nil || cell < settings.MinCell || cell > settings.MaxCell {
		u.Refuse("options.cell", &p.cell)
		return locale.M("options.bad_cell", settings.MinCell, settings.MaxCell)
	}
	if s := p.draft; cell != s.NamedCell() || p.text != s.NamedText() {
		s.Scale, s.Cell, s.TextSize = 0, cell, p.text
	}
	return nil
}
