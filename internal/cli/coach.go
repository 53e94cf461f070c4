package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/review"
)

func coachCommand() command {
	return command{
		name: "coach", operands: "[PATH]...",
		summary: "Find where the time goes, in replays or else in the history",
		details: "Gives every second of a mean win to one kind of move, at the level with the most wins, and\n" +
			"compares that with other wins if asked. Then it ranks the habits that cost time, and lists\n" +
			"the patterns that lose games. Restarts are left out.\n" +
			"A folder is searched to any depth for replays. A bad file is reported, the rest still count,\n" +
			"and the exit status is 1.\n" + filterDetails,
		examples: []string{
			"minesweeper coach", "minesweeper coach --level expert --against-earlier", "minesweeper coach --json mine --against theirs",
		},
		setup: setUpCoach,
	}
}

// against is what the flags ask the wins to be compared with.
type against struct {
	paths         []string
	earlier, best bool
}

func setUpCoach(flags *pflag.FlagSet) func(*call) error {
	var with against
	filter := filterFlags(flags, stats.Filter{Practice: stats.No})
	flags.StringArrayVar(&with.paths, "against", nil, "compare the wins with those in `PATH`, which no filter applies to")
	flags.BoolVar(&with.earlier, "against-earlier", false, "compare the latest fifth of the wins with the first fifth")
	flags.BoolVar(&with.best, "against-best", false, "compare the latest fifth of the wins with the tenth that has the best 3BV/s")
	return func(c *call) error {
		if with.earlier && with.best || len(with.paths) > 0 && (with.earlier || with.best) {
			return usagef("choose only one of --against, --against-earlier and --against-best")
		}
		if len(c.args) == 0 {
			return c.withHistory(filter, func(c *call, history stats.History, chosen stats.Filter) error {
				games := history.Select(chosen).WithoutRestarts()
				if rivals := len(games) - len(games.WithoutRivals()); rivals > 0 && rivals < len(games) && !c.json {
					c.warn(fmt.Errorf("these games include %d of rivals; --whose mine leaves them out", rivals))
				}
				games, err := c.reviewHistory(games)
				if err != nil {
					return err
				}
				return c.coach(games, with)
			})
		}
		chosen, err := filter()
		if err != nil {
			return err
		}
		games, err := c.reviewFiles(c.replayPaths(c.args), chosen)
		if err != nil {
			return err
		}
		return c.coach(games, with)
	}
}

// reviewHistory uses the stored sums, and makes those that the window has not yet come to.
func (c *call) reviewHistory(games stats.Games) (stats.Games, error) {
	var paths []string
	for _, r := range games {
		if r.AwaitsSums() {
			paths = append(paths, r.Replay)
		}
	}
	fresh, err := c.reviewFiles(paths, stats.Filter{})
	byPath := map[string]*stats.Review{}
	for _, r := range fresh {
		byPath[r.Replay] = r.Review
	}
	for i, r := range games {
		if made := byPath[r.Replay]; made != nil {
			games[i] = new(*r)
			games[i].Review = made
		}
	}
	return games, err
}

func (c *call) reviewFiles(paths []string, filter stats.Filter) (games stats.Games, err error) {
	type outcome struct {
		games stats.Games
		bad   []error
	}
	err = eachFile(c, "Reviewing", paths, func(path string) (o outcome, _ error) {
		for rec, err := range format.Recordings(path) {
			if err == nil && format.IsBoard(rec) {
				err = notAReplay(path)
			}
			if err != nil {
				o.bad = append(o.bad, err)
				continue
			}
			if r := stats.NewRecord(rec, false); filter.Test()(&r) && !r.Restart() {
				report, _ := review.Review(context.Background(), rec) // it fails only when cancelled
				r.Replay, r.Review = path, new(stats.ReviewOf(rec, report))
				o.games = append(o.games, &r)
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
	return games, err
}

// coaching is all that the command says.
type coaching struct {
	games      coach.Games
	account    coach.Account
	comparison *coach.Comparison // nil unless one was asked for
}

func (c *call) coach(records stats.Games, with against) error {
	games := records.Coached()
	level := games.MainLevel()
	wins := games.WinsAt(level)
	out := coaching{games: games, account: wins.Account()}
	switch {
	case with.earlier:
		out.comparison = new(wins.AgainstEarlier())
	case with.best:
		out.comparison = new(wins.AgainstBest())
	case len(with.paths) > 0:
		others, err := c.reviewFiles(c.replayPaths(with.paths), stats.Filter{})
		if err != nil || len(others) == 0 && c.failed && !c.json { // the cause has been given
			return err
		}
		out.comparison = new(coach.Compare(wins, others.Coached().WinsAt(level), locale.M("whom.others")))
	}
	if out.comparison != nil {
		out.account = out.comparison.Now
	}
	switch {
	case c.json:
		return c.emit(out.json())
	case len(games) == 0 && c.failed: // the cause has been given
		return nil
	case len(games) == 0:
		return c.printf("There are no games to learn from. Play or import some, or name a folder of replays.\n")
	}
	return c.printf("%s", out.text(locale.Load(locale.English, "")))
}
