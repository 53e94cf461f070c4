package input

import (
	"slices"
)

// Command is something that a key can be bound to. Its value is its name in the settings file.
type Command string

// The commands.
const (
	NewGame      Command = "new_game"
	SameBoard    Command = "same_board"
	Beginner     Command = "beginner"
	Intermediate Command = "intermediate"
	Expert       Command = "expert"
	Custom       Command = "custom"
	Pause        Command = "pause"
	CursorLeft   Command = "cursor_left"
	CursorRight  Command = "cursor_right"
	CursorUp     Command = "cursor_up"
	CursorDown   Command = "cursor_down"
	OpenCell     Command = "open_cell"
	FlagCell     Command = "flag_cell"
	LeftButton   Command = "left_button"
	RightButton  Command = "right_button"
	ScaleUp      Command = "scale_up"
	ScaleDown    Command = "scale_down"
	ScaleAuto    Command = "scale_auto"
	Hint         Command = "hint"
	Odds         Command = "odds"
	Review       Command = "review"
	PreviousMark Command = "previous_mark"
	NextMark     Command = "next_mark"
	OpenFile     Command = "open_file"
	SaveFile     Command = "save_file"
	CopyBoard    Command = "copy_board"
	PasteBoard   Command = "paste_board"
	HowToPlay    Command = "how_to_play"
	Quit         Command = "quit"
)

// Keymap gives each command its strokes. Menus show the first.
type Keymap map[Command][]Stroke

// DefaultKeymap returns the standard keys. It holds every command.
func DefaultKeymap() Keymap {
	return Keymap{
		NewGame: {{Key: "F2"}, {Key: "N"}}, SameBoard: {{Key: "F3"}}, Pause: {{Key: "P"}},
		Beginner: {{Key: "1"}}, Intermediate: {{Key: "2"}}, Expert: {{Key: "3"}}, Custom: {{Key: "4"}},

		CursorLeft: {{Key: "Left"}}, CursorRight: {{Key: "Right"}},
		CursorUp: {{Key: "Up"}}, CursorDown: {{Key: "Down"}},
		OpenCell: {{Key: "Space"}, {Key: "Enter"}}, FlagCell: {{Key: "F"}},
		LeftButton: {{Key: "Z"}}, RightButton: {{Key: "X"}},

		ScaleUp: {{Key: "+"}, {Key: "="}}, ScaleDown: {{Key: "-"}}, ScaleAuto: {{Key: "0"}},

		Hint: {{Key: "H"}}, Odds: {{Key: "O"}}, Review: {{Key: "R"}},
		PreviousMark: {{Key: "PgUp"}}, NextMark: {{Key: "PgDn"}},

		OpenFile: {{Key: "O", Mods: Ctrl}}, SaveFile: {{Key: "S", Mods: Ctrl}},
		CopyBoard: {{Key: "C", Mods: Ctrl}}, PasteBoard: {{Key: "V", Mods: Ctrl}},
		HowToPlay: {{Key: "F1"}}, Quit: {{Key: "Q", Mods: Ctrl}},
	}
}

// Bind gives the command these strokes and no others, taking them from any command that has them.
func (m Keymap) Bind(c Command, strokes ...Stroke) {
	for other, bound := range m {
		m[other] = slices.DeleteFunc(slices.Clone(bound), func(s Stroke) bool { return slices.Contains(strokes, s) })
	}
	m[c] = slices.Clone(strokes)
}

// Lookup gives the command of a key, or "" if it has none. Where nothing is bound to the key
// as pressed, Shift is overlooked, as many layouts need it for a digit or "+"; then the label
// is tried, as AZERTY has "-" on a digit's key.
func (m Keymap) Lookup(k Key) Command {
	exact := k.Stroke()
	plain := k.Mods &^ Shift
	for _, s := range [...]Stroke{exact, {Key: exact.Key, Mods: plain}, {Key: k.Label, Mods: plain}} {
		for c, bound := range m {
			if slices.Contains(bound, s) {
				return c
			}
		}
	}
	return ""
}
