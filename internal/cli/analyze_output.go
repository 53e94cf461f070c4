package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const analysisHeading = "file,width,height,mines,bv3,openings,islands,zini,hzini,player,won,time_ms,bv3_solved,left,right,chord," +
	"started,ce,flags,no_flag,path,ioe,correctness,throughput,rqp,qg,stnb,estimated_ms"

// writeAnalysisCSV writes the values of the JSON, with an empty cell for one that is null or absent.
func writeAnalysisCSV(w io.Writer, all []analysis) error {
	out, keys, asText := csv.NewWriter(w), strings.Split(analysisHeading, ","), locale.SpreadsheetText()
	_ = out.Write(keys) // the writer keeps its error for the end
	for _, a := range all {
		var values map[string]any
		data, err := json.Marshal(a)
		if err == nil {
			err = json.Unmarshal(data, &values)
		}
		if err != nil {
			return err
		}
		row := make([]string, len(keys))
		for i, key := range keys {
			switch value := values[key].(type) {
			case string:
				row[i] = asText(value)
			case float64:
				row[i] = strconv.FormatFloat(value, 'f', -1, 64)
			case bool:
				row[i] = strconv.FormatBool(value)
			}
		}
		_ = out.Write(row)
	}
	out.Flush()
	return out.Error()
}

func analysisTable(all []analysis) string {
	measure := func(n *int) string {
		if n == nil {
			return "-"
		}
		return strconv.Itoa(*n)
	}
	header := []string{"File", "Board", "3BV", "Openings", "Islands", "ZiNi"}
	gameHeader := []string{"Result", "Time", "Solved", "3BV/s", "Efficiency", "Left", "Right", "Chord", "Player"}
	rows := [][]string{header}
	for _, a := range all {
		row := []string{
			a.File, fmt.Sprintf("%dx%d/%d", a.Width, a.Height, a.Mines),
			measure(a.BV3), measure(a.Openings), measure(a.Islands), measure(a.ZiNi),
		}
		if a.gameAnalysis != nil {
			row = append(row, a.cells()...)
			rows[0] = append(header, gameHeader...)
		}
		rows = append(rows, row)
	}
	return alignColumns(rows, "File", "Board", "Result", "Player")
}

func (g *gameAnalysis) cells() []string {
	outcome := "unfinished"
	if g.Won {
		outcome = "won"
	} else if g.result.State == minefield.Lost {
		outcome = "lost"
	}
	return []string{
		outcome, fmt.Sprintf("%.3f", g.result.Time.Seconds()), strconv.Itoa(g.Solved),
		fmt.Sprintf("%.2f", g.result.Speed()), fmt.Sprintf("%.0f%%", 100*g.IOE),
		strconv.Itoa(g.Left), strconv.Itoa(g.Right), strconv.Itoa(g.Chord), g.Player,
	}
}
