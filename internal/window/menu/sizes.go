package menu

import (
	"strconv"

	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/ui"
)

func (b Builder) scales() []ui.Item {
	items := []ui.Item{
		b.Item(command.ScaleUp),
		b.Item(command.ScaleDown),
		b.Item(command.ScaleAuto).Chosen(b.Settings.Scale == 0),
		{},
	}
	for scale := 1; scale <= b.LargestScale; scale++ {
		items = append(items, choice(b, "&"+strconv.Itoa(scale)+"×", scale, func(s *settings.Settings) *int { return &s.Scale }))
	}
	return items
}
