package cli

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
)

func drillCommand() command {
	return command{
		name:    "drill",
		summary: "Print positions to practise a pattern on",
		details: "Each shows 0 to 8 for an open cell, ? for a covered one and F for a flag, and then every\n" +
			"cell that can be proved. For timed rounds, choose Drills from the window's Learn menu.",
		examples: []string{"minesweeper drill --pattern 1-2-1", "minesweeper drill --count 20 --seed 1 --json"},
		setup:    setUpDrill,
	}
}

// drillPosition is one line of drill's JSON. solve reads it as it is.
type drillPosition struct {
	Pattern pattern.Name `json:"pattern"`
	Mines   int          `json:"mines"`
	Rows    []string     `json:"rows"`
	Answer  struct {
		Safe    [][2]int `json:"safe"`
		Mines   [][2]int `json:"mines"`
		Guesses [][2]int `json:"guesses,omitempty"`
	} `json:"answer"`
}

func setUpDrill(flags *pflag.FlagSet) func(*call) error {
	usage := "`NAME` is one of " + locale.List(pattern.Names()) + " (default a mix with no guesses)"
	names := parsedFlag(flags, "pattern", drill.Mixed(), usage, parsePattern)
	count := rangeFlag(flags, "count", 1, 1, maxBatch, "print `N` positions (default 1)")
	seed := batch{given: seedFlag(flags)}.seed
	return func(c *call) error {
		newFinder := func(ctx context.Context) func(*rand.Rand) (drill.Position, error) {
			return func(rng *rand.Rand) (drill.Position, error) {
				return drill.Find(ctx, (*names)[rng.IntN(len(*names))], rng)
			}
		}
		bar := c.progress("Finding", *count)
		defer bar.clear()
		gap := ""
		for p, err := range inOrder(pool{workers: runtime.GOMAXPROCS(0), ahead: 8}, sources(seed(), *count), newFinder) {
			if err != nil {
				return err
			}
			bar.makeRoom()
			if c.json {
				err = c.emit(drillPositionOf(p))
			} else {
				err = c.printf("%s%v", gap, drillPositionOf(p))
			}
			if err != nil {
				return err
			}
			bar.add(1)
			gap = "\n"
		}
		return nil
	}
}

func parsePattern(text string) ([]pattern.Name, error) {
	name := pattern.Name(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(pattern.Names(), name) {
		return nil, fmt.Errorf("there is no pattern “%s”; choose from %s", text, locale.List(pattern.Names()))
	}
	return []pattern.Name{name}, nil
}

func drillPositionOf(p drill.Position) drillPosition {
	pairs := func(cells []image.Point) [][2]int {
		list := make([][2]int, len(cells))
		for i, at := range cells {
			list[i] = [2]int{at.X, at.Y}
		}
		return list
	}
	out := drillPosition{Pattern: p.Pattern, Mines: p.View.Mines, Rows: strings.Fields(strings.ReplaceAll(p.View.String(), "#", "?"))}
	safe, mines := p.Answer()
	out.Answer.Safe, out.Answer.Mines = pairs(safe), pairs(mines)
	if p.IsGuess() {
		out.Answer.Guesses = pairs(p.Safe)
	}
	return out
}

// String gives a text position that solve reads, with the pattern and the answer in comments.
func (p drillPosition) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n%dx%[2]d/%d\n%s\n", p.Pattern, drill.Side, p.Mines, strings.Join(p.Rows, "\n"))
	for i, cells := range [][][2]int{p.Answer.Safe, p.Answer.Mines, p.Answer.Guesses} {
		if len(cells) == 0 {
			continue
		}
		text.WriteString([...]string{"# safe:", "# mines:", "# best guesses:"}[i])
		for _, at := range cells {
			fmt.Fprintf(&text, " %d,%d", at[0], at[1])
		}
		text.WriteString("\n")
	}
	return text.String()
}
