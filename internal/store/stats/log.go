package stats

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"minesweeper/internal/game/edition"
)

// version is that of the lines that this program writes.
const version = 1

// Why [Log.Read] passes over a line.
var (
	ErrDamaged = errors.New("stats: the line is damaged")
	ErrNewer   = errors.New("stats: the line is from a newer version")
)

// entry is one line of the history: a game, a review of one, or a reset of best times.
type entry struct {
	Version int         `json:"v"`
	Game    *Record     `json:"game,omitempty"`
	Review  *gameReview `json:"review,omitempty"`
	Reset   *Key        `json:"reset,omitempty"`
}

type gameReview struct {
	ID string `json:"id"`
	Review
}

// GameLine gives the line that adds a game to the history.
func GameLine(r Record) ([]byte, error) { return entry{Game: &r}.line() }

// ReviewLine gives the line that adds a review to an earlier game, in place of any that it has.
func ReviewLine(id string, r Review) ([]byte, error) { return entry{Review: &gameReview{id, r}}.line() }

// ResetLine gives the line that clears the key's best times.
func ResetLine(key Key) ([]byte, error) { return entry{Reset: &key}.line() }

func (e entry) line() ([]byte, error) {
	e.Version = version
	line, err := json.Marshal(e)
	return append(line, '\n'), err
}

// Log gathers the lines of a history.
type Log struct {
	records []Record
	index   map[string]int // of records, by ID
	resets  map[Key]int
	quick   quickReader
}

// NewLog returns an empty log with room for a history of so many bytes.
func NewLog(size int64) *Log {
	const typicalGame, mostRoom = 500, 1 << 18 // bytes, with a review; games
	games := min(size/typicalGame, mostRoom)
	return &Log{
		records: make([]Record, 0, games), index: make(map[string]int, games), resets: map[Key]int{},
		quick: quickReader{names: map[string]string{}},
	}
}

// Read takes in one line, or returns [ErrDamaged] or [ErrNewer].
func (l *Log) Read(line []byte) error {
	e, ok := l.quick.read(line)
	if !ok {
		var err error
		if e, err = parseEntry(line); err != nil {
			return err
		}
	}
	switch {
	case e.Game != nil && e.Game.plausible():
		return l.add(e.Game)
	case e.Review != nil && e.Review.plausible():
		// A review whose game is on a damaged line is no further loss.
		if i, found := l.index[e.Review.ID]; found {
			l.records[i].Review = new(e.Review.Review)
		}
	case e.Reset != nil:
		l.resets[*e.Reset] = len(l.records)
	default:
		return ErrDamaged
	}
	return nil
}

func parseEntry(line []byte) (entry, error) {
	var e entry
	err := json.Unmarshal(line, &e) // it sets Version even if the rest has other types
	switch {
	case e.Version > version:
		return e, ErrNewer
	case err != nil || e.Version != version:
		return e, ErrDamaged
	}
	return e, nil
}

func (r Record) plausible() bool {
	return r.ID != "" && r.Edition != "" && r.FirstClick != "" && r.Level != "" && r.Width > 0 && r.Height > 0 &&
		r.TimeMS >= 0 && (r.Outcome == Won || r.Outcome == Lost || r.Outcome == Abandoned)
}

func (r Review) plausible() bool {
	return r.Survived >= 0 && r.Survived <= r.Guesses && r.Predicted >= 0 && r.Predicted <= float64(r.Guesses)+1
}

// Has reports whether the game with an ID has been added.
func (l *Log) Has(id string) bool {
	_, found := l.index[id]
	return found
}

// add adds a game, unless one with its ID is there already.
func (l *Log) add(r *Record) error {
	if len(l.records) == 0 || r.RuleSet != l.records[len(l.records)-1].RuleSet {
		_, editionErr := edition.Find(r.Edition)
		if _, err := edition.ParseFirstClick(string(r.FirstClick)); err != nil || editionErr != nil {
			return ErrNewer // a later version may have more of either
		}
	}
	if !l.Has(r.ID) {
		l.index[r.ID] = len(l.records)
		l.records = append(l.records, *r)
	}
	return nil
}

// History gives a copy of all that has been read, followed by those of the further records that
// it lacks. locate turns the link of a replay into its path.
func (l *Log) History(further []Record, locate func(link string) string) History {
	further = slices.DeleteFunc(slices.Clone(further), func(r Record) bool { return l.Has(r.ID) })
	h := History{Records: slices.Concat(l.records, further), Resets: maps.Clone(l.resets)}
	for i := range h.Records {
		h.Records[i].Replay = locate(h.Records[i].Replay)
	}
	return h
}
