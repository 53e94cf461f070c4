package stats

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"minesweeper/internal/game/edition"
)

// version is that of the lines that this program writes. Earlier ones have fewer keys.
const version = 4

// Why a line is passed over.
var (
	ErrDamaged = errors.New("stats: the line is damaged")
	ErrNewer   = errors.New("stats: the line is from a newer version")
)

// Entry is one line of the history: a game, the review, details, player or correction of one,
// a reset of best times, or a claim of names.
type Entry struct {
	Version    int             `json:"v"`
	Game       *Record         `json:"game,omitempty"`
	Review     *gameReview     `json:"review,omitempty"`
	Details    *gameDetails    `json:"details,omitempty"`
	Name       *gameName       `json:"name,omitempty"`
	Correction *gameCorrection `json:"correction,omitempty"`
	Reset      *Key            `json:"reset,omitempty"`
	Claim      *nameClaim      `json:"claim,omitempty"`
}

type gameReview struct {
	ID string `json:"id"`
	Review
}

type gameDetails struct {
	ID string `json:"id"`
	Details
}

type gameName struct {
	ID     string `json:"id"`
	Player string `json:"player"`
}

type gameCorrection struct {
	ID string `json:"id"`
	edition.RuleSet
	Details Details `json:"details"`
}

// GameLine gives the line that adds a game to the history.
func GameLine(r Record) ([]byte, error) { return Entry{Game: &r}.line() }

// ReviewLine gives the line that adds a review to an earlier game, in place of any that it has.
func ReviewLine(id string, r Review) ([]byte, error) { return Entry{Review: &gameReview{id, r}}.line() }

// DetailsLine gives the line that adds the details to an earlier game.
func DetailsLine(id string, d Details) ([]byte, error) {
	return Entry{Details: &gameDetails{id, d}}.line()
}

// NameLine gives the line that names the player of an earlier game.
func NameLine(id, player string) ([]byte, error) { return Entry{Name: &gameName{id, player}}.line() }

// CorrectionLine gives the line that replaces the rules and the details of an earlier game with a record's.
func CorrectionLine(r *Record) ([]byte, error) {
	return Entry{Correction: &gameCorrection{r.ID, r.RuleSet, r.Details}}.line()
}

// ResetLine gives the line that clears the key's best times.
func ResetLine(key Key) ([]byte, error) { return Entry{Reset: &key}.line() }

// line refuses what a reader would pass over.
func (e Entry) line() ([]byte, error) {
	e.Version = version
	if !e.plausible() {
		return nil, ErrDamaged
	}
	line, err := json.Marshal(e)
	return append(line, '\n'), err
}

// Repeats reports whether the entry is the game or the correction that an earlier line began to give.
func (e Entry) Repeats(start string) bool {
	var key, id string
	switch {
	case e.Game != nil:
		key, id = "game", e.Game.ID
	case e.Correction != nil:
		key, id = "correction", e.Correction.ID
	default:
		return false
	}
	for _, part := range [...]string{`{"v":`, strconv.Itoa(e.Version), `,"`, key, `":{"id":"`, id, `"`} {
		if !strings.HasPrefix(start, part) {
			return false
		}
		start = start[len(part):]
	}
	return true
}

// Parser reads and checks lines. The zero value is ready.
type Parser struct {
	quick   quickReader
	checked edition.RuleSet // the last that was found good
}

// Reset lets the parser use the memory of its entries again.
func (l *Parser) Reset() { l.quick.games, l.quick.reviews = l.quick.games[:0], l.quick.reviews[:0] }

// Parse gives an entry that holds until the next [Parser.Reset], or [ErrDamaged] or [ErrNewer].
func (l *Parser) Parse(line []byte) (Entry, error) {
	e, ok := l.quick.read(line)
	if !ok {
		var err error
		if e, err = parseEntry(line); err != nil {
			return e, err
		}
	}
	if !e.plausible() {
		return e, ErrDamaged
	}
	if e.Game != nil && e.Game.RuleSet != l.checked {
		if e.Game.Check() != nil {
			return e, ErrNewer // a later version may have more editions or rules
		}
		l.checked = e.Game.RuleSet
	}
	if e.Correction != nil && e.Correction.Check() != nil {
		return e, ErrNewer
	}
	return e, nil
}

func parseEntry(line []byte) (Entry, error) {
	var e Entry
	err := json.Unmarshal(line, &e) // it sets Version even if the rest has other types
	switch {
	case e.Version > version:
		return e, ErrNewer
	case err != nil || e.Version < 1:
		return e, ErrDamaged
	}
	return e, nil
}

func (e Entry) plausible() bool {
	switch {
	case e.Game != nil:
		return e.Game.plausible()
	case e.Review != nil:
		return e.Review.plausible()
	case e.Details != nil:
		return e.Details.Board != ""
	case e.Correction != nil:
		return e.Correction.Details.Board != ""
	}
	return e.Name != nil || e.Reset != nil || e.Claim != nil
}

func (r *Record) plausible() bool {
	return r.ID != "" && r.Edition != "" && r.FirstClick != "" && r.Level != "" && r.Width > 0 && r.Height > 0 &&
		r.TimeMS >= 0 && (r.Outcome == Won || r.Outcome == Lost || r.Outcome == Abandoned)
}

func (r *Review) plausible() bool {
	return r.Survived >= 0 && r.Survived <= r.Guesses && r.Predicted >= 0 && r.Predicted <= float64(r.Guesses)+1
}
