package menu

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/minefield"
)

// toggle sets the opposite of what the menu shows, whatever the file holds by then.
func (b Builder) toggle(id string, field func(*settings.Settings) *bool) ui.Item {
	on := *field(&b.Settings)
	change := settings.Change(func(s *settings.Settings) { *field(s) = !on })
	return ui.Item{Label: b.Words.Text(id), Command: change}.Checked(on)
}

func choice[T comparable](b Builder, label string, value T, field func(*settings.Settings) *T) ui.Item {
	change := settings.Change(func(s *settings.Settings) { *field(s) = value })
	return ui.Item{Label: label, Command: change}.Chosen(*field(&b.Settings) == value)
}

// offered gives the items only if they are of use.
func offered(useful bool, items ...ui.Item) []ui.Item {
	if !useful {
		return nil
	}
	return items
}

func (b Builder) options() []ui.Item {
	e := b.Settings.RuleSet().Row()
	return slices.Concat(
		offered(!e.Rules.NoFlags, b.toggle("menu.marks", func(s *settings.Settings) *bool { return &s.QuestionMarks })),
		[]ui.Item{
			b.Submenu("menu.controls", b.controls(e)...),
			b.Submenu("menu.rules", b.rules()...),
			b.Submenu("menu.no_guess", b.grades()...),
			{},
			b.toggle("menu.sound", func(s *settings.Settings) *bool { return &s.Sound }),
			b.toggle("menu.strip", func(s *settings.Settings) *bool { return &s.StatusStrip }),
			b.toggle("menu.counters", func(s *settings.Settings) *bool { return &s.Counters }),
			b.Item(command.ChooseCounters),
			{},
			b.Submenu("menu.skin", b.skins()...),
			b.Submenu("menu.scale", b.scales()...),
			b.Submenu("menu.language", b.languages()...),
			b.Item(command.PlayerName),
		},
	)
}

// controls keeps the two meanings of a held button apart: choosing one turns the other off.
func (b Builder) controls(e edition.Edition) []ui.Item {
	hasFlags := !e.Rules.NoFlags
	longPress := b.Settings.LongPress && hasFlags
	onPress := b.Settings.OpenOnPress && !longPress
	held := func(id string, on bool, change settings.Change) ui.Item {
		return ui.Item{Label: b.Words.Text(id), Command: change}.Checked(on)
	}
	ask := b.toggle("menu.ask", func(s *settings.Settings) *bool { return &s.AskToAbandon })
	return slices.Concat(
		offered(hasFlags && !e.Rules.NoChords, b.toggle("menu.click_chords", func(s *settings.Settings) *bool { return &s.ClickChords })),
		[]ui.Item{held("menu.open_on_press", onPress, func(s *settings.Settings) { s.OpenOnPress, s.LongPress = !onPress, false })},
		offered(hasFlags,
			held("menu.long_press", longPress, func(s *settings.Settings) { s.LongPress, s.OpenOnPress = !longPress, false }),
			b.toggle("menu.flag_button", func(s *settings.Settings) *bool { return &s.FlagButton }),
		),
		[]ui.Item{ask.Checked(e.AskToAbandon).Enabled(!e.AskToAbandon), {}, b.Item(command.ChooseKeys)},
	)
}

func (b Builder) rules() []ui.Item {
	firstClick := func(s *settings.Settings) *minefield.FirstClick { return &s.FirstClick }
	house := edition.RuleSet{Edition: b.Settings.Edition}.Row()
	return slices.Concat(
		[]ui.Item{
			choice(b, b.Words.Text("menu.first_safe"), minefield.Safe, firstClick),
			choice(b, b.Words.Text("menu.first_opening"), minefield.Opening, firstClick),
			{},
			b.toggle("menu.forgive", func(s *settings.Settings) *bool { return &s.Forgive }),
		},
		offered(house.OffersNoFlags(), b.toggle("menu.no_flags", func(s *settings.Settings) *bool { return &s.NoFlags })),
		[]ui.Item{b.Item(command.ChooseRange).Checked(b.Settings.Range != edition.BV3Range{})},
	)
}

func (b Builder) grades() []ui.Item {
	rules := b.Settings.RuleSet()
	item := func(label string, noGuess bool, grade edition.Grade) ui.Item {
		change := settings.Change(func(s *settings.Settings) { s.NoGuess, s.Grade = noGuess, grade })
		return ui.Item{Label: label, Command: change}.Chosen(rules.NoGuess == noGuess && rules.Grade == grade)
	}
	items := []ui.Item{item(b.Words.Text("menu.off"), false, ""), item(b.Words.Text("menu.any_grade"), true, ""), {}}
	for _, grade := range edition.Grades() {
		items = append(items, item(caption.Grade(b.Words, grade), true, grade))
	}
	return items
}

func (b Builder) skins() []ui.Item {
	field := func(s *settings.Settings) *string { return &s.Skin }
	items := []ui.Item{choice(b, b.Words.Text("menu.edition_skin"), "", field), {}}
	for _, name := range skin.Names() {
		items = append(items, choice(b, skin.Title(name, b.Words.Language()), name, field))
	}
	return items
}

func (b Builder) languages() []ui.Item {
	field := func(s *settings.Settings) *locale.Language { return &s.Language }
	items := []ui.Item{choice(b, b.Words.Text("menu.system_language"), "", field), {}}
	for _, l := range locale.Languages() {
		items = append(items, choice(b, l.OwnName(), l, field))
	}
	return items
}
