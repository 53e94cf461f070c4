package editing

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/sharing"
	"minesweeper/minefield"
)

// kept is the position and the board that can be left with no question.
type kept struct {
	view   minefield.View
	layout *minefield.Layout
}

// unsaved reports which parts of the draft hold work that would be lost.
func (m *Mode) unsaved() (position, board bool) {
	isBlank := !slices.ContainsFunc(m.view.Cells, func(c minefield.Cell) bool { return c != minefield.Covered })
	position = !isBlank && !reflect.DeepEqual(m.view, m.kept.view)
	board = m.layout.Level().Mines > 0 && !slices.Equal(m.layout.Rows(), m.kept.layout.Rows())
	return position, board
}

// AskToLeave implements [mode.Asker]. A game that was made of one part holds that part.
func (m *Mode) AskToLeave(game *replay.Recording, leave func()) {
	giveUp := func() {
		m.givenUp = m.draft
		leave()
	}
	position, board := m.unsaved()
	if game != nil && game == m.played {
		position, board = position && !game.Practice, board && game.Practice
	}
	if !position && !board {
		giveUp()
		return
	}
	was := m.makesBoard
	m.makesBoard = board && (was || !position) // it shows the part that is in question
	m.env.Post(dialog.Open{Dialog: &dialog.SaveEdits{
		Save:    func() { m.save(func() { m.AskToLeave(game, leave) }) },
		Discard: giveUp,
		Cancel:  func() { m.makesBoard = was },
	}})
}

// Stay implements [mode.Asker].
func (m *Mode) Stay() { m.givenUp = nil }

// refuses asks for the total that a position needs to be saved, copied or played, if it has none.
func (m *Mode) refuses() bool {
	if !m.makesBoard && !m.stated {
		m.askSize()
		return true
	}
	return false
}

func (m *Mode) board() *replay.Recording {
	return replay.AsItLies(m.layout, m.startCell(), m.env.Settings.RuleSet())
}

// save saves the part on show under a name that it asks for, and then calls then.
func (m *Mode) save(then func()) {
	switch view, rec := m.view, m.board(); {
	case m.makesBoard:
		sharing.Save(m.env, dialog.NewSaveBoard, func(path string) error { return format.Save(path, rec) }, func() {
			m.kept.layout = rec.Layout()
			then()
		})
	case !m.refuses():
		sharing.Save(m.env, dialog.NewSavePosition, func(path string) error { return format.SavePosition(path, view) }, func() {
			m.kept.view = view
			then()
		})
	}
}

func (m *Mode) copy(how command.Name) {
	switch {
	case m.makesBoard:
		sharing.Copy(m.env, how, m.layout, m.startCell())
	case !m.refuses():
		m.env.SetClipboard(format.PositionText(m.view))
		m.env.Notices.Inform(locale.M("editor.copied"))
	}
}

// newRand is apart from the window's source, so that editing leaves a seed's boards as they are, and
// a worker may use it.
func newRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// play leaves for a game of the board, or for practice from the position.
func (m *Mode) play() {
	leave := func(rec *replay.Recording) {
		m.played = rec
		m.env.Post(mode.Play{Recording: rec, Camera: &m.camera})
	}
	if m.makesBoard {
		leave(m.board())
		return
	}
	if m.refuses() {
		return
	}
	view, rules, rng := m.view, m.env.Settings.RuleSet(), newRand()
	job.Start(&m.dealing, m.env.Run, func(ctx context.Context) (*replay.Recording, error) {
		return practice(ctx, view, rules, rng)
	}, func(rec *replay.Recording, err error) {
		if err != nil {
			m.env.Post(mode.Failed{Cause: err})
		} else {
			leave(rec)
		}
	})
}

// practice gives a game that has reached a position, on a layout drawn from all that fit it.
func practice(ctx context.Context, view minefield.View, rules edition.RuleSet, rng *rand.Rand) (*replay.Recording, error) {
	layout, err := solve.Sample(ctx, view, rng, solve.CommandBudget)
	if errors.Is(err, solve.ErrBudget) {
		return nil, locale.M("editor.too_hard")
	} else if err != nil {
		return nil, err
	}
	rec := replay.AsItLies(layout, nil, rules)
	rec.Practice = true
	round := play.NewRound(rec)
	apply := func(kind input.Kind, wanted func(minefield.Cell) bool) {
		for i, cell := range view.Cells {
			if p := grid.Point(view.Size, i); wanted(cell) && round.Game.Cell(p).CanOpen() {
				round.Handle(input.Event{Kind: kind, Pos: rec.Centre(p)})
			}
		}
	}
	apply(input.DirectOpen, minefield.Cell.IsOpen)
	apply(input.DirectFlag, func(cell minefield.Cell) bool { return cell == minefield.Flagged })
	if round.Game.State().Over() {
		return nil, locale.M("editor.nothing_left")
	}
	return rec, nil
}
