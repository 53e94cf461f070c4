package playing

import (
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/dialog"
)

// askName asks, once in all, for the name that a player's first best time should carry.
func (m *Mode) askName() {
	if s := m.env.Settings; m.place == 0 || s.NameAsked || s.Name != "" {
		return
	}
	review := m.review
	m.env.Post(settings.Change(func(s *settings.Settings) { s.NameAsked = true }))
	m.env.Post(dialog.Open{Dialog: dialog.NewFirstName(func(name string) { m.env.Keeper.NamePlayer(review, name) })})
}
