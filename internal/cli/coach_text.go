package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
	"minesweeper/internal/teach/coach"
)

func (o coaching) text(words *locale.Catalog) string {
	parts := []string{"Games: " + strconv.Itoa(len(o.games)) + "\n"}
	if o.games.Rough() {
		parts[0] += words.Text("coach.rough", coach.FewGames) + "\n"
	}
	if o.account.Wins > 0 {
		parts = append(parts, o.accountText(words))
	}
	if o.comparison != nil {
		parts = append(parts, o.comparisonText(words))
	}
	parts = append(parts, o.costsText(words))
	if losses := o.games.Losses(); len(losses) > 0 {
		rows := [][]string{{"Lost to", "Games", "Seconds played"}}
		for _, loss := range losses {
			rows = append(rows, []string{words.Say(loss.Pattern.Title()), strconv.Itoa(loss.Games), fmt.Sprintf("%.0f", loss.Time.Seconds())})
		}
		parts = append(parts, table.Align(rows, "Lost to"))
	}
	return strings.Join(parts, "\n")
}

func (o coaching) accountText(words *locale.Catalog) string {
	rows := [][]string{{"Kind of move", "Seconds a win", "Moves a win"}}
	for _, e := range o.account.Entries {
		rows = append(rows, []string{words.Say(e.Kind.Title()), fmt.Sprintf("%.3f", e.Time.Seconds()), fmt.Sprintf("%.1f", e.Moves)})
	}
	head := fmt.Sprintf("Wins at %v: %d, with a mean of %.3f s\n", o.games.MainLevel(), o.account.Wins, o.account.Time.Seconds())
	return head + table.Align(rows, "Kind of move")
}

func (o coaching) comparisonText(words *locale.Catalog) string {
	c := o.comparison
	if len(c.Steps) == 0 {
		return "There is nothing to compare, as one side has no win at this level.\n"
	}
	rows := [][]string{{"Step", "Seconds", "By count", "By pace", "Give or take", "How sure"}}
	for _, s := range c.Steps {
		row := []string{words.Say(s.Kind.Title()), "", "", "", "", ""}
		for i, part := range []time.Duration{s.Time(), s.ByCount, s.ByPace} {
			row[1+i] = fmt.Sprintf("%+.3f", part.Seconds())
		}
		if s.Kind != coach.Boards && c.Enough() {
			row[4], row[5] = fmt.Sprintf("%.3f", s.Margin.Seconds()), words.Say(s.Sureness.Title())
		}
		rows = append(rows, row)
	}
	text := fmt.Sprintf("Against %s: %d, with a mean of %.3f s\n", words.Say(c.Whom), c.Against.Wins, c.Against.Time.Seconds()) +
		table.Align(rows, "Step", "How sure")
	switch step, found := c.Weakest(); {
	case !c.Enough():
		return text + words.Text("coach.too_few", coach.FewWins) + "\n"
	case found:
		return text + fmt.Sprintf("\n%s: %s %s\n", words.Say(step.Kind.Title()), words.Say(step.Figures()), words.Say(step.Remedy()))
	}
	return text + words.Text("coach.no_weak_step") + "\n"
}

func (o coaching) costsText(words *locale.Catalog) string {
	const mostRemedies = 5
	rows := [][]string{{"Cause", "Seconds a game", "Moves a game", "Trend"}}
	var remedies strings.Builder
	for i, cost := range o.games.Costs() {
		rows = append(rows, []string{
			words.Say(cost.Cause.Title()), fmt.Sprintf("%.2f", cost.PerGame.Seconds()),
			fmt.Sprintf("%.1f", float64(cost.Moves)/float64(len(o.games))), words.Say(cost.Trend.Title()),
		})
		if i < mostRemedies && cost.Matters() {
			fmt.Fprintf(&remedies, "\n%s: %s", words.Say(cost.Cause.Title()), words.Say(cost.Remedy))
		}
	}
	if remedies.Len() > 0 {
		remedies.WriteString("\n")
	}
	return table.Align(rows, "Cause", "Trend") + remedies.String()
}
