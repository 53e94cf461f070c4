package stats

import (
	"bytes"
	"strconv"
	"unicode/utf8"

	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

// quickReader reads the lines about games that are spelled exactly as this program writes them,
// several times as fast as encoding/json, to which it leaves every other line.
type quickReader struct {
	line   []byte
	at     int
	failed bool
	names  map[string]string // one copy of each text that many records share

	games   []Record
	reviews []gameReview
	last    Record
	verdict string // the last
}

func (q *quickReader) read(line []byte) (Entry, bool) {
	// With no escapes a text ends at the next quote. Zeros are what a power cut leaves.
	q.line, q.at = line, 0
	q.failed = bytes.IndexByte(line, '\\') >= 0 || bytes.IndexByte(line, 0) >= 0 || !utf8.Valid(line)
	e := Entry{Version: q.whole(q.skip(`{"v":`))}
	switch {
	case e.Version < 1 || e.Version > version:
		return e, false
	case q.skip(`,"game":{`):
		q.games = append(q.games, Record{})
		e.Game = &q.games[len(q.games)-1]
		q.readGame(e.Game)
	case q.skip(`,"review":{`):
		q.reviews = append(q.reviews, gameReview{q.id(), Review{
			Verdict: q.name(q.skip(`,"verdict":`), q.verdict), Guesses: q.whole(q.skip(`,"guesses":`)),
			Survived: q.whole(q.skip(`,"survived":`)), Predicted: q.fraction(q.skip(`,"predicted":`)),
		}})
		e.Review = &q.reviews[len(q.reviews)-1]
		q.verdict, e.Review.Unavoidable = e.Review.Verdict, q.skip(`,"unavoidable":true`)
		if q.skip(`,"coach":`) {
			e.Review.Coach = string(q.text(true))
		}
	case q.skip(`,"details":{`):
		e.Details = &gameDetails{q.id(), q.readDetails(q.skip(`,"board":`))}
	default:
		return e, false
	}
	return e, !q.failed && string(line[q.at:]) == "}}"
}

func (q *quickReader) readGame(r *Record) {
	last := &q.last
	r.ID = string(q.text(q.skip(`"id":`)))
	q.require(r.Started.UnmarshalText(q.text(q.skip(`,"started":`))) == nil)
	r.Edition, r.FirstClick = q.name(q.skip(`,"edition":`), last.Edition), minefield.FirstClick(q.name(q.skip(`,"first_click":`), string(last.FirstClick)))
	r.NoGuess, r.Forgiving = q.truth(q.skip(`,"no_guess":`)), q.truth(q.skip(`,"forgiving":`))
	r.NoFlags = q.skip(`,"no_flags":true`)
	if q.skip(`,"grade":`) {
		r.Grade = edition.Grade(q.name(true, string(last.Grade)))
	}
	if q.skip(`,"bv3_range":{`) {
		r.Range = edition.BV3Range{Min: q.whole(q.skip(`"min":`)), Max: q.whole(q.skip(`,"max":`))}
		q.require(q.skip("}"))
	}
	r.Level = edition.LevelName(q.name(q.skip(`,"level":`), string(last.Level)))
	r.Width, r.Height, r.Mines = q.whole(q.skip(`,"width":`)), q.whole(q.skip(`,"height":`)), q.whole(q.skip(`,"mines":`))
	r.Outcome = Outcome(q.name(q.skip(`,"outcome":`), string(last.Outcome)))
	r.Ranked, r.Practice = q.truth(q.skip(`,"ranked":`)), q.truth(q.skip(`,"practice":`))
	r.TimeMS, r.BV3, r.Solved = int64(q.whole(q.skip(`,"time_ms":`))), q.whole(q.skip(`,"bv3":`)), q.whole(q.skip(`,"bv3_solved":`))
	r.Left, r.Right, r.Chord = q.whole(q.skip(`,"left":`)), q.whole(q.skip(`,"right":`)), q.whole(q.skip(`,"chord":`))
	r.Player, r.Replay = q.name(q.skip(`,"player":`), last.Player), string(q.text(q.skip(`,"replay":`)))
	r.Imported = q.skip(`,"imported":true`)
	if q.skip(`,"daily":`) {
		r.Daily = string(q.text(true))
	}
	if q.skip(`,"details":{`) {
		r.Details = q.readDetails(q.skip(`"board":`))
		q.require(q.skip("}"))
	}
	last.ID, last.RuleSet, last.Level, last.Outcome, last.Player = r.ID, r.RuleSet, r.Level, r.Outcome, r.Player
}

func (q *quickReader) readDetails(keyed bool) Details {
	return Details{
		Board: string(q.text(keyed)), Known: q.truth(q.skip(`,"known":`)),
		Openings: q.whole(q.skip(`,"openings":`)), Islands: q.whole(q.skip(`,"islands":`)),
		Effective: q.whole(q.skip(`,"ce":`)), Flags: q.whole(q.skip(`,"flags":`)), NoFlag: q.truth(q.skip(`,"no_flag":`)), Path: q.fraction(q.skip(`,"path":`)),
		ZiNi: q.whole(q.skip(`,"zini":`)), HumanZiNi: q.whole(q.skip(`,"hzini":`)),
		Helped: q.skip(`,"helped":true`), Unranked: q.skip(`,"unranked":true`),
	}
}

func (q *quickReader) require(ok bool) { q.failed = q.failed || !ok }

// skip is small enough to be inlined, where a constant text is compared a word at a time. That is why
// the readers of values are told whether their key was found, and do not look for it themselves.
func (q *quickReader) skip(text string) bool {
	end := q.at + len(text)
	found := end <= len(q.line) && string(q.line[q.at:end]) == text
	if found {
		q.at = end
	}
	return found
}

func (q *quickReader) text(keyed bool) []byte {
	q.require(keyed && q.skip(`"`))
	rest := q.line[q.at:]
	end := bytes.IndexByte(rest, '"')
	q.require(end >= 0)
	if q.failed {
		return nil
	}
	q.at += end + 1
	return rest[:end]
}

// name is text that many records share, and that is likely to be as in the last one.
func (q *quickReader) name(keyed bool, likely string) string {
	text := q.text(keyed)
	if string(text) == likely {
		return likely
	}
	name, known := q.names[string(text)]
	if !known && !q.failed {
		name = string(text)
		if q.names == nil {
			q.names = map[string]string{}
		}
		q.names[name] = name
	}
	return name
}

// id reads the game that a line speaks of, which is most often the last one.
func (q *quickReader) id() string {
	text := q.text(q.skip(`"id":`))
	if string(text) == q.last.ID {
		return q.last.ID
	}
	return string(text)
}

func (q *quickReader) truth(keyed bool) bool {
	truth := q.skip("true")
	q.require(keyed && (truth || q.skip("false")))
	return truth
}

// digits reads a number, which may overflow, and counts its digits.
func (q *quickReader) digits() (number, count int) {
	for _, c := range q.line[q.at:] {
		c -= '0'
		if c > 9 {
			break
		}
		number, count = 10*number+int(c), count+1
	}
	q.at += count
	return number, count
}

func (q *quickReader) whole(keyed bool) int {
	const mostDigits = 9 // that fit any int
	number, count := q.digits()
	q.require(keyed && (count == 1 || count > 1 && count <= mostDigits && q.line[q.at-count] != '0'))
	return number
}

func (q *quickReader) fraction(keyed bool) float64 {
	start := q.at
	q.whole(keyed)
	if q.skip(".") {
		_, count := q.digits()
		q.require(count > 0)
	}
	value, err := strconv.ParseFloat(string(q.line[start:q.at]), 64)
	q.require(err == nil)
	return value
}
