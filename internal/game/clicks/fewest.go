package clicks

import (
	"context"

	"minesweeper/minefield"
)

// Solution is a way to clear a board by the classic rules, one click a move.
type Solution struct {
	Moves   []minefield.Move
	Optimal bool // it is proved that no way has fewer
}

// Fewest searches for the fewest clicks that clear a layout, and never needs more than either
// ZiNi. Its budget counts work, so a layout always gets the same moves, unless ctx ends first.
func Fewest(ctx context.Context, layout *minefield.Layout) Solution {
	p := newProblem(newBoard(layout))
	in, proved := prove(p)
	if !proved {
		start := playZiNi(p.board, false)
		if human := playZiNi(p.board, true); human.clicks < start.clicks {
			start = human
		}
		in = anneal(ctx, p, start.chords)
	}
	return Solution{Moves: movesOf(p, in, layout), Optimal: proved}
}

// performance turns a choice of chords into moves, by making them in a game.
type performance struct {
	*problem
	game  *minefield.Game
	due   []bool // the nodes that are chosen and not yet reached
	moves []minefield.Move
}

// movesOf works across the board from the left, and follows each chain to its end when it meets it.
func movesOf(p *problem, in []bool, layout *minefield.Layout) []minefield.Move {
	s := &performance{problem: p, game: minefield.NewGame(layout.Level(), minefield.Rules{}), due: make([]bool, len(p.links))}
	s.game.Lay(layout)
	for node := range s.due {
		s.due[node] = node >= len(p.cells) || in[node]
	}
	for c, k := range p.kinds {
		switch {
		case k == zero:
			s.follow(p.openingNode(p.opening[c]), c)
		case p.isChord(c) && in[p.node[c]]:
			s.follow(p.node[c], c)
		case k == lone && !anyIn(p.holders[c], in):
			s.make(minefield.Open, c)
		}
	}
	return s.moves
}

func anyIn(chords []int32, in []bool) bool {
	for _, chord := range chords {
		if in[chord] {
			return true
		}
	}
	return false
}

// follow clicks a cell to start the chain of a node, unless that has been done.
func (s *performance) follow(start int32, c int) {
	if !s.due[start] {
		return
	}
	s.due[start] = false
	s.make(minefield.Open, c)
	for todo := []int32{start}; len(todo) > 0; {
		node := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; int(node) < len(s.cells) {
			s.chord(s.cells[node])
		}
		for _, n := range s.links[node] {
			if s.due[n] {
				s.due[n], todo = false, append(todo, n)
			}
		}
	}
}

func (s *performance) chord(c int) {
	var mines []int
	opens := false
	for _, step := range s.around {
		switch n := c + step; {
		case s.kinds[n] == outside || s.game.Cell(s.point(n)) != minefield.Covered:
		case s.kinds[n] == mine:
			mines = append(mines, n)
		default:
			opens = true
		}
	}
	if !opens {
		return
	}
	for _, n := range mines {
		s.make(minefield.Flag, n)
	}
	s.make(minefield.Chord, c)
}

func (s *performance) make(action minefield.Action, c int) {
	move := minefield.Move{Action: action, Cell: s.point(c)}
	s.game.Apply(move, 0)
	s.moves = append(s.moves, move)
}
