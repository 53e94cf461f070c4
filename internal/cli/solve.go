package cli

import (
	"context"
	"fmt"
	"iter"
	"runtime"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/format"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/sys/textfile"
	"minesweeper/minefield"
)

// solver is one run of solve.
type solver struct {
	*call
	best, part bool
	mines      *int // the total that --mines gives, or nil
}

func setUpSolve(flags *pflag.FlagSet) func(*call) error {
	best := flags.Bool("best", false, "add the move that autoplay would make, and in an endgame its chance of winning")
	mines := rangeFlag(flags, "mines", 0, 0, minefield.MaxSide*minefield.MaxSide, "the board has `N` mines in all, whatever the file says")
	part := flags.Bool("part", false, "take it for part of a larger board with an unknown total, and give only what is certain")
	return func(c *call) error {
		if *part && (*best || flags.Changed("mines")) {
			return usagef("--part has no total and gives no odds, so it cannot go with --mines or --best")
		}
		s := solver{call: c, best: *best, part: *part}
		if *part {
			s.mines = new(int) // whatever a position says of its total
		}
		if flags.Changed("mines") {
			s.mines = mines
		}
		if c.args[0] == "-" {
			return s.serve()
		}
		return s.solveFile(c.args[0])
	}
}

// serve answers a stream. There a bad position is an answer like any other, and no failure.
func (s solver) serve() error {
	for a, err := range s.answers(jsonLines(textfile.Reader(s.Stdin))) {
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
	if !isJSON(path, data) {
		a, err := s.answerFile(path, data)
		return s.show(path, a, err)
	}
	positions, count := jsonPositions(data), 0
	for range positions {
		count++
	}
	bar := s.progress("Solving", count)
	defer bar.clear()
	for a, err := range s.answers(positions) {
		bar.makeRoom()
		if err != nil {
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
			view, err := position.view(s.mines)
			if err == nil {
				a, err = s.answer(ctx, solve.Part{View: view, Beyond: grid.AllSides})
			}
			return a, position.locate(err)
		}
	})
}

// answer takes a position for whole unless --part says otherwise.
func (s solver) answer(ctx context.Context, position solve.Part) (a answer, err error) {
	a.view = position.View
	if s.part {
		a.Odds, err = solve.Certain(ctx, position, solve.CommandBudget)
		return a, err
	}
	if a.Odds, err = solve.Solve(ctx, a.view, solve.CommandBudget); err == nil && s.best {
		a.advice, err = autoplay.Advise(ctx, a.view, solve.CommandBudget)
	}
	return a, err
}
