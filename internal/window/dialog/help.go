package dialog

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/ui"
)

// Help tells how to play an edition, and lists the keys as they are bound.
type Help struct {
	Edition edition.Edition
	Keys    input.Keymap
	list    ui.List
}

// keyLine is one line of the list: the commands that share a text.
type keyLine struct {
	id       string
	commands []command.Row
}

func keyLines() (lines []keyLine) {
	for _, row := range command.Table() {
		switch last := len(lines) - 1; {
		case row.Help == "":
		case last >= 0 && lines[last].id == row.Help:
			lines[last].commands = append(lines[last].commands, row)
		default:
			lines = append(lines, keyLine{row.Help, []command.Row{row}})
		}
	}
	return lines
}

// Run shows the box.
func (h *Help) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	paragraphs := []string{"help.goal", "help.flags", "help.chords", "rules." + h.Edition.Name}
	if h.Edition.Rules.NoFlags {
		paragraphs = []string{"help.goal", "rules." + h.Edition.Name}
	}
	rows := keyLines()
	box := ui.Dialog{Title: "help.title", Width: 340, Buttons: []string{"button.ok"}}
	chosen := false
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		for _, id := range paragraphs {
			u.Paragraph(f, u.Words.Text(id), u.Colors.Text)
			f.Take(ui.Gap)
		}
		chosen = ui.Chosen == u.List("keys", f, 8, &h.list, ui.Table{
			Columns: []ui.Column{{Title: "help.key", Width: 96, Free: true}, {Title: "help.action"}},
			Rows:    len(rows),
			Cell: func(row, column int) string {
				if column == 1 {
					return u.Words.Text(rows[row].id)
				}
				return keyNames(u.Words, h.Keys, rows[row].commands...)
			},
		})
	})
	if chosen {
		return need, Close{}
	}
	return need, closeOnAnswer(answer)
}
