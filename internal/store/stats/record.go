// Package stats holds the records of games, the lines that the history stores them as, and their sums.
package stats

import (
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/review"
	"minesweeper/minefield"
)

// Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Won       Outcome = "won"
	Lost      Outcome = "lost"
	Abandoned Outcome = "abandoned"
)

// Record is one game of the history.
type Record struct {
	ID      string    `json:"id"`
	Started time.Time `json:"started"`
	edition.RuleSet
	Level  edition.LevelName `json:"level"`
	Width  int               `json:"width"`
	Height int               `json:"height"`
	Mines  int               `json:"mines"`

	Outcome  Outcome `json:"outcome"`
	Ranked   bool    `json:"ranked"`
	Practice bool    `json:"practice"`
	TimeMS   int64   `json:"time_ms"`
	BV3      int     `json:"bv3"`
	Solved   int     `json:"bv3_solved"`
	Left     int     `json:"left"`
	Right    int     `json:"right"`
	Chord    int     `json:"chord"`

	Player string  `json:"player"`
	Replay string  `json:"replay,omitempty"` // an absolute path, or "" if there is no such file
	Review *Review `json:"review,omitempty"` // nil until the game has been reviewed

	Imported bool   `json:"imported,omitempty"`
	Daily    string `json:"daily,omitempty"` // the date whose daily board this was
	Details  `json:"details,omitzero"`

	Claim Claim `json:"-"` // it follows from the whole history
}

// Review is what the statistics keep of a game's review.
type Review struct {
	Verdict     string  `json:"verdict"`
	Guesses     int     `json:"guesses"`
	Survived    int     `json:"survived"`
	Predicted   float64 `json:"predicted"`             // the sum of 1 − risk over the guesses
	Unavoidable bool    `json:"unavoidable,omitempty"` // the fatal guess was one that no play could spare
	Coach       string  `json:"coach,omitempty"`       // the coach's sums, which only it reads
}

// UnavoidableLoss is the cause of a loss on a guess that had to be made sooner or later.
const UnavoidableLoss = "unavoidable"

// LossCauses lists what [Review.Cause] can say of a loss.
func LossCauses() []string {
	return []string{
		string(review.WrongFlag), string(review.CertainMine), string(review.NeedlessGuess), string(review.ForcedGuess), UnavoidableLoss,
	}
}

// Cause gives the verdict, or [UnavoidableLoss] in its place.
func (r *Review) Cause() string {
	if r.Unavoidable {
		return UnavoidableLoss
	}
	return r.Verdict
}

// complete reports whether the review has all that this version keeps.
func (r *Review) complete() bool { return coach.IsCurrent(r.Coach) }

// ReplayFolder is where the replays are, within the folder of the history.
const ReplayFolder = "replays"

// ReplayLink gives a game's replay as the history names it. Links are relative, so the folder can move.
func ReplayLink(id string) string { return ReplayFolder + "/" + id + replay.Extension }

// Key names the games that can be compared with each other.
type Key struct {
	Level edition.LevelName `json:"level"`
	edition.RuleSet
}

// KeyOf gives the level and rules that a recording names.
func KeyOf(rec *replay.Recording) Key { return Key{Level: rec.LevelName, RuleSet: rec.RuleSet} }

// NewRecord plays a recording and gives its record, as yet with no ID or replay. A game that is
// still running is abandoned, and practice is never ranked.
func NewRecord(rec *replay.Recording, ranked bool) Record {
	result := play.Finish(rec).Result()
	r := Record{
		RuleSet: rec.RuleSet, Level: rec.RuleSet.Row().Canonical(rec.LevelName),
		Width: rec.Level.Size.X, Height: rec.Level.Size.Y, Mines: rec.Level.Mines,
		Outcome: Abandoned, Ranked: ranked && !rec.Practice, Practice: rec.Practice,
		TimeMS: result.Time.Milliseconds(), BV3: result.BV3, Solved: result.Solved,
		Left: result.Clicks.Left, Right: result.Clicks.Right, Chord: result.Clicks.Chord,
		Player: rec.Player, Daily: rec.Daily, Details: detailsOf(rec, result),
	}
	switch result.State {
	case minefield.Won:
		r.Outcome = Won
	case minefield.Lost:
		r.Outcome = Lost
	}
	// A date that RFC 3339 cannot spell must not keep the game out of the history.
	if _, err := rec.Started.MarshalText(); err == nil {
		r.Started = rec.Started
	}
	if r.Daily == "" { // of two attempts at a daily board, the one begun first counts
		r.Started = r.Started.Truncate(time.Second)
	}
	return r
}

// Key gives the level and rule set that the game counts under.
func (r *Record) Key() Key { return Key{Level: r.Level, RuleSet: r.RuleSet} }

// Time gives the game's time.
func (r *Record) Time() time.Duration { return time.Duration(r.TimeMS) * time.Millisecond }

func (r *Record) clicks() input.Clicks {
	return input.Clicks{Left: r.Left, Right: r.Right, Chord: r.Chord}
}

// Speed gives solved 3BV a second, or 0 if the game took no time.
func (r *Record) Speed() float64 { return play.Result{Time: r.Time(), Solved: r.Solved}.Speed() }

// RankedWin reports whether the game's time can be compared with others.
func (r *Record) RankedWin() bool { return r.Outcome == Won && r.Ranked && r.counts() }

// FairWin reports whether a game can be a record: it is a ranked win, or an imported one of which
// nothing is known that would have unranked it.
func (r *Record) FairWin() bool {
	return r.RankedWin() || r.Imported && r.Outcome == Won && !r.Practice && r.allowRecord()
}

// awaitsReview reports whether a review would add to the totals, and can still be made.
func (r *Record) awaitsReview() bool { return r.Review == nil && r.Replay != "" && !r.Practice }
