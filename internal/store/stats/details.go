package stats

import (
	"fmt"

	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/edition"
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

	Helped   bool `json:"helped,omitempty"`   // by a hint, the odds or a sight of the mines
	Unranked bool `json:"unranked,omitempty"` // as its replay says, which is all that an import has to go by
}

func (d *Details) allowRecord() bool { return !d.Known && !d.Helped && !d.Unranked }

// BoardOf gives the name of a layout in [Details].
func BoardOf(layout *minefield.Layout) string {
	return fmt.Sprintf("%016x", replay.Fingerprint(layout))
}

func detailsOf(rec *replay.Recording, result play.Result) Details {
	layout := rec.Layout()
	if layout == nil {
		return Details{}
	}
	d := Details{
		Board: BoardOf(layout), Known: rec.Given || rec.Practice, Openings: result.Openings, Islands: result.Islands,
		Effective: result.Effective, Flags: result.Flags, NoFlag: result.NoFlag, Path: measure.Rounded(result.Path),
		Helped: rec.Helped, Unranked: rec.Unranked,
	}
	d.ZiNi, d.HumanZiNi = clicks.ZiNi(layout)
	return d
}

// setDetails makes good what version 2 left out: practice from another program's replay is known too.
func (r *Record) setDetails(d Details) {
	r.Details, r.Known = d, d.Known || r.Practice
}

// Detailed reports whether the record has its details.
func (r *Record) Detailed() bool { return r.Board != "" }

// measureInto fills in what the game's measures are worked out from. It works in place, as a chart
// does this for every game.
func (r *Record) measureInto(g *measure.Game) *measure.Game {
	g.State, g.Lacks = minefield.Playing, 0
	switch r.Outcome {
	case Won:
		g.State = minefield.Won
	case Lost:
		g.State = minefield.Lost
	}
	if !r.Detailed() {
		g.Lacks = measure.Details
	}
	g.Level, g.Time = r.Size(), r.Time()
	g.BV3, g.Openings, g.Islands, g.ZiNi, g.HumanZiNi = r.BV3, r.Openings, r.Islands, r.ZiNi, r.HumanZiNi
	g.Solved, g.Clicks = r.Solved, r.clicks()
	g.Effective, g.Flags, g.NoFlag, g.Path = r.Effective, r.Flags, r.NoFlag, r.Path
	return g
}

// Correct adds to an imported game what another file of it tells, and reports whether that is news.
// It takes nothing away, since a file that has been converted may have lost what the first one said.
func (r *Record) Correct(other *Record) bool {
	rules, details := r.RuleSet, r.Details
	if !r.Imported {
		return false
	}
	if r.RuleSet == edition.DefaultRuleSet() {
		r.RuleSet = other.RuleSet
	}
	r.Known, r.Helped, r.Unranked = r.Known || other.Known, r.Helped || other.Helped, r.Unranked || other.Unranked
	return r.RuleSet != rules || r.Details != details
}
