package menu

import (
	"cmp"

	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
)

func (b Builder) scales() []ui.Item {
	named := NamedCell(b.Settings)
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
	return append(items, b.Item(command.ChooseSizes).Chosen(!listed))
}

// NamedCell gives the size of cell that the player has named, or 0 if cells fill the window.
func NamedCell(s settings.Settings) int { return cmp.Or(board.CellSize*s.Scale, s.Cell) }
