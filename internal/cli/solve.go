package cli

import (
	"context"
	"fmt"
	"image"
	"iter"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/autoplay"
	"minesweeper/internal/format"
	"minesweeper/internal/solve"
	"minesweeper/minefield"
)

// answer is all that solve says of one position.
type answer struct {
	Safe        [][2]int    `json:"safe"`
	Mines       [][2]int    `json:"mines"`
	Probability [][]float64 `json:"probability"`
	Exact       bool        `json:"exact"`
	Best        *[2]int     `json:"best,omitempty"` // absent too where no safe cell is left

	view minefield.View
}

// solver is one run of solve.
type solver struct {
	*call
	best bool
}

func setUpSolve(flags *pflag.FlagSet) func(*call) error {
	best := flags.Bool("best", false, "add the move that autoplay would make")
	return func(c *call) error {
		s := solver{call: c, best: *best}
		if c.args[0] == "-" {
			return s.serve()
		}
		return s.solveFile(c.args[0])
	}
}

// serve answers a stream. There a bad position is an answer like any other, and no failure.
func (s solver) serve() error {
	for a, err := range s.answers(jsonLines(asUTF8(s.Stdin))) {
		if err := s.emitAnswer(a, err); err != nil {
			return err
		}
	}
	return nil
}

func (s solver) solveFile(path string) error {
	data, err := format.ReadFile(path)
	if err != nil {
		return err
	}
	if strings.EqualFold(filepath.Ext(path), ".mine") {
		view, err := format.ReadPosition(data)
		if err != nil {
			return s.show(path, answer{}, err)
		}
		a, err := s.answer(context.Background(), view)
		return s.show(path, a, err)
	}
	positions := slices.Collect(jsonPositions(data))
	bar := s.progress("Solving", len(positions))
	defer bar.clear()
	makeRoom := bar.clearer()
	for a, err := range s.answers(slices.Values(positions)) {
		if makeRoom(); err != nil {
			bar.clear()
		}
		if err := s.show(path, a, err); err != nil {
			return err
		}
		bar.add(1)
	}
	return nil
}

// show prints a file's answer, or reports why there is none.
func (s solver) show(path string, a answer, failure error) error {
	if failure != nil {
		s.report(fmt.Errorf("cannot solve %s: %s", path, explain(failure)))
	}
	switch {
	case s.json:
		return s.emitAnswer(a, failure)
	case failure == nil:
		return s.printf("%v\n", a)
	}
	return nil
}

func (s solver) emitAnswer(a answer, failure error) error {
	if failure != nil {
		return s.emit(map[string]string{"error": explain(failure)})
	}
	return s.emit(a)
}

func (s solver) answers(positions iter.Seq[source]) iter.Seq2[answer, error] {
	workers := pool{workers: runtime.GOMAXPROCS(0), ahead: 4}
	return inOrder(workers, positions, func(ctx context.Context) func(source) (answer, error) {
		return func(position source) (a answer, err error) {
			view, err := position.view()
			if err == nil {
				a, err = s.answer(ctx, view)
			}
			return a, position.locate(err)
		}
	})
}

func (s solver) answer(ctx context.Context, view minefield.View) (answer, error) {
	odds, err := solve.Solve(ctx, view, solve.CommandBudget)
	if err != nil {
		return answer{}, err
	}
	a := answer{
		Safe: pairsOf(odds.Safe), Mines: pairsOf(odds.Mines), Exact: odds.Exact, view: view,
		Probability: slices.Collect(slices.Chunk(odds.Risk, view.Size.X)),
	}
	if !s.best {
		return a, nil
	}
	best, found, err := autoplay.Best(ctx, view, solve.CommandBudget)
	if found {
		a.Best = new(pairOf(best))
	}
	return a, err
}

func pairOf(p image.Point) [2]int { return [2]int{p.X, p.Y} }

func pairsOf(points []image.Point) [][2]int {
	pairs := make([][2]int, len(points))
	for i, p := range points {
		pairs[i] = pairOf(p)
	}
	return pairs
}
