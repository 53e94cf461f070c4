package cli

import (
	"context"
	"fmt"
	"image"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/sys/grid"
)

// generator is the flags of generate.
type generator struct {
	batch
	flags   *pflag.FlagSet
	count   *int
	start   **image.Point
	noGuess *bool
	grade   *edition.Grade
	bv3     *edition.BV3Range
	daily   *time.Time
}

// dealtBoard is one board that generate prints.
type dealtBoard struct {
	Rows  []string      `json:"rows"`
	Start [2]int        `json:"start"`
	BV3   int           `json:"bv3"`
	Grade edition.Grade `json:"grade,omitempty"`
	Date  string        `json:"date,omitempty"`

	title string // of the text board
}

func setUpGenerate(flags *pflag.FlagSet) func(*call) error {
	return generator{
		flags:   flags,
		count:   rangeFlag(flags, "count", 1, 1, maxBatch, "deal `N` boards (default 1)"),
		start:   parsedFlag(flags, "start", nil, "the first click is at column and row `X,Y`, from 0 (default the centre)", parseCell),
		noGuess: flags.Bool("no-guess", false, "deal only boards that deduction clears from the start"),
		grade:   gradeFlag(flags),
		bv3:     bv3Flag(flags),
		daily:   parsedFlag(flags, "daily", time.Time{}, "the daily board of `YYYY-MM-DD`, and with --count those after it", deal.ParseDate),
		batch:   batchFlags(flags),
	}.run
}

func parseCell(text string) (*image.Point, error) {
	column, row, _ := strings.Cut(text, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(column))
	y, errY := strconv.Atoi(strings.TrimSpace(row))
	if errX != nil || errY != nil {
		return nil, fmt.Errorf("“%s” is not a column and a row such as 3,3", text)
	}
	return &image.Point{X: x, Y: y}, nil
}

func (g generator) run(c *call) error {
	choose := g.seeded
	if g.flags.Changed("daily") {
		choose = g.dailies
	}
	boards, err := choose(c)
	if err != nil {
		return err
	}
	bar := c.progress("Dealing", *g.count)
	defer bar.clear()
	gap := ""
	for board, err := range boards {
		if err != nil {
			return err
		}
		bar.makeRoom()
		if c.json {
			err = c.emit(board)
		} else {
			err = c.printf("%s# %s\n# start %d,%d\n%s\n", gap, board.title, board.Start[0], board.Start[1], strings.Join(board.Rows, "\n"))
		}
		if err != nil {
			return err
		}
		bar.add(1)
		gap = "\n"
	}
	return nil
}

func (g generator) pool() pool { return pool{workers: *g.workers, ahead: 8} }

func (g generator) seeded(c *call) (iter.Seq2[dealtBoard, error], error) {
	level, seed := g.level(), g.seed()
	start := level.Size.Div(2)
	if *g.start != nil {
		start = **g.start
	}
	if !grid.Holds(level.Size, start) {
		return nil, usagef("--start: %d,%d is off the board, whose columns are from 0 to %d and rows from 0 to %d",
			start.X, start.Y, level.Size.X-1, level.Size.Y-1)
	}
	rules := edition.RuleSet{FirstClick: *g.first, NoGuess: *g.noGuess || *g.grade != "", Grade: *g.grade, Range: *g.bv3}
	title := fmt.Sprintf("%v, seed %d", level, seed)
	if rules.Grade != "" {
		title += ", " + string(rules.Grade)
	}
	if bv3 := rules.Range.String(); bv3 != "" {
		title += ", 3BV " + bv3
	}
	return inOrder(g.pool(), sources(seed, *g.count), func(ctx context.Context) func(*rand.Rand) (dealtBoard, error) {
		return func(rng *rand.Rand) (dealtBoard, error) {
			layout, err := deal.Board(ctx, level, start, rules, rng)
			if err != nil {
				return dealtBoard{}, err
			}
			board := dealtBoard{Rows: layout.Rows(), Start: [2]int{start.X, start.Y}, Grade: rules.Grade, title: title}
			if c.json { // only JSON shows these, and they cost as much as the deal
				board.BV3 = layout.Measures().BV3
				if rules.NoGuess && board.Grade == "" {
					board.Grade = noguess.Grade(ctx, layout, start)
				}
			}
			return board, nil
		}
	}), nil
}

func (g generator) dailies(*call) (iter.Seq2[dealtBoard, error], error) {
	for _, name := range []string{"level", "seed", "start", "grade", "bv3"} {
		if g.flags.Changed(name) {
			return nil, usagef("--daily cannot go with --%s, since the date alone decides the board", name)
		}
	}
	dates := func(yield func(time.Time) bool) {
		for i := range *g.count {
			if !yield(g.daily.AddDate(0, 0, i)) {
				return
			}
		}
	}
	return inOrder(g.pool(), dates, func(ctx context.Context) func(time.Time) (dealtBoard, error) {
		return func(date time.Time) (dealtBoard, error) {
			day, err := deal.Daily(ctx, date)
			if err != nil {
				return dealtBoard{}, err
			}
			text := date.Format(time.DateOnly)
			return dealtBoard{
				Rows: day.Layout.Rows(), Start: [2]int{day.Start.X, day.Start.Y}, BV3: day.Layout.Measures().BV3, Grade: day.Grade,
				Date: text, title: fmt.Sprintf("%v, the daily board of %s, %s", day.Layout.Level(), text, day.Grade),
			}, nil
		}
	}), nil
}
