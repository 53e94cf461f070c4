package cli

import (
	"context"
	"fmt"
	"image"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
	"minesweeper/internal/teach/review"
)

func reviewCommands() []command {
	return []command{{
		name: "review", operands: "FILE",
		summary: "Judge a replay's moves",
		details: "Gives the verdict on the game, each guess with its risk, and the longest hesitations.\n" +
			"Cells are column,row from 0 at the top left.",
		examples: []string{
			"minesweeper review game.msr",
			"minesweeper review --moves game.msr",
			"minesweeper review --json game.avf",
		},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			moves := flags.Bool("moves", false, "list every move that changed the board, with its pattern and proof")
			return func(c *call) error { return reviewFile(c, *moves) }
		},
	}, coachCommand()}
}

func reviewFile(c *call, listMoves bool) error {
	rec, err := format.Open(c.args[0])
	if err != nil {
		return err
	}
	if format.IsBoard(rec) {
		return notAReplay(c.args[0])
	}
	bar := c.progress("Reviewing", len(rec.Events))
	report, err := review.WithProgress(context.Background(), rec, bar.add)
	bar.clear()
	if err != nil {
		return err
	}
	if c.json {
		out := reviewJSONOf(report)
		if listMoves {
			out.Moves = movesJSONOf(report.Moves)
		}
		return c.emit(out)
	}
	text := reviewText(report, locale.Load(locale.English, rec.RuleSet.Row().Wording()))
	if listMoves {
		text += "\n" + movesText(report.Moves)
	}
	return c.printf("%s", text)
}

func notAReplay(path string) error {
	return fmt.Errorf("cannot review “%s”: it is a board with no moves, not a replay", path)
}

func reviewText(report *review.Report, texts *locale.Catalog) string {
	text := texts.Say(report.Message()) + "\n" + texts.Say(report.Summary()) + "\n"
	if len(report.Highlights) == 0 {
		return text
	}
	rows := [][]string{{"Time", "Cell", "Move"}}
	for _, m := range report.Highlights {
		rows = append(rows, []string{
			fmt.Sprintf("%.3f", m.Time.Seconds()), fmt.Sprintf("%d,%d", m.Cell.X, m.Cell.Y), texts.Say(m.Message()),
		})
	}
	return text + "\n" + table.Align(rows, "Cell", "Move")
}

type reviewJSON struct {
	Verdict    review.Verdict `json:"verdict"`
	Fatal      *fatalJSON     `json:"fatal,omitempty"`
	Guesses    []guessJSON    `json:"guesses"`
	Survival   float64        `json:"survival"`
	Complete   bool           `json:"complete"`
	UnjudgedMS *int64         `json:"unjudged_from_ms,omitempty"`
	Moves      []moveJSON     `json:"moves,omitzero"`
}

type fatalJSON struct {
	Cell        [2]int  `json:"cell"`
	Risk        float64 `json:"risk"`
	SafestRisk  float64 `json:"safest_risk"`
	Exact       bool    `json:"exact"`
	Unavoidable bool    `json:"unavoidable"`
}

type guessJSON struct {
	TimeMS      int64   `json:"time_ms"`
	Cell        [2]int  `json:"cell"`
	Risk        float64 `json:"risk"`
	Forced      bool    `json:"forced"`
	Unavoidable bool    `json:"unavoidable"`
}

func reviewJSONOf(report *review.Report) reviewJSON {
	pair := func(p image.Point) [2]int { return [2]int{p.X, p.Y} }
	out := reviewJSON{Verdict: report.Verdict, Guesses: []guessJSON{}, Survival: report.Survival, Complete: report.Unjudged == nil}
	if f := report.Fatal; f != nil {
		out.Fatal = &fatalJSON{Cell: pair(f.Cell), Risk: f.Risk, SafestRisk: f.SafestRisk, Exact: f.Exact, Unavoidable: f.Unavoidable}
	}
	for _, g := range report.Guesses {
		out.Guesses = append(out.Guesses, guessJSON{
			TimeMS: g.Time.Milliseconds(), Cell: pair(g.Cell), Risk: g.Risk, Forced: g.Forced, Unavoidable: g.Unavoidable,
		})
	}
	if report.Unjudged != nil {
		out.UnjudgedMS = new(report.Unjudged.Time.Milliseconds())
	}
	return out
}
