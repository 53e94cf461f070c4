package command

import "minesweeper/input"

// The commands that open the editor, and one more way to copy a board.
const (
	EditPosition Name = "edit_position"
	NewPosition  Name = "new_position"
	CopySpoilers Name = "copy_spoilers"
)

// The commands of the editor.
const (
	CoverCell    Name = "cover_cell"
	CoverLast    Name = "cover_last"
	Undo         Name = "undo"
	Redo         Name = "redo"
	SizeAndMines Name = "size_and_mines"
	MakeBoard    Name = "make_board"
	SetStart     Name = "set_start"
	NextProblem  Name = "next_problem"
	AcceptCells  Name = "accept_cells"
	EditPageUp   Name = "edit_page_up"
	EditPageDown Name = "edit_page_down"

	typeNumber Name = "type_number" // each digit's command is this and the digit
)

func editorRows() []Row {
	return []Row{
		{Name: EditPosition, Label: "menu.edit_position", Help: "keys.edit", Keys: "E"},
		{Name: NewPosition, Label: "menu.blank_position"},
		{Name: CopySpoilers, Label: "menu.copy_spoilers"},

		{Name: typeNumber, Help: "keys.type_number", Fixed: "0–8", Scope: Editing},
		{Name: CoverCell, Label: "editor.cover", Help: "keys.cover", Keys: "Delete", Scope: Editing, Repeats: true},
		{Name: CoverLast, Label: "editor.cover_last", Help: "keys.cover", Keys: "Backspace", Scope: Editing, Repeats: true},
		{Name: Undo, Label: "menu.undo", Help: "keys.undo", Keys: "Ctrl+Z", Scope: Editing, Repeats: true},
		{Name: Redo, Label: "menu.redo", Help: "keys.undo", Keys: "Ctrl+Y Ctrl+Shift+Z", Scope: Editing, Repeats: true},
		{Name: SizeAndMines, Label: "menu.size_and_mines", Help: "keys.size", Keys: "T", Scope: Editing},
		{Name: MakeBoard, Label: "menu.make_board", Help: "keys.make_board", Keys: "B", Scope: Editing},
		{Name: SetStart, Label: "editor.set_start", Help: "keys.make_board", Keys: "S", Scope: Editing},
		{Name: NextProblem, Label: "menu.next_problem", Help: "keys.problems", Keys: "Tab", Scope: Editing},
		{Name: AcceptCells, Label: "menu.accept_cells", Help: "keys.problems", Keys: "A", Scope: Editing},
		{Name: EditPageUp, KeysOf: PageUp, Scope: Editing, Repeats: true},
		{Name: EditPageDown, KeysOf: PageDown, Scope: Editing, Repeats: true},
	}
}

// digitKey gives the editor's command for a digit, which no binding can take from it.
func digitKey(k input.Key) Name {
	if s := k.Stroke(); s.Mods&^input.Shift == 0 && len(s.Key) == 1 && s.Key >= "0" && s.Key <= "9" {
		return typeNumber + Name(s.Key)
	}
	return ""
}

// Digit gives the digit that a command of the editor types, if it is one.
func (n Name) Digit() (int, bool) {
	if len(n) != len(typeNumber)+1 || n[:len(typeNumber)] != typeNumber {
		return 0, false
	}
	return int(n[len(typeNumber)] - '0'), true
}
