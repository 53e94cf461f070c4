package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

const filterDetails = "A game must fit every filter that is given. Dates are those of this computer's time zone.\n" +
	"A KEY is any number that 'history --json' prints, bv3_per_s, solved_share (0 to 1), clicks,\nclicks_per_s or ce_per_s."

// filterFlags declares the library's filters, and returns what gives the filter once they are parsed.
func filterFlags(flags *pflag.FlagSet, f stats.Filter) func() (stats.Filter, error) {
	level := levelFlag(flags, "")
	rules := parsedFlag(flags, "rules", nil, "the `RULES` as they are listed, such as 'classic, no-guess'", edition.ParseRules)
	outcomes := []stats.Outcome{stats.Won, stats.Lost, stats.Abandoned}
	outcome := parsedFlag(flags, "result", "", "`RESULT` is "+locale.List(outcomes), oneOf(outcomes))
	from := parsedFlag(flags, "from", time.Time{}, "games begun on or after `YYYY-MM-DD`", parseDay)
	to := parsedFlag(flags, "to", time.Time{}, "games begun on or before `YYYY-MM-DD`", parseDay)
	player := parsedFlag(flags, "player", nil, "games of the player `NAME`", func(name string) (*string, error) { return &name, nil })
	noFlag := choiceFlag(flags, "style", "`STYLE`", "no-flag", "flags", f.NoFlag)
	imported := choiceFlag(flags, "source", "`SOURCE`", "imported", "here", f.Imported)
	known := choiceFlag(flags, "boards", "`BOARDS`", "known", "fresh", f.Known)
	mine := choiceFlag(flags, "whose", "`WHOSE`", "mine", "others", f.Mine)
	restart := choiceFlag(flags, "restarts", "`WHICH`", "only", "none", f.Restart)
	flags.Func("where", "a `CONDITION` such as 'time_ms<60000': a KEY, one of < <= = >= >, and a number", func(text string) error {
		condition, err := stats.ParseCondition(text)
		f.Where = append(f.Where, condition)
		return err
	})
	return func() (stats.Filter, error) {
		f.Level, f.Rules, f.Outcome, f.Player, f.From = *level, *rules, *outcome, *player, *from
		f.NoFlag, f.Imported, f.Known = *noFlag, *imported, *known
		f.Mine, f.Restart = *mine, *restart
		if flags.Changed("whose") && !flags.Changed("source") { // it is a question about imported games
			f.Imported = stats.Either
		}
		if f.Level != "" && !f.Level.IsStandard() { // 30x16/99 is recorded as expert
			row := edition.Default()
			if f.Rules != nil {
				row = f.Rules.Row()
			}
			f.Level = row.Canonical(f.Level)
		}
		if to.IsZero() {
			return f, nil
		}
		f.To = to.AddDate(0, 0, 1)
		if to.Before(*from) {
			return f, usagef("--to is before --from")
		}
		return f, nil
	}
}

func choiceFlag(flags *pflag.FlagSet, name, operand, yes, no string, value stats.Choice) *stats.Choice {
	words := []string{stats.Either: "all", stats.Yes: yes, stats.No: no}
	usage := withDefault(operand+" is "+locale.List(words), words[value])
	return parsedFlag(flags, name, value, usage, func(text string) (stats.Choice, error) {
		word, err := oneOf(words)(text)
		return stats.Choice(max(slices.Index(words, word), 0)), err
	})
}

func oneOf[S ~string](words []S) func(string) (S, error) {
	return func(text string) (S, error) {
		if word := S(strings.ToLower(strings.TrimSpace(text))); slices.Contains(words, word) {
			return word, nil
		}
		return "", fmt.Errorf("“%s” is not one of %s", text, locale.List(words))
	}
}

func parseDay(text string) (time.Time, error) {
	day, err := time.ParseInLocation(time.DateOnly, strings.TrimSpace(text), time.Local)
	if err != nil {
		return day, fmt.Errorf("“%s” is not a date; write it as YYYY-MM-DD", text)
	}
	return day, nil
}
