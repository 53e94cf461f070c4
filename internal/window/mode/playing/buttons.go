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
		ui.Heading(words.Text("strip.mines_left", s.Round.Game.MinesLeft()) + "\n" + words.Text("strip.time", int(s.Elapsed/time.Second))),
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

func (s Status) buttons() (rows [][]ui.Button) {
	e := s.Round.Edition
	if e.LevelButtons {
		rows = append(rows, s.levelButtons())
	}
	var last []ui.Button
	if e.NewButton != "" && !e.SidePanel {
		last = append(last, ui.Button{ID: e.NewButton, Command: command.NewGame})
	}
	last = append(last, s.flagButton...)
	if last != nil {
		rows = append(rows, last)
	}
	return rows
}
