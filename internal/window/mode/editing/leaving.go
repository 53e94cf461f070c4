package editing

import (
	"context"
	"errors"
	"math/rand/v2"
	"path/filepath"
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

// keeping gives what is kept once the part on show is.
func (m *Mode) keeping() kept {
	if m.makesBoard {
		return kept{m.kept.view, m.layout}
	}
	return kept{m.view, m.kept.layout}
}

// guard holds back a command that would close the editor while there are unsaved edits, and asks.
func (m *Mode) guard(c command.Command) (heldBack bool) {
	if !leaves(c) {
		return false
	}
	position, board := m.unsaved()
	if (position || board) && !m.question.IsOpen() {
		m.makesBoard = board && (m.makesBoard || !position)
		m.question.Save = action(func() { m.askPath(c) })
		m.question.Discard = action(func() {
			m.kept = kept{m.view, m.layout}
			m.env.Post(c)
		})
		m.env.Post(dialog.Open{Dialog: &m.question})
	}
	return position || board
}

func leaves(c command.Command) bool {
	switch c := c.(type) {
	case mode.Enter, mode.Leave, mode.Return, mode.Play, command.ChooseLevel, command.ChooseEdition:
		return true
	case command.Name:
		return slices.Contains([]command.Name{command.NewGame, command.Beginner, command.Intermediate, command.Expert, command.Quit}, c)
	}
	return false
}

// refuses asks for the total that a position needs to be saved, copied or played, if it has none.
func (m *Mode) refuses() bool {
	if !m.makesBoard && !m.stated {
		m.askSize()
		return true
	}
	return false
}

func (m *Mode) board() *replay.Recording {
	return mode.AsItLies(m.layout, m.startCell(), m.env.Settings.RuleSet())
}

// askPath saves the part on show under a name that it asks for, and then posts a command, if any.
func (m *Mode) askPath(then command.Command) {
	if m.refuses() {
		return
	}
	saved, view := m.keeping(), m.view
	newDialog, write := dialog.NewSavePosition, func(path string) error { return format.SavePosition(path, view) }
	if m.makesBoard {
		rec := m.board()
		newDialog, write = dialog.NewSaveBoard, func(path string) error { return format.Save(path, rec) }
	}
	written := func(path string, err error) {
		if err != nil {
			m.env.Post(mode.Failed{Cause: err})
			return
		}
		m.kept = saved
		m.env.Notices.Inform(locale.M("notice.saved", filepath.Base(path)))
		if !m.closed {
			m.env.Post(then)
		}
	}
	name := m.env.Wall().Format("minesweeper-2006-01-02-150405")
	m.env.Post(dialog.Open{Dialog: newDialog(&m.env.Folder, name, func(path string) command.Command {
		return action(func() {
			m.env.Write(func() func() {
				err := write(path)
				return func() { written(path, err) }
			})
		})
	})})
}

func (m *Mode) copy(how command.Name) {
	switch {
	case m.makesBoard:
		rec := m.board()
		mode.Shown{Recording: *rec, Start: rec.Start, Revealed: func() {}}.Do(m.env, how)
	case !m.refuses():
		m.env.SetClipboard(format.PositionText(m.view))
		m.env.Notices.Inform(locale.M("editor.copied"))
	}
}

// newRand is apart from the window's source, so that editing leaves a seed's boards as they are, and
// a worker may use it.
func newRand() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// play leaves for a game of the board, or for practice from the position. The game holds what was
// made, so nothing is asked.
func (m *Mode) play() {
	leave := func(rec *replay.Recording) {
		before := m.kept
		m.kept = m.keeping()
		if m.env.Post(mode.Play{Recording: rec, Camera: &m.camera}); !m.closed { // the running game is asked about first
			m.kept = before
		}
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
	rec := mode.AsItLies(layout, nil, rules)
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
