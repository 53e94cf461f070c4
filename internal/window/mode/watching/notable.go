package watching

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
)

// drawApproach shows what led up to the move that the replay stands on: the pointer's way from the
// move before, and the clicks wasted on it. If the move was avoidable, it shades the empty cells that show why.
func (m *Mode) drawApproach(p *board.Picture) {
	moves := m.report.Moves
	i, _ := slices.BinarySearchFunc(moves, m.Fed(), func(move pattern.Move, fed int) int { return move.Event - fed })
	if i == 0 {
		return
	}
	from := moves[i-1].Event
	p.Mark(board.Pointed, moves[i-1].Cell)
	p.Trail = board.Trail{Events: m.Recording.Events[max(from, m.Fed()-trailEvents) : m.Fed()+1], CellSize: m.Recording.CellSize}
	m.mark(p, m.Game, from+1, m.Fed()+1)
	for _, click := range between(m.avoidable, m.Fed(), m.Fed()+1) {
		for _, opened := range m.Game.Targets(click.Move) {
			for cell := range grid.Around(m.Recording.Level.Size, opened) {
				if m.Game.Layout().Cell(cell) == 0 && !slices.Contains(p.Marks, board.Mark{Cell: cell, Kind: board.Shaded}) {
					p.Mark(board.Shaded, cell)
				}
			}
		}
	}
}

// notableMoves lists the highlights. Its selection follows the replay.
func (m *Mode) notableMoves(words *locale.Catalog) ui.Part {
	const lines = 4
	var marks []review.Highlight
	empty := "advice.thinking"
	if m.report != nil {
		marks, empty = m.report.Highlights, "notable.none"
	}
	reached, _ := slices.BinarySearchFunc(marks, m.Fed()+1, func(each review.Highlight, fed int) int { return each.Event - fed })
	if row := max(reached-1, 0); row != m.notable.Selected {
		m.notable.Select(row)
	}
	return ui.Rows{
		ID: "notable.title", Lines: lines, List: &m.notable,
		Pick: func(row int) command.Command { return command.Call(func() { m.standOn(row) }) },
		Table: ui.Table{
			Columns: []ui.Column{{Width: 48, Align: ui.Right, Free: true}, {Free: true}}, Rows: len(marks), Empty: words.Text(empty),
			Cell: func(row, column int) string {
				if column == 0 {
					return words.Text("training.seconds", m.TimeOf(marks[row].Event).Seconds())
				}
				return words.Say(marks[row].Label())
			},
		},
	}
}
