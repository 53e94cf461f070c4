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
	rest   []byte
	failed bool
	names  map[string]string // one copy of each text that many records share

	games   []Record
	reviews []gameReview
	last    Record
	verdict string // the last
}

func (q *quickReader) read(line []byte) (Entry, bool) {
	// With no escapes a text ends at the next quote. Zeros are what a power cut leaves.
	q.rest, q.failed = line, bytes.IndexByte(line, '\\') >= 0 || bytes.IndexByte(line, 0) >= 0 || !utf8.Valid(line)
	e := Entry{Version: q.whole(`{"v":`)}
	switch {
	case e.Version < 1 || e.Version > version:
		return e, false
	case q.skip(`,"game":{`):
		q.games = append(q.games, Record{})
		e.Game = &q.games[len(q.games)-1]
		q.readGame(e.Game)
	case q.skip(`,"review":{`):
		q.reviews = append(q.reviews, gameReview{string(q.text(`"id":`)), Review{
			Verdict: q.name(`,"verdict":`, q.verdict), Guesses: q.whole(`,"guesses":`),
			Survived: q.whole(`,"survived":`), Predicted: q.fraction(`,"predicted":`),
		}})
		e.Review = &q.reviews[len(q.reviews)-1]
		q.verdict, e.Review.Unavoidable = e.Review.Verdict, q.skip(`,"unavoidable":true`)
		if q.skip(`,"coach":`) {
			e.Review.Coach = string(q.text(""))
		}
	case q.skip(`,"details":{`):
		e.Details = &gameDetails{string(q.text(`"id":`)), q.readDetails(`,"board":`)}
	default:
		return e, false
	}
	return e, !q.failed && string(q.rest) == "}}"
}

func (q *quickReader) readGame(r *Record) {
	last := &q.last
	r.ID = string(q.text(`"id":`))
	q.require(r.Started.UnmarshalText(q.text(`,"started":`)) == nil)
	r.Edition, r.FirstClick = q.name(`,"edition":`, last.Edition), minefield.FirstClick(q.name(`,"first_click":`, string(last.FirstClick)))
	r.NoGuess, r.Forgiving = q.truth(`,"no_guess":`), q.truth(`,"forgiving":`)
	r.NoFlags = q.skip(`,"no_flags":true`)
	if q.skip(`,"grade":`) {
		r.Grade = edition.Grade(q.name("", string(last.Grade)))
	}
	if q.skip(`,"bv3_range":{`) {
		r.Range = edition.BV3Range{Min: q.whole(`"min":`), Max: q.whole(`,"max":`)}
		q.require(q.skip("}"))
	}
	r.Level = edition.LevelName(q.name(`,"level":`, string(last.Level)))
	r.Width, r.Height, r.Mines = q.whole(`,"width":`), q.whole(`,"height":`), q.whole(`,"mines":`)
	r.Outcome = Outcome(q.name(`,"outcome":`, string(last.Outcome)))
	r.Ranked, r.Practice = q.truth(`,"ranked":`), q.truth(`,"practice":`)
	r.TimeMS, r.BV3, r.Solved = int64(q.whole(`,"time_ms":`)), q.whole(`,"bv3":`), q.whole(`,"bv3_solved":`)
	r.Left, r.Right, r.Chord = q.whole(`,"left":`), q.whole(`,"right":`), q.whole(`,"chord":`)
	r.Player, r.Replay = q.name(`,"player":`, last.Player), string(q.text(`,"replay":`))
	r.Imported = q.skip(`,"imported":true`)
	if q.skip(`,"daily":`) {
		r.Daily = string(q.text(""))
	}
	if q.skip(`,"details":{`) {
		r.Details = q.readDetails(`"board":`)
		q.require(q.skip("}"))
	}
	last.RuleSet, last.Level, last.Outcome, last.Player = r.RuleSet, r.Level, r.Outcome, r.Player
}

func (q *quickReader) readDetails(firstKey string) Details {
	return Details{
		Board: string(q.text(firstKey)), Known: q.truth(`,"known":`),
		Openings: q.whole(`,"openings":`), Islands: q.whole(`,"islands":`),
		Effective: q.whole(`,"ce":`), Flags: q.whole(`,"flags":`), NoFlag: q.truth(`,"no_flag":`), Path: q.fraction(`,"path":`),
		ZiNi: q.whole(`,"zini":`), HumanZiNi: q.whole(`,"hzini":`),
	}
}

func (q *quickReader) require(ok bool) { q.failed = q.failed || !ok }

func (q *quickReader) skip(text string) bool {
	found := len(q.rest) >= len(text) && string(q.rest[:len(text)]) == text
	if found {
		q.rest = q.rest[len(text):]
	}
	return found
}

// text reads a key and a string.
func (q *quickReader) text(key string) []byte {
	q.require(q.skip(key) && q.skip(`"`))
	end := bytes.IndexByte(q.rest, '"')
	if q.require(end >= 0); q.failed {
		return nil
	}
	text := q.rest[:end]
	q.rest = q.rest[end+1:]
	return text
}

// name is text that many records share, and that is likely to be as in the last one.
func (q *quickReader) name(key, likely string) string {
	text := q.text(key)
	if string(text) == likely {
		return likely
	}
	name, known := q.names[string(text)]
	if !known && !q.failed {
		if name = string(text); q.names == nil {
			q.names = map[string]string{}
		}
		q.names[name] = name
	}
	return name
}

func (q *quickReader) truth(key string) bool {
	q.require(q.skip(key))
	truth := q.skip("true")
	q.require(truth || q.skip("false"))
	return truth
}

// digits reads one digit or more.
func (q *quickReader) digits() []byte {
	n := 0
	for n < len(q.rest) && q.rest[n] >= '0' && q.rest[n] <= '9' {
		n++
	}
	q.require(n > 0)
	digits := q.rest[:n]
	q.rest = q.rest[n:]
	return digits
}

func (q *quickReader) whole(key string) int {
	q.require(q.skip(key))
	digits := q.digits()
	const mostDigits = 9 // that fit any int
	q.require(len(digits) == 1 || len(digits) > 1 && len(digits) <= mostDigits && digits[0] != '0')
	n := 0
	for _, digit := range digits {
		n = 10*n + int(digit-'0')
	}
	return n
}

func (q *quickReader) fraction(key string) float64 {
	q.require(q.skip(key))
	number := q.rest
	if q.whole(""); q.skip(".") {
		q.digits()
	}
	value, err := strconv.ParseFloat(string(number[:len(number)-len(q.rest)]), 64)
	q.require(err == nil)
	return value
}
