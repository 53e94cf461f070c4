package cli

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/format"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/minefield"
)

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
	for a, err := range s.answers(slices.Values(positions)) {
		if bar.makeRoom(); err != nil {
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
	_, err := s.Stdout.Write(a.jsonLine())
	return err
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
	a := answer{Odds: odds, view: view}
	if !s.best {
		return a, nil
	}
	a.best, a.hasBest, err = autoplay.Best(ctx, view, solve.CommandBudget)
	return a, err
}
