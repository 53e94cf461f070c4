package dialog

import (
	"slices"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
)

// Help tells how to play an edition and what its signs mean, and lists the keys as they are bound.
type Help struct {
	Edition     edition.Edition
	Keys        input.Keymap
	ClickChords bool
	TapFlags    bool
	Advanced    bool // the player has asked for 3BV and its kin

	page int
	list ui.List
}

// The pages of Help.
const (
	rulesPage = iota
	signsPage
	keysPage
)

// Run implements [Dialog].
func (h *Help) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "help.title", Width: 460, Buttons: []string{"button.ok", "help.rebind"}}
	answer := u.Dialog(box, func(f *ui.Flow) {
		width := f.Width - 2*ui.PageMargin
		height := max(u.Height(width, func(f *ui.Flow) { h.rules(u, f) }), u.Height(width, func(f *ui.Flow) { h.signs(u, f) }))
		page, _ := u.Tabs("pages", f.Stretch(height+ui.TabsHeight), []string{"help.rules", "help.signs", "help.keys"}, &h.page)
		switch h.page {
		case rulesPage:
			h.rules(u, new(ui.Within(page)))
		case signsPage:
			h.signs(u, new(ui.Within(page)))
		case keysPage:
			u.ListIn("help.keys", page, &h.list, h.keyTable(u))
		}
	})
	if answer == "help.rebind" {
		return Close{Then: command.ChooseKeys}
	}
	return CloseOnAnswer(answer)
}

// keyLine is one line of the list: the commands that share a text.
type keyLine struct {
	id       string
	commands []command.Row
}

// keyLines lists what an edition has. Where it lacks a command of a line, the shared text would
// promise too much, so the others get lines of their own.
func keyLines(e edition.Edition, byEar bool) (lines []keyLine) {
	table := command.Table(byEar)
	for _, row := range table {
		lacked := func(other command.Row) bool { return other.Help == row.Help && !other.OfferedBy(e) }
		switch last := len(lines) - 1; {
		case row.Help == "", !row.OfferedBy(e):
		case slices.ContainsFunc(table, lacked), row.Name == command.OpenCell:
			lines = append(lines, keyLine{"", []command.Row{row}})
		case last >= 0 && lines[last].id == row.Help:
			lines[last].commands = append(lines[last].commands, row)
		default:
			lines = append(lines, keyLine{row.Help, []command.Row{row}})
		}
	}
	return lines
}

func (h *Help) keyTable(u *ui.Context) ui.Table {
	lines := keyLines(h.Edition, u.Spoken())
	return ui.Table{
		Columns: []ui.Column{{Title: "help.key", Width: 120, Free: true}, {Title: "help.action"}},
		Rows:    len(lines), Inert: true,
		Cell: func(row, column int) string {
			switch line := lines[row]; {
			case column == 0:
				return caption.Keys(u.Words, h.Keys, line.commands...)
			case line.id == "":
				return caption.Action(u.Words, line.commands[0], h.Edition)
			default:
				return u.Words.Text(line.id)
			}
		},
	}
}
