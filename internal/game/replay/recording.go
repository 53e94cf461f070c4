// Package replay holds the recording of a game, and our own file format for it.
package replay

import (
	"cmp"
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

// CellSize is the side of a cell in the positions of our own recordings.
const CellSize = 16

// Header is all that is known of a game beside its moves.
type Header struct {
	Level     minefield.Level
	LevelName edition.LevelName
	RuleSet   edition.RuleSet
	Player    string
	Started   time.Time // zero if unknown
	Source    string    // the other program that recorded the game, or ""
	Mode      int       // the community's number for the kind of game, as its file gave it

	// CellSize is the side of a cell in event positions, which count from the board's top left
	// corner. Scale, skin and scrolling therefore leave no trace.
	CellSize int

	Given    bool         // the board came from a file, the clipboard or an earlier game
	Start    *image.Point // a given board's start cell, where known
	Practice bool         // the game goes on from a reviewed position, and counts in no total

	Helped   bool // by a hint, the odds, flags placed for the player or a sight of the mines
	Unranked bool // for any reason, by the window that played it

	Daily string // the date whose daily board this is, as YYYY-MM-DD; or ""
	Ghost string // the rival of a race, in bytes that only the race reads; or ""
}

// Recording is a whole game. Its lists only ever grow, so a copy of the struct is a snapshot
// that another goroutine may read while play goes on.
//
// Times never fall, are whole milliseconds, and leave pauses out. In our own recordings the
// first cell opens at time 0.
type Recording struct {
	Header
	Events []input.Event
	Deals  []Deal // the first lays the mines; later ones are forgiven guesses
	Pauses []Pause

	// Redealt is the layout after the last deal, where that is only a change.
	Redealt *minefield.Layout

	// Length is how far the clock has run, which may be past the last event.
	Length time.Duration
	// StatedTime is the game's time according to the program that recorded it, or nil.
	StatedTime *time.Duration
}

// Deal puts a layout in force just before the event with index Before. It has either the whole
// layout, as the first must, or its change from the deal before, which takes far less memory.
type Deal struct {
	Before int
	Layout *minefield.Layout
	Change Change
}

// Pause is a time at which the clock stood still, and for how long. Length is 0 if unknown, as
// when the game was resumed in a later run.
type Pause struct{ At, Length time.Duration }

// OfBoard returns a recording with no events yet, on a board that is played as it lies.
func OfBoard(layout *minefield.Layout, start *image.Point, rules edition.RuleSet) *Recording {
	level := layout.Level()
	return &Recording{
		Header: Header{
			Level: level, LevelName: rules.Row().NameOf(level), RuleSet: rules,
			CellSize: CellSize, Given: true, Start: start,
		},
		Deals: []Deal{{Layout: layout}},
	}
}

// Layout gives the mines as they lay at the end, or nil if they were never dealt.
func (r *Recording) Layout() *minefield.Layout {
	if len(r.Deals) == 0 {
		return nil
	}
	return cmp.Or(r.Deals[len(r.Deals)-1].Layout, r.Redealt)
}

// Lay adds a deal after the events so far.
func (r *Recording) Lay(layout *minefield.Layout) {
	deal := Deal{Before: len(r.Events), Layout: layout}
	if old := r.Layout(); old != nil {
		deal.Layout, deal.Change, r.Redealt = nil, Between(old, layout), layout
	}
	r.Deals = append(r.Deals, deal)
}

// CutDeals gives the recording only the deals that are due by its last event, and always the first.
func (r *Recording) CutDeals(deals []Deal) {
	r.Deals, r.Redealt = nil, nil
	for i, deal := range deals {
		if i == 0 || deal.Before <= len(r.Events) {
			deal.Before = min(deal.Before, len(r.Events))
			r.Deals = append(r.Deals, deal)
		}
	}
	if len(r.Deals) > 1 {
		r.Redealt = Redeal(nil, r.Deals)
	}
}

// CellAt gives the cell under a position. It is off the board if the position is.
func (h Header) CellAt(pos image.Point) image.Point {
	if pos.X < 0 || pos.Y < 0 {
		return image.Pt(-1, -1)
	}
	return pos.Div(h.CellSize)
}

// Centre gives the position in the middle of a cell.
func (h Header) Centre(cell image.Point) image.Point {
	return cell.Mul(h.CellSize).Add(image.Pt(h.CellSize/2, h.CellSize/2))
}

// AsItLies gives the recording for playing a known board, which rules out forgiveness and every
// promise about the deal.
func AsItLies(layout *minefield.Layout, start *image.Point, rules edition.RuleSet) *Recording {
	rules.NoGuess, rules.Forgiving, rules.Grade, rules.Range = false, false, "", edition.BV3Range{}
	return OfBoard(layout, start, rules)
}
