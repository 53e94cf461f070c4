package stats

import (
	"cmp"
	"encoding/json"
	"io"
	"slices"
	"sync"
	"time"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale/table"
)

// Listing is a record whose JSON has the keys that scripts rely on, its measures among them.
type Listing struct {
	*Record
	Columns []string // the only keys to have, unless nil
}

// MarshalJSON leaves out the details as they are stored, and the coach's sums.
func (l Listing) MarshalJSON() ([]byte, error) {
	if l.Columns != nil {
		return table.JSON(l.Columns, l.Row(l.Columns))
	}
	facts := *l.Record
	facts.Details, facts.Imported = Details{}, false // which omits them
	facts.Started = facts.Started.Truncate(time.Second)
	if l.Review != nil {
		facts.Review = new(*l.Review)
		facts.Review.Coach = ""
	}
	first, firstErr := json.Marshal(facts)
	rest, restErr := table.JSON(figureKeys(), l.addFigures(make(map[string]any, len(figureKeys()))))
	if err := cmp.Or(firstErr, restErr); err != nil {
		return nil, err
	}
	return slices.Concat(first[:len(first)-1], []byte(","), rest[1:]), nil // two objects as one
}

var figureKeys = sync.OnceValue(func() []string { return measure.Heading("imported,known,helped,restart") })

// addFigures adds what JSON and CSV list beside the stored facts.
func (r *Record) addFigures(to map[string]any) map[string]any {
	to["imported"], to["known"], to["helped"], to["restart"] = r.Imported, nil, r.Helped, r.Restart()
	if r.Detailed() {
		to["known"] = r.Known
	}
	measure.AddValues(to, *r.measureInto(new(measure.Game)))
	return to
}

// CSVHeading names the columns that have been released.
const CSVHeading = "started,edition,width,height,mines,outcome,ranked,time_ms,bv3,bv3_solved,left,right,chord,replay," +
	"id,level,first_click,no_guess,forgiving,practice,player,verdict,guesses,survived,predicted," +
	"imported,known,daily,no_flags,grade,bv3_min,bv3_max,openings,islands,zini,hzini," +
	"ce,flags,no_flag,path,ioe,correctness,throughput,rqp,qg,stnb,estimated_ms,helped,restart"

// WriteCSV writes the games for a spreadsheet, in the usual columns unless some are given.
func (g Games) WriteCSV(w io.Writer, columns ...string) error {
	if columns != nil {
		return table.WriteCSV(w, columns, g, func(r *Record) map[string]any { return r.Row(columns) })
	}
	return table.WriteCSV(w, measure.Heading(CSVHeading), g, (*Record).cells)
}

// Columns lists the keys that [Record.Row] has.
func Columns() []string {
	keys := measure.Heading(CSVHeading)
	return append(keys, slices.DeleteFunc(NumberKeys(), func(key string) bool { return slices.Contains(keys, key) })...)
}

// Row gives a game's cells under some of the [Columns].
func (r *Record) Row(keys []string) map[string]any {
	all, row := r.cells(), make(map[string]any, len(keys))
	for _, key := range keys {
		value, has := all[key]
		if n := NumberWithKey(key); !has && n != nil {
			switch number, has := n.ForScripts()(r); {
			case has && n.Unit == measure.Count:
				value = int(number)
			case has:
				value = measure.Rounded(number)
			}
		}
		row[key] = value
	}
	return row
}

// cells gives each text as a plain string, as any may have come from anywhere.
func (r *Record) cells() map[string]any {
	row := map[string]any{
		"started": r.Started.Format(time.RFC3339), "edition": r.Edition, "width": r.Width, "height": r.Height,
		"mines": r.Mines, "outcome": r.Outcome, "ranked": r.Ranked, "time_ms": r.TimeMS, "bv3": r.BV3,
		"bv3_solved": r.Solved, "left": r.Left, "right": r.Right, "chord": r.Chord, "replay": r.Replay, "id": r.ID,
		"level": string(r.Level), "first_click": string(r.FirstClick), "no_guess": r.NoGuess, "forgiving": r.Forgiving,
		"practice": r.Practice, "player": r.Player, "daily": r.Daily, "no_flags": r.NoFlags, "grade": string(r.Grade),
	}
	if v := r.Review; v != nil {
		row["verdict"], row["guesses"], row["survived"], row["predicted"] = v.Verdict, v.Guesses, v.Survived, v.Predicted
	}
	if r.Range.Max > 0 {
		row["bv3_min"], row["bv3_max"] = r.Range.Min, r.Range.Max
	}
	return r.addFigures(row)
}
