package stats

import (
	"fmt"
	"image"

	"minesweeper/input"
	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// Details is what a record of version 1 lacks until its replay has been read. The other measures
// are worked out from these.
type Details struct {
	Board     string  `json:"board"` // names the layout; "" while the details are missing
	Known     bool    `json:"known"` // the player could have seen the board before
	Openings  int     `json:"openings"`
	Islands   int     `json:"islands"`
	Effective int     `json:"ce"`
	Flags     int     `json:"flags"`
	NoFlag    bool    `json:"no_flag"`
	Path      float64 `json:"path"`
	ZiNi      int     `json:"zini"`
	HumanZiNi int     `json:"hzini"`
}

// BoardOf gives the name of a layout in [Details].
func BoardOf(layout *minefield.Layout) string {
	return fmt.Sprintf("%016x", replay.Fingerprint(layout))
}

func detailsOf(rec *replay.Recording, result play.Result) Details {
	layout := rec.Layout()
	if layout == nil {
		return Details{}
	}
	// Another program's replay always comes with its board, which its player had not seen.
	foreign := rec.Source != "" || rec.StatedTime != nil
	d := Details{
		Board: BoardOf(layout), Known: rec.Given && !foreign, Openings: result.Openings, Islands: result.Islands,
		Effective: result.Effective, Flags: result.Flags, NoFlag: result.NoFlag, Path: measure.Rounded(result.Path),
	}
	d.ZiNi, d.HumanZiNi = clicks.ZiNi(layout)
	return d
}

// Detailed reports whether the record has its details.
func (r *Record) Detailed() bool { return r.Board != "" }

// Measured gives what the game's measures are worked out from.
func (r *Record) Measured() (g measure.Game) {
	state := minefield.Playing
	switch r.Outcome {
	case Won:
		state = minefield.Won
	case Lost:
		state = minefield.Lost
	}
	g.Result = play.Result{
		State: state, Level: minefield.Level{Size: image.Pt(r.Width, r.Height), Mines: r.Mines}, Time: r.Time(),
		Measures: minefield.Measures{BV3: r.BV3, Openings: r.Openings, Islands: r.Islands},
		Solved:   r.Solved, Clicks: input.Clicks{Left: r.Left, Right: r.Right, Chord: r.Chord},
		Effective: r.Effective, Flags: r.Flags, NoFlag: r.NoFlag, Path: r.Path,
	}
	g.ZiNi, g.HumanZiNi = r.ZiNi, r.HumanZiNi
	if !r.Detailed() {
		g.Lacks = measure.Details
	}
	return g
}
