package command

// The commands that bring replays into the history, and that show the calendar of daily boards.
const (
	Import Name = "import"
	Daily  Name = "daily"
)

type (
	// ImportPaths adds the replays in these files and folders to the history.
	ImportPaths []string
	// PlayDaily starts a game on the daily board of a date, as YYYY-MM-DD.
	PlayDaily string
)

func (ImportPaths) Command() {}
func (PlayDaily) Command()   {}
