package command

import (
	"slices"
	"sync"

	"minesweeper/internal/game/edition"
)

// Scope is where a command's keys work. A mode's own keys come before those of the window.
type Scope uint8

// The scopes.
const (
	Window Scope = iota
	Playing
	Watching
	Editing
)

// Row describes a command. One with none of Keys, KeysOf and Fixed is reached by its menu.
type Row struct {
	Name  Name
	Label string // the message ID of its menu item
	Help  string // that of its line in Help, which neighbouring rows may share

	Keys   string // its default strokes, parted by spaces; the settings can change them
	KeysOf Name   // the command whose keys it takes over in its scope
	Fixed  string // keys that cannot be changed, parted by ", "; a binding in its scope comes first
	Scope  Scope

	Repeats bool // a held key acts again
	Needs   Need
	ByEar   bool // it exists only while a screen reader listens
}

// Need is what an edition must have for a command to be of use.
type Need uint8

// The needs.
const (
	Flags Need = iota + 1
	ThreeLevels
)

// OfferedBy reports whether the command is of use in an edition, so that its keys work and menus
// and Help list it.
func (r Row) OfferedBy(e edition.Edition) bool {
	switch r.Needs {
	case Flags:
		return !e.Rules.NoFlags
	case ThreeLevels:
		return !e.HasOneLevel()
	}
	return true
}

// Table lists the commands in the order of Help, with or without those of playing by ear.
func Table(byEar bool) []Row {
	return slices.DeleteFunc(slices.Clone(table()), func(r Row) bool { return r.ByEar && !byEar })
}

