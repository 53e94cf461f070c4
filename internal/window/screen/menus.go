package screen

import (
	"strconv"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
)

// Menus is what the menus show.
type Menus struct {
	Words    *locale.Catalog
	Settings settings.Settings

	State        minefield.State // of the game on show
	HasBoard     bool            // its mines are laid
	Paused, Odds bool
	LargestScale int // that fits the screen

	Watching, Playing, Heat bool // of a replay
}

// Items gives the content of a menu, by its place in scene.MenuTitles.
func (m Menus) Items(menu int) []ui.Item {
	switch {
	case menu == 0 && m.Watching:
		return m.replay()
	case menu == 0:
		return m.game()
	case menu == 1:
		return m.options()
	default:
		return m.help()
	}
}

func (m Menus) item(id string, command any) ui.Item {
	it := ui.Item{Label: m.Words.Text(id), Command: command}
	if c, hasKey := command.(input.Command); hasKey {
		it.Keys = firstKey(m.Words, m.Settings.Keys, c)
	}
	return it
}

func (m Menus) submenu(id string, items ...ui.Item) ui.Item {
	return ui.Item{Label: m.Words.Text(id), Submenu: items}
}

func marked(it ui.Item, mark ui.Mark, on bool) ui.Item {
	if on {
		it.Mark = mark
	}
	return it
}

func enabled(it ui.Item, on bool) ui.Item {
	it.Disabled = !on
	return it
}

func (m Menus) game() []ui.Item {
	level := m.Settings.Level
	var editions []ui.Item
	for _, e := range edition.All() {
		it := ui.Item{Label: EditionTitle(m.Words, e.Name), Command: ChooseEdition(e.Name)}
		editions = append(editions, marked(it, ui.Bullet, e.Name == m.Settings.Edition))
	}
	return append([]ui.Item{
		m.item("menu.new", input.NewGame),
		enabled(m.item("menu.same_board", input.SameBoard), m.HasBoard),
		enabled(marked(m.item("menu.pause", input.Pause), ui.Checked, m.Paused), m.State == minefield.Playing),
		{},
		marked(m.item("menu.beginner", input.Beginner), ui.Checked, level == edition.Beginner),
		marked(m.item("menu.intermediate", input.Intermediate), ui.Checked, level == edition.Intermediate),
		marked(m.item("menu.expert", input.Expert), ui.Checked, level == edition.Expert),
		marked(m.item("menu.custom", input.Custom), ui.Checked, !level.IsStandard()),
		m.submenu("menu.edition", editions...),
	}, m.gameEnd()...)
}

// replay takes the Game menu's place, so that every button of the player has a way by keyboard.
func (m Menus) replay() []ui.Item {
	closeItem := m.item("menu.close_replay", scene.CloseReplay)
	closeItem.Keys = keyName(m.Words, input.Stroke{Key: "Esc"})
	return append([]ui.Item{
		m.item("menu.new", input.NewGame),
		enabled(m.item("menu.play_board", input.SameBoard), m.HasBoard),
		enabled(m.item("menu.try_again", scene.TryAgain), m.HasBoard),
		{},
		marked(m.item("menu.pause", input.Pause), ui.Checked, !m.Playing),
		m.item("menu.previous_mark", input.PreviousMark),
		m.item("menu.next_mark", input.NextMark),
		marked(m.item("menu.heat", scene.ToggleHeat), ui.Checked, m.Heat),
		closeItem,
	}, m.gameEnd()...)
}

func (m Menus) gameEnd() []ui.Item {
	return []ui.Item{
		{},
		m.submenu("menu.file",
			m.item("menu.open", input.OpenFile),
			enabled(m.item("menu.save", input.SaveFile), m.HasBoard),
			enabled(m.item("menu.copy", input.CopyBoard), m.HasBoard),
			m.item("menu.paste", input.PasteBoard),
		),
		m.item("menu.best_times", ShowBestTimes),
		m.item("menu.statistics", ShowStatistics),
		{},
		m.item("menu.exit", input.Quit),
	}
}

// toggle sets the opposite of what the menu shows, whatever the file holds by then.
func (m Menus) toggle(id string, field func(*settings.Settings) *bool) ui.Item {
	on := *field(&m.Settings)
	return marked(m.item(id, Option(func(s *settings.Settings) { *field(s) = !on })), ui.Checked, on)
}

func choice[T comparable](m Menus, label string, value T, field func(*settings.Settings) *T) ui.Item {
	it := ui.Item{Label: label, Command: Option(func(s *settings.Settings) { *field(s) = value })}
	return marked(it, ui.Bullet, *field(&m.Settings) == value)
}

func (m Menus) options() []ui.Item {
	firstClick := func(s *settings.Settings) *minefield.FirstClick { return &s.FirstClick }
	return []ui.Item{
		m.toggle("menu.marks", func(s *settings.Settings) *bool { return &s.QuestionMarks }),
		m.toggle("menu.click_chords", func(s *settings.Settings) *bool { return &s.ClickChords }),
		m.toggle("menu.ask", func(s *settings.Settings) *bool { return &s.AskToAbandon }),
		{},
		m.submenu("menu.first_click",
			choice(m, m.Words.Text("menu.first_safe"), minefield.Safe, firstClick),
			choice(m, m.Words.Text("menu.first_opening"), minefield.Opening, firstClick),
		),
		m.toggle("menu.no_guess", func(s *settings.Settings) *bool { return &s.NoGuess }),
		m.toggle("menu.forgive", func(s *settings.Settings) *bool { return &s.Forgive }),
		{},
		m.toggle("menu.sound", func(s *settings.Settings) *bool { return &s.Sound }),
		m.toggle("menu.strip", func(s *settings.Settings) *bool { return &s.StatusStrip }),
		m.submenu("menu.skin", m.skins()...),
		m.submenu("menu.scale", m.scales()...),
		m.submenu("menu.language", m.languages()...),
		m.item("menu.name", ShowName),
	}
}

func (m Menus) skins() []ui.Item {
	field := func(s *settings.Settings) *string { return &s.Skin }
	items := []ui.Item{choice(m, m.Words.Text("menu.edition_skin"), "", field), {}}
	for _, name := range skin.Names() {
		items = append(items, choice(m, skin.Title(name, m.Words.Language()), name, field))
	}
	return items
}

func (m Menus) scales() []ui.Item {
	items := []ui.Item{
		m.item("menu.larger", input.ScaleUp),
		m.item("menu.smaller", input.ScaleDown),
		marked(m.item("menu.automatic", input.ScaleAuto), ui.Bullet, m.Settings.Scale == 0),
		{},
	}
	for scale := 1; scale <= m.LargestScale; scale++ {
		items = append(items, choice(m, "&"+strconv.Itoa(scale)+"×", scale, func(s *settings.Settings) *int { return &s.Scale }))
	}
	return items
}

func (m Menus) languages() []ui.Item {
	field := func(s *settings.Settings) *locale.Language { return &s.Language }
	items := []ui.Item{choice(m, m.Words.Text("menu.system_language"), "", field), {}}
	for _, l := range locale.Languages() {
		items = append(items, choice(m, l.OwnName(), l, field))
	}
	return items
}

func (m Menus) help() []ui.Item {
	return []ui.Item{
		m.item("menu.how_to_play", input.HowToPlay),
		{},
		enabled(m.item("menu.hint", input.Hint), !m.State.Over() && !m.Paused),
		marked(m.item("menu.odds", input.Odds), ui.Checked, m.Odds),
		enabled(m.item("menu.review", input.Review), m.State.Over() || m.Watching),
		{},
		m.item("menu.about", ShowAbout),
	}
}
