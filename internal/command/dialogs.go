package command

// ChooseKeys opens the dialog that rebinds keys.
const ChooseKeys Name = "choose_keys"

// The commands of a replay that was opened from the library.
const (
	PreviousGame Name = "previous_game"
	NextGame     Name = "next_game"
)

func libraryRows() []Row {
	return []Row{
		{Name: PreviousGame, Help: "library.keys", Keys: "Ctrl+Left", Scope: Watching},
		{Name: NextGame, Help: "library.keys", Keys: "Ctrl+Right", Scope: Watching},
	}
}
