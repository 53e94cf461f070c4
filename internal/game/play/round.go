// Package play runs recordings through the mouse machine and the rules. Live play appends to a
// recording and a replay reads one, but both take the same path.
package play

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// manyCells is the size from which laying a board is slow enough to be felt in a replay.
const manyCells = 100 * 100

// Round is a game at some point of its recording.
type Round struct {
	Recording *replay.Recording
	Edition   edition.Edition
	Game      *minefield.Game
	Mouse     input.Mouse

	fed, dealt int               // how many of the recording's events and deals have been applied
	laid       *minefield.Layout // by the last of those deals
	began      time.Duration
	first      image.Point
	effort     effort
}

// NewRound returns the game as it stood before the recording's first event.
func NewRound(rec *replay.Recording) *Round {
	row := rec.RuleSet.Row()
	r := &Round{Recording: rec, Edition: row, Game: minefield.NewGame(rec.Level, row.Rules)}
	r.deal()
	return r
}

// Finish returns the game as it stood when it ended, or when the recording did.
func Finish(rec *replay.Recording) *Round {
	r := NewRound(rec)
	for !r.Done() {
		r.Step()
	}
	return r
}

// deal lays the layout that is due. One that contradicts the open cells is passed over.
func (r *Round) deal() {
	deals, from := r.Recording.Deals, r.dealt
	for r.dealt < len(deals) && deals[r.dealt].Before <= r.fed {
		r.dealt++
	}
	switch {
	case r.dealt == from:
		return
	case r.dealt == len(deals), r.laysAhead():
		r.dealt, r.laid = len(deals), r.Recording.Layout()
	default:
		r.laid = replay.Redeal(r.laid, deals[from:r.dealt])
	}
	r.Game.Lay(r.laid)
}

// laysAhead reports whether the last layout may stand in for those before it. Each layout costs a
// pass over the board, and the last shows every number that the others did. Only a rule that
// judges flags in mid-game could tell them apart.
func (r *Round) laysAhead() bool {
	size, rules := r.Recording.Level.Size, r.Edition.Rules
	return size.X*size.Y > manyCells && !rules.ExactFlagsWin && !rules.FlagChecksNumber
}

// Fed counts the events applied so far.
func (r *Round) Fed() int { return r.fed }

// Done reports whether the game is over or the recording has no more events.
func (r *Round) Done() bool { return r.Game.State().Over() || r.fed == len(r.Recording.Events) }

// Next gives the event that Step would apply. The round must not be Done.
func (r *Round) Next() input.Event { return r.Recording.Events[r.fed] }

// Peek gives the move that an event would make now, and changes nothing.
func (r *Round) Peek(e input.Event) (minefield.Move, bool) {
	mouse := r.Mouse
	return mouse.Feed(e, r.Recording.CellAt(e.Pos), r.Game)
}

// Step applies the next event, and gives the move that it made. The round must not be Done.
func (r *Round) Step() (minefield.Move, bool) {
	e := r.Next()
	move, moved := r.Mouse.Feed(e, r.Recording.CellAt(e.Pos), r.Game)
	r.effort.follow(r.Recording, r.Game.State(), e.Pos)
	if moved {
		if r.Game.State() == minefield.Ready {
			r.began, r.first = e.At, move.Cell
		}
		r.effort.apply(r.Game, move, e.At)
	}
	r.fed++
	r.deal()
	return move, moved
}

// Handle records an event of live play and applies it.
func (r *Round) Handle(e input.Event) {
	if r.Game.State().Over() {
		return
	}
	r.Recording.Events = append(r.Recording.Events, e)
	r.Recording.Length = max(r.Recording.Length, e.At)
	r.Step()
}

// Lay records a layout of live play and puts it in force.
func (r *Round) Lay(layout *minefield.Layout) {
	r.Recording.Lay(layout)
	r.deal()
}

// Start gives the board's start cell: the one that came with it, or else the first one opened.
// It is nil if there is neither, or if that click hit a mine.
func (r *Round) Start() *image.Point {
	if r.Recording.Start != nil || r.Game.State() == minefield.Ready || r.Game.Layout().Mine(r.first) {
		return r.Recording.Start
	}
	first := r.first
	return &first
}

// GameTime turns a time of the recording into the time since the first cell opened.
func (r *Round) GameTime(at time.Duration) time.Duration {
	if r.Game.State() == minefield.Ready {
		return 0
	}
	return max(at-r.began, 0)
}
