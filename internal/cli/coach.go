package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/review"
)

func coachCommand() command {
	return command{
		name: "coach", operands: "[PATH]...",
		summary: "Find where the time goes, in replays or else in the history",
		details: "Ranks what costs time, in seconds a game, and lists the patterns that lose games.\n" +
			"A folder is searched to any depth for replays. A bad file is reported, the rest still count,\n" +
			"and the exit status is 1.\n" + filterDetails,
		examples: []string{"minesweeper coach", "minesweeper coach --level expert --from 2025-01-01", "minesweeper coach --json replays"},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			filter := filterFlags(flags, stats.Filter{Practice: stats.No})
			return func(c *call) error {
				if len(c.args) == 0 {
					return c.withHistory(filter, coachHistory)
				}
				chosen, err := filter()
				if err != nil {
					return err
				}
				return coachFiles(c, c.replayPaths(), chosen, nil)
			}
		},
	}
}

// coached is a game's sums, and the file that holds its replay, if any.
type coached struct {
	coach.Game
	file string
}

// coachHistory uses the stored sums, and reviews the games that the window has not yet come to.
func coachHistory(c *call, history stats.History, filter stats.Filter) error {
	var games []coached
	var unreviewed []string
	for _, r := range history.Select(filter) {
		if r.Review != nil && r.Review.Coach != "" {
			games = append(games, coached{coach.Game{Level: string(r.Level), Started: r.Started, Sums: r.Review.Coach}, r.Replay})
		} else if r.Replay != "" {
			unreviewed = append(unreviewed, r.Replay)
		}
	}
	return coachFiles(c, unreviewed, stats.Filter{}, games)
}

func coachFiles(c *call, paths []string, filter stats.Filter, games []coached) error {
	type outcome struct {
		games []coached
		bad   []error
	}
	err := eachFile(c, "Reviewing", paths, func(path string) (o outcome, _ error) {
		for rec, err := range format.Recordings(path) {
			if err == nil && format.IsBoard(rec) {
				err = notAReplay(path)
			}
			if err != nil {
				o.bad = append(o.bad, err)
				continue
			}
			if r := stats.NewRecord(rec, false); filter.Allows(&r) {
				report, _ := review.Review(context.Background(), rec) // it fails only when cancelled
				o.games = append(o.games, coached{coach.Game{Level: string(r.Level), Started: r.Started, Sums: coach.Sums(rec, report)}, path})
			}
		}
		return o, nil
	}, func(o outcome) error {
		for _, err := range o.bad {
			c.report(err)
		}
		games = append(games, o.games...)
		return nil
	})
	if err != nil {
		return err
	}
	return c.printAdvice(games)
}

func (c *call) printAdvice(games []coached) error {
	sums := make([]coach.Game, len(games))
	for i, game := range games {
		sums[i] = game.Game
	}
	advice := coach.Advise(sums)
	switch {
	case c.json:
		return c.emit(adviceJSONOf(advice, games))
	case advice.Games == 0 && c.failed: // the cause has been given
		return nil
	case advice.Games == 0:
		return c.printf("There are no games to learn from. Play or import some, or name a folder of replays.\n")
	}
	return c.printf("%s", adviceText(advice, locale.Load(locale.English, "")))
}

func adviceText(advice coach.Advice, words *locale.Catalog) string {
	text := "Games: " + strconv.Itoa(advice.Games) + "\n"
	if advice.Rough() {
		text += words.Text("coach.rough", coach.FewGames) + "\n"
	}
	rows := [][]string{{"Cause", "Seconds a game", "Moves a game", "Trend"}}
	var remedies strings.Builder
	for i, cost := range advice.Costs {
		rows = append(rows, []string{
			words.Say(cost.Cause.Title()), fmt.Sprintf("%.2f", cost.PerGame.Seconds()),
			fmt.Sprintf("%.1f", float64(cost.Moves)/float64(advice.Games)), words.Say(cost.TrendTitle()),
		})
		if i < 5 && cost.Matters() {
			fmt.Fprintf(&remedies, "\n%s: %s", words.Say(cost.Cause.Title()), words.Say(cost.Cause.Advice()))
		}
	}
	text += "\n" + table.Align(rows, "Cause", "Trend")
	if remedies.Len() > 0 {
		text += remedies.String() + "\n"
	}
	if len(advice.Losses) == 0 {
		return text
	}
	rows = [][]string{{"Lost to", "Games"}}
	for _, loss := range advice.Losses {
		rows = append(rows, []string{words.Say(loss.Pattern.Title()), strconv.Itoa(loss.Games)})
	}
	return text + "\n" + table.Align(rows, "Lost to")
}

type adviceJSON struct {
	Games  int        `json:"games"`
	Rough  bool       `json:"rough"`
	Costs  []costJSON `json:"costs"`
	Losses []lossJSON `json:"losses"`
}

type costJSON struct {
	Cause     coach.Cause   `json:"cause"`
	Family    *string       `json:"family"`
	Moves     int           `json:"moves"`
	MSPerGame int64         `json:"ms_per_game"`
	Advice    string        `json:"advice"`
	Trend     []int64       `json:"trend"`
	Examples  []exampleJSON `json:"examples"`
}

type lossJSON struct {
	Pattern  string        `json:"pattern"`
	Family   string        `json:"family"`
	Games    int           `json:"games"`
	Examples []exampleJSON `json:"examples"`
}

type exampleJSON struct {
	File    string `json:"file"`
	TimeMS  int64  `json:"time_ms"`
	PauseMS int64  `json:"pause_ms"`
}

func adviceJSONOf(advice coach.Advice, games []coached) adviceJSON {
	examples := func(all []coach.Example) []exampleJSON {
		out := []exampleJSON{}
		for _, e := range all {
			out = append(out, exampleJSON{games[e.Game].file, e.Time.Milliseconds(), e.Pause.Milliseconds()})
		}
		return out
	}
	out := adviceJSON{Games: advice.Games, Rough: advice.Rough(), Costs: []costJSON{}, Losses: []lossJSON{}}
	for _, cost := range advice.Costs {
		line := costJSON{
			Cause: cost.Cause, Moves: cost.Moves, MSPerGame: cost.PerGame.Milliseconds(),
			Advice: cost.Cause.Advice().Error(), Trend: []int64{}, Examples: examples(cost.Examples),
		}
		if name, is := cost.Cause.Pattern(); is {
			line.Family = new(name.Family().String())
		}
		for _, period := range cost.Trend {
			line.Trend = append(line.Trend, period.PerGame.Milliseconds())
		}
		out.Costs = append(out.Costs, line)
	}
	for _, loss := range advice.Losses {
		out.Losses = append(out.Losses, lossJSON{string(loss.Pattern), loss.Pattern.Family().String(), loss.Games, examples(loss.Examples)})
	}
	return out
}
