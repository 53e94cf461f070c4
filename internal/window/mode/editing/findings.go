package editing

import (
	"context"
	"errors"
	"image"
	"slices"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
)

// findings is what a worker has found out about the draft on show. The last stay up until the next
// arrive, or they would flicker at every edit.
type findings struct {
	checking job.Slot
	report
}

type report struct {
	impossible bool
	conflict   []image.Point
	badTotal   bool // the numbers agree among themselves

	measured bool
	bv3      int
	first    *image.Point  // the cell that the grade holds for
	grade    edition.Grade // "" if the board needs a guess
}

func (m *Mode) check() {
	d, examine := *m.draft, checkPosition
	if m.makesBoard {
		examine = measureBoard
	}
	job.Start(&m.checking, m.solver,
		func(ctx context.Context) (report, error) { return examine(ctx, d), nil },
		func(r report, _ error) { m.report = r })
}

func checkPosition(ctx context.Context, d draft) (r report) {
	var err error
	if d.stated {
		_, err = solve.Solve(ctx, d.view, solve.WindowBudget)
		if !errors.Is(err, solve.ErrImpossible) {
			return r
		}
	}
	r.conflict, err = d.part().Conflict(ctx, solve.WindowBudget)
	r.impossible = d.stated || len(r.conflict) > 0
	r.badTotal = d.stated && err == nil && len(r.conflict) == 0
	return r
}

func measureBoard(ctx context.Context, d draft) report {
	r := report{measured: true, bv3: d.layout.Measures().BV3, first: d.startCell()}
	if r.first != nil {
		r.grade = noguess.Grade(ctx, d.layout, *r.first)
	}
	return r
}

func (m *Mode) drawFindings(p *board.Picture) {
	switch {
	case m.makesBoard && m.first != nil:
		p.Mark(board.Start, *m.first)
	case !m.makesBoard:
		p.Mark(board.Conflict, m.conflict...)
	}
}

func (m *Mode) goToProblem() {
	cells, at := m.conflict, m.cursor.Cell
	if m.makesBoard || len(cells) == 0 {
		return
	}
	next := slices.IndexFunc(cells, func(p image.Point) bool { return p.Y > at.Y || p.Y == at.Y && p.X > at.X })
	if !m.cursor.Shown || next < 0 {
		next = 0
	}
	m.cursor.Cell, m.cursor.Shown = cells[next], true
	m.camera.Reveal(m.cursor.Cell)
}

// trouble says what keeps the position from having hints, if anything does.
func (m *Mode) trouble() (locale.Message, bool) {
	switch {
	case m.makesBoard:
		return locale.Message{}, false
	case len(m.conflict) > 0:
		return locale.M("editor.conflict", len(m.conflict)), true
	case m.badTotal:
		return locale.M("editor.bad_total", m.view.Mines), true
	default:
		return locale.M("editor.impossible"), m.impossible
	}
}
