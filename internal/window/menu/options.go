package menu

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/view/ui"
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

func (b Builder) options() []ui.Item {
	firstClick := func(s *settings.Settings) *minefield.FirstClick { return &s.FirstClick }
	return []ui.Item{
		b.toggle("menu.marks", func(s *settings.Settings) *bool { return &s.QuestionMarks }),
		b.toggle("menu.click_chords", func(s *settings.Settings) *bool { return &s.ClickChords }),
		b.toggle("menu.ask", func(s *settings.Settings) *bool { return &s.AskToAbandon }),
		{},
		b.Submenu("menu.first_click",
			choice(b, b.Words.Text("menu.first_safe"), minefield.Safe, firstClick),
			choice(b, b.Words.Text("menu.first_opening"), minefield.Opening, firstClick),
		),
		b.toggle("menu.no_guess", func(s *settings.Settings) *bool { return &s.NoGuess }),
		b.toggle("menu.forgive", func(s *settings.Settings) *bool { return &s.Forgive }),
		{},
		b.toggle("menu.sound", func(s *settings.Settings) *bool { return &s.Sound }),
		b.toggle("menu.strip", func(s *settings.Settings) *bool { return &s.StatusStrip }),
		b.Submenu("menu.skin", b.skins()...),
		b.Submenu("menu.scale", b.scales()...),
		b.Submenu("menu.language", b.languages()...),
		b.Item(command.PlayerName),
	}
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
