package playing

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/menu"
	"minesweeper/minefield"
)

// Menu implements [mode.Mode].
func (m *Mode) Menu(b menu.Builder) menu.Own {
	over := m.match.Game.State().Over()
	hasBoard := m.match.Recording.Layout() != nil
	var editions []ui.Item
	for _, e := range edition.All() {
		it := ui.Item{Label: caption.Edition(b.Words, e.Name), Command: command.ChooseEdition(e.Name)}
		editions = append(editions, it.Chosen(e.Name == b.Settings.Edition))
	}
	return menu.Own{
		Game: slices.Concat(
			[]ui.Item{b.Item(command.NewGame), b.Submenu("menu.this_game", m.thisGame(b)...), b.Item(command.Daily), {}},
			levels(b),
			[]ui.Item{b.Submenu("menu.edition", editions...)},
		),
		File: b.Sharing(hasBoard, m.match.Game.State() == minefield.Won),
		Learn: []ui.Item{
			b.Item(command.Hint).Enabled(!over && !m.match.Paused()),
			b.Item(command.Odds).Checked(m.advice.ShowsOdds()),
			b.Item(command.Review).Enabled(m.toReview() != nil),
		},
	}
}

func (m *Mode) thisGame(b menu.Builder) []ui.Item {
	items := []ui.Item{b.Item(command.Pause).Checked(m.match.Paused()).Enabled(m.match.Running())}
	if command.FlagMode.Row().OfferedBy(m.match.Edition) {
		items = append(items, b.Item(command.FlagMode).Checked(m.hands.FlagMode))
	}
	hasBoard := m.match.Recording.Layout() != nil
	items = append(items, ui.Item{}, b.Item(command.SameBoard).Enabled(hasBoard), b.Item(command.RaceBest).Enabled(hasBoard))
	if m.match.Recording.Ghost != "" {
		items = append(items, b.Item(command.SideBySide).Enabled(m.match.Game.State().Over()))
	}
	return append(items, ui.Item{}, b.Item(command.FewestClicks).Enabled(m.review != nil), b.Item(command.EditPosition))
}

func levels(b menu.Builder) []ui.Item {
	s, e := b.Settings, b.Settings.RuleSet().Row()
	isSmall := s.Level == edition.SmallBeginner && e.OffersSmallBeginner()
	custom := b.Item(command.Custom).Checked(!s.Level.IsStandard() && !isSmall)
	if e.HasOneLevel() {
		return []ui.Item{b.Labelled("menu.standard", command.Beginner).Checked(s.Level.IsStandard()), custom}
	}
	items := []ui.Item{b.Item(command.Beginner).Checked(s.Level == edition.Beginner)}
	if e.OffersSmallBeginner() && (s.Advanced || isSmall || slices.Contains(s.RecentLevels, edition.SmallBeginner)) {
		small := ui.Item{Label: b.Words.Text("menu.small"), Command: command.ChooseLevel(edition.SmallBeginner)}
		items = append(items, small.Checked(isSmall))
	}
	return append(items,
		b.Item(command.Intermediate).Checked(s.Level == edition.Intermediate), b.Item(command.Expert).Checked(s.Level == edition.Expert), custom)
}
