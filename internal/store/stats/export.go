package stats

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
)

// Listing is a record under the keys that scripts rely on. What needs the details is nil without them.
type Listing struct {
	*Record
	play.Figures
	Hidden   *struct{} `json:"details,omitempty"` // takes the place of the record's
	Review   *Review   `json:"review,omitempty"`
	Imported bool      `json:"imported"`

	Known       *bool    `json:"known"`
	Openings    *int     `json:"openings"`
	Islands     *int     `json:"islands"`
	ZiNi        *int     `json:"zini"`
	HumanZiNi   *int     `json:"hzini"`
	Effective   *int     `json:"ce"`
	Flags       *int     `json:"flags"`
	NoFlag      *bool    `json:"no_flag"`
	Path        *float64 `json:"path"`
	Correctness *float64 `json:"correctness"`
	Throughput  *float64 `json:"throughput"`
}

// Listing gives the record with all its measures.
func (r *Record) Listing() *Listing {
	l := &Listing{Record: r, Figures: r.Result().Figures(), Imported: r.Imported}
	if r.Review != nil {
		l.Review = new(*r.Review)
		l.Review.Coach = ""
	}
	if r.Detailed() {
		l.Known, l.Openings, l.Islands, l.ZiNi, l.HumanZiNi = &r.Known, &r.Openings, &r.Islands, &r.ZiNi, &r.HumanZiNi
		l.Effective, l.Flags, l.NoFlag, l.Path = &r.Effective, &r.Flags, &r.NoFlag, &r.Path
		l.Correctness, l.Throughput = &l.Figures.Correctness, &l.Figures.Throughput
	}
	return l
}

// CSVHeading names the columns. Scripts may count them, so new ones go last.
const CSVHeading = "started,edition,width,height,mines,outcome,ranked,time_ms,bv3,bv3_solved,left,right,chord,replay," +
	"id,level,first_click,no_guess,forgiving,practice,player,verdict,guesses,survived,predicted," +
	"imported,known,daily,no_flags,grade,bv3_min,bv3_max,openings,islands,zini,hzini," +
	"ce,flags,no_flag,path,ioe,correctness,throughput,rqp,qg,stnb,estimated_ms"

// cells gives the values in the order of [CSVHeading]. Each string may have come from anywhere.
func (l *Listing) cells() []any {
	review, bv3 := make([]any, 4), make([]any, 2)
	if r := l.Review; r != nil {
		review = []any{r.Verdict, r.Guesses, r.Survived, r.Predicted}
	}
	if l.Range.Max > 0 {
		bv3 = []any{l.Range.Min, l.Range.Max}
	}
	return []any{
		l.Started, l.Edition, l.Width, l.Height, l.Mines, l.Outcome, l.Ranked, l.TimeMS,
		l.BV3, l.Solved, l.Left, l.Right, l.Chord, l.Replay,
		l.ID, string(l.Level), string(l.FirstClick), l.NoGuess, l.Forgiving, l.Practice, l.Player,
		review[0], review[1], review[2], review[3],
		l.Imported, cell(l.Known), l.Daily, l.NoFlags, string(l.Grade), bv3[0], bv3[1],
		cell(l.Openings), cell(l.Islands), cell(l.ZiNi), cell(l.HumanZiNi),
		cell(l.Effective), cell(l.Flags), cell(l.NoFlag), cell(l.Path), l.IOE, cell(l.Correctness), cell(l.Throughput),
		cell(l.RQP), cell(l.QG), cell(l.STNB), cell(l.EstimatedMS),
	}
}

func cell[T any](value *T) any {
	if value == nil {
		return nil
	}
	return *value
}

// WriteCSV writes the games for a spreadsheet, in which no text can become a formula.
func (g Games) WriteCSV(w io.Writer) error {
	out, asText := csv.NewWriter(w), locale.SpreadsheetText()
	row := strings.Split(CSVHeading, ",")
	_ = out.Write(row) // the writer keeps its error for the end
	for _, r := range g {
		for i, value := range r.Listing().cells() {
			switch value := value.(type) {
			case nil:
				row[i] = ""
			case string:
				row[i] = asText(value)
			case float64:
				row[i] = strconv.FormatFloat(value, 'f', -1, 64)
			case time.Time:
				row[i] = value.Format(time.RFC3339)
			default:
				row[i] = fmt.Sprint(value)
			}
		}
		_ = out.Write(row)
	}
	out.Flush()
	return out.Error()
}
