package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
	"minesweeper/internal/store/stats"
)

func historyCommand() command {
	return command{
		name: "history", summary: "List every game played or imported, in the order recorded",
		details: filterDetails,
		examples: []string{
			"minesweeper history", "minesweeper history --level expert --result won --from 2025-01-01 --json",
			"minesweeper history --result lost --where 'solved_share>0.8' --sort estimated_ms --limit 10",
			"minesweeper history --columns started,time_ms,estimated_ms,bv3_per_s", "minesweeper history --csv > games.csv",
		},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			filter, l := filterFlags(flags, stats.Filter{}), listing{
				by:       parsedFlag(flags, "sort", nil, "sort by a `KEY` or by started, from the least; a game that has none comes last", parseSort),
				reversed: flags.Bool("reverse", false, "turn the order round"),
				limit:    rangeFlag(flags, "limit", math.MaxInt32, 0, math.MaxInt32, "list only the first `N`"),
				columns:  parsedFlag(flags, "columns", nil, "print only these `KEYS`, parted by commas; any column of --csv is one too", parseColumns),
				asCSV:    flags.Bool("csv", false, "print CSV for a spreadsheet"),
			}
			return func(c *call) error {
				if *l.asCSV && c.json {
					return usagef("--csv and --json cannot be used together")
				}
				return c.withHistory(filter, l.print)
			}
		},
	}
}

// listing is how the flags ask for the games to be listed.
type listing struct {
	by              *stats.Value
	reversed, asCSV *bool
	limit           *int
	columns         *[]string
}

func parseSort(text string) (stats.Value, error) {
	if strings.EqualFold(strings.TrimSpace(text), "started") {
		return stats.Started, nil
	}
	number, err := stats.ParseKey(text)
	if err != nil {
		return nil, locale.M("where.no_key", text, locale.List(append([]string{"started"}, stats.NumberKeys()...)))
	}
	return number.ForScripts(), nil
}

func parseColumns(text string) (keys []string, err error) {
	for word := range strings.SplitSeq(text, ",") {
		key, err := oneOf(stats.Columns())(word)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

func (l listing) print(c *call, history stats.History, filter stats.Filter) error {
	games, columns := history.Select(filter), *l.columns
	if len(games) == 0 && !c.json && !*l.asCSV {
		return c.sayNoGames(history, filter)
	}
	if *l.by != nil {
		games.SortPlainly(*l.by, *l.reversed)
	} else if *l.reversed {
		slices.Reverse(games)
	}
	games = games[:min(len(games), *l.limit)]
	switch {
	case *l.asCSV:
		return games.WriteCSV(c.Stdout, columns...)
	case c.json:
		for _, r := range games {
			if err := c.emit(stats.Listing{Record: r, Columns: columns}); err != nil {
				return err
			}
		}
		return nil
	case columns != nil:
		return c.printf("%s", describeColumns(games, columns))
	}
	return c.printf("%s", describeGames(games))
}

func describeGames(games stats.Games) string {
	rows := [][]string{{"Started", "Level", "Rules", "Outcome", "Time", "3BV", "3BV/s", "Clicks", "Player"}}
	speedOf := stats.NumberNamed(measure.Speed).ForPeople()
	for _, r := range games {
		speed := "-"
		if value, has := speedOf(r); has {
			speed = fmt.Sprintf("%.2f", value)
		}
		rows = append(rows, []string{
			describeStart(r.Started), describeLevel(r.Level), r.Words(), describeOutcome(r),
			describeMillis(r.TimeMS), fmt.Sprintf("%d/%d", r.Solved, r.BV3), speed,
			strconv.Itoa(r.Left + r.Right + r.Chord), r.Player,
		})
	}
	return table.Align(rows, "Started", "Level", "Rules", "Outcome", "Player")
}

func describeColumns(games stats.Games, keys []string) string {
	rows := [][]string{keys}
	for _, r := range games {
		cells, row := r.Row(keys), make([]string, len(keys))
		for i, key := range keys {
			switch value, isFraction := cells[key].(float64); {
			case key == "started":
				row[i] = describeStart(r.Started)
			case cells[key] == nil:
				row[i] = "-"
			case isFraction:
				row[i] = fmt.Sprintf("%.3f", value)
			default:
				row[i] = fmt.Sprint(cells[key])
			}
		}
		rows = append(rows, row)
	}
	return table.Align(rows, slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return stats.NumberWithKey(key) != nil })...)
}

// describeStart gives the time by this computer's clock, as the filters take it.
func describeStart(started time.Time) string {
	if started.IsZero() {
		return "unknown"
	}
	return started.Local().Format("2006-01-02 15:04")
}

func describeOutcome(r *stats.Record) string {
	text := string(r.Outcome)
	if r.Outcome == stats.Lost && r.Review != nil {
		text += ": " + describeVerdict(r.Review.Cause())
	}
	var notes []string
	if r.Restart() {
		notes = append(notes, "restart")
	}
	if r.Claim == stats.Rival {
		notes = append(notes, "rival")
	} else if r.Imported {
		notes = append(notes, "imported")
	}
	switch {
	case r.Practice:
		notes = append(notes, "practice")
	case r.Helped:
		notes = append(notes, "helped")
	case r.Imported && r.Known:
		notes = append(notes, "known board")
	case r.Unranked || !r.Imported && !r.Ranked:
		notes = append(notes, "unranked")
	}
	if len(notes) == 0 {
		return text
	}
	return text + " (" + strings.Join(notes, ", ") + ")"
}
