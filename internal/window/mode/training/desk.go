package training

import (
	"image"
	"math/rand/v2"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/hands"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// desk is the board of a lesson or a drill: one position at a time, with its input and its feedback.
type desk struct {
	env    *mode.Env
	camera board.Camera
	hands  hands.Hands
	advice advice.Advisor

	room    image.Point // in cells, which the window is sized for
	attempt *drill.Attempt
	takes   bool                                // the board takes moves
	moved   func(minefield.Move, drill.Verdict) // is told of each one that is not idle
	feedback
}

func (d *desk) setUp(env *mode.Env, room image.Point, moved func(minefield.Move, drill.Verdict)) {
	d.env, d.room, d.moved, d.advice = env, room, moved, advice.Advisor{Run: env.Run}
	d.hands = hands.Hands{Env: env, Camera: &d.camera, Round: func() *play.Round { return d.attempt.Round }, Feed: d.feed}
	d.hands.Cursor.Cell = room.Div(2)
	d.clear()
}

// Attempt gives the position on show.
func (d *desk) Attempt() *drill.Attempt { return d.attempt }

// ownRand gives a worker a source of its own, as a cancelled one may still be drawing from it.
func (d *desk) ownRand() *rand.Rand {
	return rand.New(rand.NewPCG(d.env.Rand.Uint64(), d.env.Rand.Uint64()))
}

// set puts a position on the board.
func (d *desk) set(p drill.Position, takes bool) {
	d.attempt, d.takes, d.feedback = p.Try(), takes, feedback{}
	if cursor := &d.hands.Cursor.Cell; p.Skill.IsWhole() {
		*cursor = p.From
	} else if !grid.Holds(p.View.Size, *cursor) {
		*cursor = p.View.Size.Div(2)
	}
	d.hands.LetGo()
	d.advice.Follow(d.attempt.Round)
}

// clear shows a covered board.
func (d *desk) clear() { d.set(drill.Blank(d.room), false) }

// Surroundings implements [mode.Mode]. The player's edition lends its skin and its words, but the rules
// taught are the classic ones.
func (d *desk) Surroundings() mode.Surroundings {
	look := d.env.Settings.RuleSet().Row()
	look.Rules = minefield.Rules{}
	return mode.Surroundings{Edition: look, Camera: &d.camera, Cursor: &d.hands.Cursor, Keys: command.Playing}
}

// Shown implements [mode.Mode].
func (d *desk) Shown() mode.Shown { return mode.Shown{Game: d.attempt.Round.Game} }

// Pointer implements [mode.Mode].
func (d *desk) Pointer(e input.Event) bool {
	takes := d.takes
	if takes {
		d.hands.Pointer(e)
	}
	return takes
}

func (d *desk) feed(e input.Event) {
	if !d.takes {
		return
	}
	e.At = d.env.Now()
	move, verdict := d.attempt.Handle(e)
	if verdict == drill.Idle {
		return
	}
	d.advice.Follow(d.attempt.Round)
	d.explain(move, verdict)
	d.moved(move, verdict)
}

// stop ends the moves on this position, and any press that is under way.
func (d *desk) stop() {
	d.takes = false
	d.hands.LetGo()
	d.attempt.Handle(input.Event{Kind: input.Cancel})
}

// picture gives the board with its feedback. The caller adds its own marks, and then the cursor.
func (d *desk) picture(elapsed time.Duration, marks []board.Mark) board.Picture {
	p := board.Of(d.attempt.Round, elapsed, marks)
	p.Mooncakes, p.Room = d.env.Settings.RuleSet().Row().Mooncakes, d.room
	if d.attempt.Shown {
		p.Cells = minesShown{d.attempt.Round.Game}
	}
	d.advice.Draw(&p, false)
	d.drawFeedback(&p)
	return p
}

func (d *desk) drawCursor(p *board.Picture) {
	if d.takes || d.env.ByEar {
		d.hands.Cursor.Draw(p)
	}
}

// minesShown is a game with its mines in sight.
type minesShown struct{ *minefield.Game }

func (g minesShown) Cell(at image.Point) minefield.Cell {
	if g.Layout().Mine(at) {
		return minefield.Mine
	}
	return g.Game.Cell(at)
}

func block(p image.Point) image.Rectangle { return grid.Block(image.Pt(drill.Side, drill.Side), p) }
