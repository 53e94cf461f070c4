package menu

import (
	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

func (b Builder) scales() []ui.Item {
	named := b.Settings.Cell
	if b.Settings.Scale > 0 {
		named = board.CellSize * b.Settings.Scale
	}
	items := []ui.Item{
		b.Item(command.ScaleUp),
		b.Item(command.ScaleDown),
		{},
		b.Item(command.ScaleAuto).Chosen(named == 0),
	}
	listed := named == 0
	for _, cell := range [...]int{16, 20, 24, 28, 32, 48} {
		change := settings.Change(func(s *settings.Settings) { s.Cell, s.Scale = cell, 0 })
		items = append(items, ui.Item{Label: b.Words.Text("sizes.pixels", cell), Command: change}.Chosen(cell == named))
		listed = listed || cell == named
	}
	ask := dialog.Open{Dialog: dialog.NewSizes(named, b.Settings.TextScale, b.LargestScale)}
	return append(items, ui.Item{Label: b.Words.Text("sizes.other"), Command: ask}.Chosen(!listed))
}
