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
type Listing struct{ *Record }

// MarshalJSON leaves out the details as they are stored, and the coach's sums.
func (l Listing) MarshalJSON() ([]byte, error) {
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

var figureKeys = sync.OnceValue(func() []string { return measure.Heading("imported,known,helped") })

// addFigures adds what JSON and CSV list beside the stored facts.
func (r *Record) addFigures(to map[string]any) map[string]any {
	to["imported"], to["known"], to["helped"] = r.Imported, nil, r.Helped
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
	"ce,flags,no_flag,path,ioe,correctness,throughput,rqp,qg,stnb,estimated_ms,helped"

// WriteCSV writes the games for a spreadsheet.
func (g Games) WriteCSV(w io.Writer) error {
	return table.WriteCSV(w, measure.Heading(CSVHeading), g, (*Record).cells)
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