// table is built once, as every key looks through it.
var table = sync.OnceValue(func() []Row {
	return slices.Concat([]Row{
		{Name: NewGame, Label: "menu.new", Help: "keys.new", Keys: "F2 N"},
		{Name: SameBoard, Label: "menu.same_board", Help: "keys.same_board", Keys: "F3"},
		{Name: Beginner, Label: "menu.beginner", Help: "keys.levels", Keys: "1"},
		{Name: Intermediate, Label: "menu.intermediate", Help: "keys.levels", Keys: "2", Needs: ThreeLevels},
		{Name: Expert, Label: "menu.expert", Help: "keys.levels", Keys: "3", Needs: ThreeLevels},
		{Name: Custom, Label: "menu.custom", Help: "keys.levels", Keys: "4"},

		{Name: CursorLeft, Help: "keys.cursor", Keys: "Left", Repeats: true},
		{Name: CursorRight, Help: "keys.cursor", Keys: "Right", Repeats: true},
		{Name: CursorUp, Help: "keys.cursor", Keys: "Up", Repeats: true},
		{Name: CursorDown, Help: "keys.cursor", Keys: "Down", Repeats: true},
		{Name: RowStart, Help: "keys.row_ends", Keys: "Home"},
		{Name: RowEnd, Help: "keys.row_ends", Keys: "End"},
		{Name: PageUp, Help: "keys.pages", Keys: "PgUp", Scope: Playing, Repeats: true},
		{Name: PageDown, Help: "keys.pages", Keys: "PgDn", Scope: Playing, Repeats: true},
		{Name: OpenCell, Help: "keys.open", Keys: "Space Enter"},
		{Name: FlagCell, Help: "keys.flag", Keys: "F", Needs: Flags},
		{Name: FlagMode, Label: "menu.flag_mode", Help: "keys.flag_mode", Keys: "M", Needs: Flags},
		{Name: LeftButton, Help: "keys.buttons", Keys: "Z"},
		{Name: RightButton, Help: "keys.buttons", Keys: "X", Needs: Flags},
		{Name: Pause, Label: "menu.pause", Help: "keys.pause", Keys: "P"},

		{Name: SayAround, Help: "action.say_around", Keys: "D", ByEar: true},
		{Name: SayNeeds, Help: "action.say_needs", Keys: "C", ByEar: true},
		{Name: NextNumber, Help: "keys.numbers", Keys: "U", ByEar: true},
		{Name: PreviousNumber, Help: "keys.numbers", Keys: "Shift+U", ByEar: true},
		{Name: NextMarked, Help: "keys.marked", Keys: "J", ByEar: true},
		{Name: PreviousMarked, Help: "keys.marked", Keys: "Shift+J", ByEar: true},
		{Name: SayRow, Help: "keys.lines", Keys: "W", ByEar: true},
		{Name: SayColumn, Help: "keys.lines", Keys: "Shift+W", ByEar: true},
		{Name: SayGame, Help: "action.say_game", Keys: "G", ByEar: true},
		{Name: SayText, Help: "action.say_text", Keys: "I", ByEar: true},
		{Name: SayAgain, Help: "action.say_again", Keys: "Y", ByEar: true},
		{Name: SpeechDetail, Help: "action.speech_detail", Keys: "V", ByEar: true},

		{Name: Hint, Label: "menu.hint", Help: "keys.hint", Keys: "H"},
		{Name: Odds, Label: "menu.odds", Help: "keys.odds", Keys: "O"},
		{Name: Review, Label: "menu.review", Help: "keys.review", Keys: "R"},

		{Name: ScaleUp, Help: "keys.scale", Keys: "+ ="},
		{Name: ScaleDown, Help: "keys.scale", Keys: "-"},
		{Name: ScaleAuto, Help: "keys.scale", Keys: "0"},

		{Name: OpenFile, Label: "menu.open", Help: "keys.file", Keys: "Ctrl+O"},
		{Name: SaveFile, Label: "menu.save", Help: "keys.file", Keys: "Ctrl+S"},
		{Name: CopyBoard, Label: "menu.copy", Help: "keys.clipboard", Keys: "Ctrl+C"},
		{Name: PasteBoard, Label: "menu.paste", Help: "keys.clipboard", Keys: "Ctrl+V"},

		{Name: PlayPause, Help: "keys.play", KeysOf: OpenCell, Scope: Watching},
		{Name: StepBack, Help: "keys.step", KeysOf: CursorLeft, Scope: Watching, Repeats: true},
		{Name: StepForward, Help: "keys.step", KeysOf: CursorRight, Scope: Watching, Repeats: true},
		{Name: Faster, Help: "keys.speed", KeysOf: CursorUp, Scope: Watching, Repeats: true},
		{Name: Slower, Help: "keys.speed", KeysOf: CursorDown, Scope: Watching, Repeats: true},
		{Name: PreviousMark, Label: "menu.previous_mark", Help: "keys.marks", Keys: "PgUp", Scope: Watching, Repeats: true},
		{Name: NextMark, Label: "menu.next_mark", Help: "keys.marks", Keys: "PgDn", Scope: Watching, Repeats: true},
		{Name: ReplayCursorLeft, Help: "keys.replay_cursor", Keys: "Shift+Left", Scope: Watching, Repeats: true, ByEar: true},
		{Name: ReplayCursorRight, Help: "keys.replay_cursor", Keys: "Shift+Right", Scope: Watching, Repeats: true, ByEar: true},
		{Name: ReplayCursorUp, Help: "keys.replay_cursor", Keys: "Shift+Up", Scope: Watching, Repeats: true, ByEar: true},
		{Name: ReplayCursorDown, Help: "keys.replay_cursor", Keys: "Shift+Down", Scope: Watching, Repeats: true, ByEar: true},
		{Name: Heat, Label: "menu.heat"},
		{Name: TryAgain, Label: "menu.try_again"},

		{Name: EditPosition, Label: "menu.edit_position", Help: "keys.edit", Keys: "E"},
		{Name: NewPosition, Label: "menu.blank_position"},
		{Name: CopySpoilers, Label: "menu.copy_spoilers"},
	}, digitRows(), []Row{
		{Name: CoverCell, Label: "editor.cover", Help: "keys.cover", Keys: "Delete", Scope: Editing, Repeats: true},
		{Name: CoverLast, Label: "editor.cover_last", Help: "keys.cover", Keys: "Backspace", Scope: Editing, Repeats: true},
		{Name: Undo, Label: "menu.undo", Help: "keys.undo", Keys: "Ctrl+Z", Scope: Editing, Repeats: true},
		{Name: Redo, Label: "menu.redo", Help: "keys.undo", Keys: "Ctrl+Y Ctrl+Shift+Z", Scope: Editing, Repeats: true},
		{Name: SizeAndMines, Label: "menu.size_and_mines", Help: "keys.size", Keys: "T", Scope: Editing},
		{Name: MakeBoard, Label: "menu.make_board", Help: "keys.make_board", Keys: "B", Scope: Editing},
		{Name: SetStart, Label: "editor.set_start", Help: "keys.make_board", Keys: "S", Scope: Editing},
		{Name: NextProblem, Label: "menu.next_problem", Help: "keys.problems", Keys: "Tab", Scope: Editing},
		{Name: PartOfBoard, Label: "menu.part_of_board"},
		{Name: CheckPicture, Label: "menu.check_picture", Help: "keys.problems", Keys: "A", Scope: Editing},
		{Name: CopyAnswer, Label: "menu.copy_answer", Help: "keys.answer", Keys: "Ctrl+Shift+C", Scope: Editing},
		{Name: SaveAnswer, Label: "menu.save_answer", Help: "keys.answer", Keys: "Ctrl+Shift+S", Scope: Editing},
		{Name: EditPageUp, KeysOf: PageUp, Scope: Editing, Repeats: true},
		{Name: EditPageDown, KeysOf: PageDown, Scope: Editing, Repeats: true},

		{Name: PreviousGame, Help: "library.keys", Keys: "Ctrl+Left", Scope: Watching},
		{Name: NextGame, Help: "library.keys", Keys: "Ctrl+Right", Scope: Watching},

		{Name: Daily, Label: "daily.menu"},
		{Name: Import, Label: "import.menu"},
		{Name: WatchFolders, Label: "watch.menu"},
		{Name: BestTimes, Label: "menu.best_times"},
		{Name: Statistics, Label: "menu.statistics", Help: "stats.title", Keys: "F4"},
		{Name: Options, Label: "menu.options", Help: "options.title", Keys: "F5"},
		{Name: About, Label: "menu.about"},

		{Name: Menus, Help: "keys.menus", Fixed: "F10, Alt"},
		{Name: Widgets, Help: "keys.widgets", Fixed: "F6"},
		{Name: Back, Help: "keys.close", Fixed: "Esc"},
		{Name: HowToPlay, Label: "menu.how_to_play", Help: "keys.help", Keys: "F1"},
		{Name: Lessons, Label: "menu.lessons", Help: "keys.lessons", Keys: "L"},
		{Name: Drills, Label: "menu.drills"},
		{Name: Coach, Label: "menu.coach"},
		{Name: Train, Label: "menu.train"},
		{Name: Quit, Label: "menu.exit", Help: "keys.quit", Keys: "Ctrl+Q"},

		{Name: FewestClicks, Label: "menu.fewest_clicks"},
		{Name: WastedClicks, Label: "menu.wasted_clicks"},
		{Name: Trail, Label: "menu.trail"},
		{Name: PaceGraph, Label: "menu.pace_graph"},
		{Name: Race, Label: "menu.race"},
		{Name: RaceBest, Label: "menu.race_best"},
		{Name: SideBySide, Label: "menu.side_by_side"},
		{Name: CopyChallenge, Label: "menu.copy_challenge"},
	})
})

func digitRows() (rows []Row) {
	for _, digit := range "012345678" {
		rows = append(rows, Row{Name: typeNumber + Name(digit), Help: "keys.type_number", Fixed: string(digit), Scope: Editing})
	}
	return rows
}
