package command

import "minesweeper/input"

// The commands that package input names too.
const (
	NewGame      = Name(input.NewGame)
	SameBoard    = Name(input.SameBoard)
	Beginner     = Name(input.Beginner)
	Intermediate = Name(input.Intermediate)
	Expert       = Name(input.Expert)
	Custom       = Name(input.Custom)
	Pause        = Name(input.Pause)
	CursorLeft   = Name(input.CursorLeft)
	CursorRight  = Name(input.CursorRight)
	CursorUp     = Name(input.CursorUp)
	CursorDown   = Name(input.CursorDown)
	OpenCell     = Name(input.OpenCell)
	FlagCell     = Name(input.FlagCell)
	LeftButton   = Name(input.LeftButton)
	RightButton  = Name(input.RightButton)
	ScaleUp      = Name(input.ScaleUp)
	ScaleDown    = Name(input.ScaleDown)
	ScaleAuto    = Name(input.ScaleAuto)
	Hint         = Name(input.Hint)
	Odds         = Name(input.Odds)
	Review       = Name(input.Review)
	PreviousMark = Name(input.PreviousMark)
	NextMark     = Name(input.NextMark)
	OpenFile     = Name(input.OpenFile)
	SaveFile     = Name(input.SaveFile)
	CopyBoard    = Name(input.CopyBoard)
	PasteBoard   = Name(input.PasteBoard)
	HowToPlay    = Name(input.HowToPlay)
	Quit         = Name(input.Quit)
)

// The window's other commands.
const (
	Back           Name = "back"
	Menus          Name = "menus"
	Widgets        Name = "widgets" // of the pane and the strip
	BestTimes      Name = "best_times"
	Statistics     Name = "statistics"
	Games          Name = "games" // the list in Statistics
	Options        Name = "options"
	About          Name = "about"
	ChooseKeys     Name = "choose_keys"
	ChooseCounters Name = "choose_counters"
	Import         Name = "import"
	WatchFolders   Name = "watch_folders"
	MyNames        Name = "my_names"
	Daily          Name = "daily"
	Lessons        Name = "lessons"
	Drills         Name = "drills"
	Coach          Name = "coach"
	Train          Name = "train"
)

// The other commands of play.
const (
	NoGuessGame Name = "no_guess_game"
	ReviewShown Name = "review_shown" // where Review may mean a later game, from a watched folder
	FlagMode    Name = "flag_mode"
	RowStart    Name = "cursor_home"
	RowEnd      Name = "cursor_end"
	PageUp      Name = "cursor_page_up"
	PageDown    Name = "cursor_page_down"
)

// The commands of a replay.
const (
	PlayPause    Name = "play_pause"
	StepBack     Name = "step_back"
	StepForward  Name = "step_forward"
	Faster       Name = "faster"
	Slower       Name = "slower"
	Heat         Name = "heat"
	TryAgain     Name = "try_again"
	FewestClicks Name = "fewest_clicks"
	WastedClicks Name = "wasted_clicks"
	Trail        Name = "trail"
	PaceGraph    Name = "pace_graph"
	PreviousGame Name = "previous_game" // of the library, if it was opened from there
	NextGame     Name = "next_game"
)

// The commands about the game on show, in whatever mode.
const (
	EditPosition  Name = "edit_position"
	NewPosition   Name = "new_position"
	CopySpoilers  Name = "copy_spoilers"
	Race          Name = "race"
	RaceBest      Name = "race_best"
	SideBySide    Name = "side_by_side"
	CopyChallenge Name = "copy_challenge"
)

// The commands of playing by ear.
const (
	SayAround         Name = "say_around"
	SayNeeds          Name = "say_needs"
	SayRow            Name = "say_row"
	SayColumn         Name = "say_column"
	SayGame           Name = "say_game"
	SayText           Name = "say_text"
	SayAgain          Name = "say_again"
	SpeechDetail      Name = "speech_detail"
	NextNumber        Name = "next_number" // that is unfinished
	PreviousNumber    Name = "previous_number"
	NextMarked        Name = "next_marked_cell"
	PreviousMarked    Name = "previous_marked_cell"
	ReplayCursorLeft  Name = "replay_cursor_left"
	ReplayCursorRight Name = "replay_cursor_right"
	ReplayCursorUp    Name = "replay_cursor_up"
	ReplayCursorDown  Name = "replay_cursor_down"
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
	PartOfBoard  Name = "part_of_board"
	CheckPicture Name = "check_picture"
	CopyAnswer   Name = "copy_answer"
	SaveAnswer   Name = "save_answer"
	EditPageUp   Name = "edit_page_up"
	EditPageDown Name = "edit_page_down"

	typeNumber Name = "type_number" // each digit's command is this and the digit
)
