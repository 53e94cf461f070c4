package screen

import (
	"image"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/view/ui"
)

// Help tells how to play an edition, and lists the keys as they are bound.
type Help struct {
	Edition edition.Edition
	Keys    input.Keymap
	list    ui.List
}

// keyRow is one line of the list: what some commands do together, or a key that is fixed.
type keyRow struct {
	id       string
	commands []input.Command
	fixed    string
}

func keyRows() []keyRow {
	row := func(id string, commands ...input.Command) keyRow { return keyRow{id: id, commands: commands} }
	return []keyRow{
		row("keys.new", input.NewGame),
		row("keys.same_board", input.SameBoard),
		row("keys.levels", input.Beginner, input.Intermediate, input.Expert, input.Custom),
		row("keys.cursor", input.CursorLeft, input.CursorRight, input.CursorUp, input.CursorDown),
		row("keys.open", input.OpenCell),
		row("keys.flag", input.FlagCell),
		row("keys.buttons", input.LeftButton, input.RightButton),
		row("keys.pause", input.Pause),
		row("keys.hint", input.Hint),
		row("keys.odds", input.Odds),
		row("keys.review", input.Review),
		row("keys.scale", input.ScaleUp, input.ScaleDown, input.ScaleAuto),
		row("keys.file", input.OpenFile, input.SaveFile),
		row("keys.clipboard", input.CopyBoard, input.PasteBoard),
		row("keys.play", input.OpenCell),
		row("keys.step", input.CursorLeft, input.CursorRight),
		row("keys.speed", input.CursorUp, input.CursorDown),
		row("keys.marks", input.PreviousMark, input.NextMark),
		{id: "keys.menus", fixed: "F10, Alt"},
		{id: "keys.close", fixed: "Esc"},
		row("keys.help", input.HowToPlay),
		row("keys.quit", input.Quit),
	}
}

// Run shows the box.
func (h *Help) Run(u *ui.Context, window image.Point) (image.Point, any) {
	paragraphs := []string{"help.goal", "help.flags", "help.chords", "rules." + h.Edition.Name}
	if h.Edition.Rules.NoFlags {
		paragraphs = []string{"help.goal", "rules." + h.Edition.Name}
	}
	rows := keyRows()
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
				return h.keysOf(u, rows[row])
			},
		})
	})
	if chosen {
		return need, Close{}
	}
	return need, closeOnAnswer(answer)
}

func (h *Help) keysOf(u *ui.Context, row keyRow) string {
	var names []string
	for _, c := range row.commands {
		for _, s := range h.Keys[c] {
			names = append(names, keyName(u.Words, s))
		}
	}
	return row.fixed + strings.Join(names, ", ")
}
