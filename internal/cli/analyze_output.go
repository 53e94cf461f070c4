package cli

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"sync"
	"time"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale/table"
	"minesweeper/minefield"
)

const analysisHeading = "file,width,height,mines,bv3,openings,islands,zini,hzini,player,won,time_ms,bv3_solved,left,right,chord," +
	"started,ce,flags,no_flag,path,ioe,correctness,throughput,rqp,qg,stnb,estimated_ms"

var analysisKeys = sync.OnceValue(func() []string { return measure.Heading(analysisHeading) })

func (a analysis) MarshalJSON() ([]byte, error) { return table.JSON(analysisKeys(), a.values()) }

// values gives the keys of JSON, which are the columns of CSV.
func (a analysis) values() map[string]any {
	v := map[string]any{"file": a.file, "width": a.Level.Size.X, "height": a.Level.Size.Y, "mines": a.Level.Mines, "bv3": nil}
	if a.Lacks&measure.Mines == 0 {
		v["bv3"] = a.BV3
	}
	if a.Lacks&measure.Moves == 0 {
		maps.Copy(v, map[string]any{
			"player": a.player, "won": a.State == minefield.Won, "time_ms": a.Time.Milliseconds(), "bv3_solved": a.Solved,
			"left": a.Clicks.Left, "right": a.Clicks.Right, "chord": a.Clicks.Chord, "started": nil,
		})
		if !a.started.IsZero() {
			v["started"] = a.started.Format(time.RFC3339)
		}
	}
	measure.AddValues(v, a.Game)
	return v
}

func analysisTable(all []analysis) string {
	header := []string{"File", "Board", "3BV", "Openings", "Islands", "ZiNi"}
	gameHeader := []string{"Result", "Time", "Solved", "3BV/s", "Efficiency", "Left", "Right", "Chord", "Player"}
	rows := [][]string{header}
	for _, a := range all {
		row, values := []string{a.file, a.Level.String()}, a.values()
		for _, key := range []string{"bv3", "openings", "islands", "zini"} {
			row = append(row, fmt.Sprint(cmp.Or[any](values[key], "-")))
		}
		if a.Lacks&measure.Moves == 0 {
			row = append(row, a.cells()...)
			rows[0] = append(header, gameHeader...)
		}
		rows = append(rows, row)
	}
	return table.Align(rows, "File", "Board", "Result", "Player")
}

func (a analysis) cells() []string {
	outcome := "unfinished"
	switch a.State {
	case minefield.Won:
		outcome = "won"
	case minefield.Lost:
		outcome = "lost"
	}
	return []string{
		outcome, fmt.Sprintf("%.3f", a.Time.Seconds()), strconv.Itoa(a.Solved),
		fmt.Sprintf("%.2f", a.Speed()), fmt.Sprintf("%.0f%%", 100*a.Efficiency()),
		strconv.Itoa(a.Clicks.Left), strconv.Itoa(a.Clicks.Right), strconv.Itoa(a.Clicks.Chord), a.player,
	}
}
