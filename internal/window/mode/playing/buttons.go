package playing

import (
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
)

// panel gives the mines left, the time and the levels, to stand beside the board.
func (s Status) panel(words *locale.Catalog) ui.Pane {
	return ui.Pane{
		ui.Running{Part: ui.Heading(words.Text("strip.mines_left", s.Round.Game.MinesLeft()) + "\n" + words.Text("strip.time", int(s.Elapsed/time.Second)))},
		ui.Rule{},
		ui.Radios(s.levelButtons()),
		ui.ButtonRows{{{ID: s.Round.Edition.NewButton, Command: command.NewGame}}},
	}
}

func (s Status) levelButtons() (row []ui.Button) {
	for _, level := range edition.Standard() {
		row = append(row, ui.Button{
			ID: "level." + string(level), Command: command.ChooseLevel(level), Accent: true,
			Latched: level == s.Round.Recording.LevelName,
		})
	}
	return row
}

func (s Status) buttons() (all []ui.Button) {
	e := s.Round.Edition
	if e.LevelButtons {
		all = s.levelButtons()
	}
	if e.NewButton != "" && !e.SidePanel {
		all = append(all, ui.Button{ID: e.NewButton, Command: command.NewGame, Accent: true})
	}
	return all
}

// Buttons gives the edition's own.
func (m *Mode) Buttons() []ui.Button { return Status{Round: m.match.Round}.buttons() }
