package stats

// Log gathers every line of a history.
type Log struct {
	lines   lineReader
	records []Record
	index   map[string]int // of records, by ID
	resets  map[Key]int
}

// NewLog returns an empty log with room for a history of so many bytes.
func NewLog(size int64) *Log {
	const smallGame, mostRoom = 500, 1 << 20 // bytes, with a review or with details; games
	games := min(size/smallGame, mostRoom)
	return &Log{records: make([]Record, 0, games), index: make(map[string]int, games), resets: map[Key]int{}}
}

// Read takes in one line, or returns [ErrDamaged] or [ErrNewer].
func (l *Log) Read(line []byte) error {
	e, err := l.lines.read(line)
	switch {
	case err != nil:
	case e.Game != nil:
		l.add(e.Game)
	case e.Review != nil:
		// A review whose game is on a damaged line is no further loss.
		if i, found := l.index[e.Review.ID]; found {
			l.records[i].Review = new(e.Review.Review)
		}
	case e.Details != nil:
		if i, found := l.index[e.Details.ID]; found {
			l.records[i].Details = e.Details.Details
		}
	case e.Name != nil:
		if i, found := l.index[e.Name.ID]; found {
			l.records[i].Player = e.Name.Player
		}
	default:
		l.resets[*e.Reset] = len(l.records)
	}
	return err
}

// add adds a game, unless one with its ID is there already.
func (l *Log) add(r *Record) {
	if _, found := l.index[r.ID]; !found {
		l.index[r.ID] = len(l.records)
		l.records = append(l.records, *r)
	}
}

// History ends the log. It gives all that has been read, followed by those of the further records
// that it lacks. locate turns the link of a replay into its path.
func (l *Log) History(further []Record, locate func(link string) string) History {
	for i := range further {
		l.add(&further[i])
	}
	for i := range l.records {
		l.records[i].Replay = locate(l.records[i].Replay)
	}
	return History{Records: l.records, Resets: l.resets}
}
