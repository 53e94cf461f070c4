package coaching

import (
	"math"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/view/ui"
)

func habitsOf(games coach.Games) table {
	t := table{
		headline: locale.M("coach.games", len(games)),
		columns: []ui.Column{
			{Title: "coach.cause", Free: true}, {Title: "coach.seconds", Width: 66, Align: ui.Right, Free: true}, {Title: "coach.direction", Width: 72},
		},
	}
	for _, cost := range games.Costs() {
		if cost.Matters() {
			t.lines = append(t.lines, line{
				title: cost.Cause.Title(), cells: []locale.Message{locale.M("coach.cost", cost.PerGame.Seconds()), cost.Trend.Title()},
				texts: []locale.Message{cost.Remedy}, chart: chartOf("coach.per_game", cost.Trend),
				examples: cost.Examples, drill: cost.Cause.Drill(),
			})
		}
	}
	switch {
	case len(t.lines) == 0:
		t.headline = locale.M("coach.nothing")
	case games.Rough():
		t.headline = locale.M("coach.rough", coach.FewGames)
	}
	return t
}

// lossesOf prices a loss at the time that its game had taken, spread over all the games.
func lossesOf(records stats.Games, games coach.Games) table {
	sum := records.Summary()
	if sum.Losses == 0 && !slices.ContainsFunc(records, func(r *stats.Record) bool { return !r.Imported }) {
		return table{headline: locale.M("coach.no_losses")}
	}
	perGame := func(spent time.Duration) float64 { return spent.Seconds() / float64(len(records)) }
	all := line{title: locale.M("coach.all_losses")}
	var spent time.Duration
	for _, r := range records {
		if r.Outcome == stats.Lost {
			spent += r.Time()
		}
	}
	all.cells = []locale.Message{locale.M("unit.count", sum.Losses), locale.M("training.seconds", perGame(spent))}
	all.texts = []locale.Message{locale.M("coach.losses_cost")}
	for _, cause := range stats.LossCauses() {
		all.figures = append(all.figures, figure{"loss." + cause, sum.Causes[cause]})
	}
	t := table{
		headline: locale.M("coach.lost_games", sum.Losses, len(records)), lines: []line{all},
		columns: []ui.Column{
			{Title: "coach.lost_to", Free: true}, {Title: "library.games", Width: 60, Align: ui.Right, Free: true},
			{Title: "coach.seconds", Width: 66, Align: ui.Right, Free: true},
		},
	}
	for _, loss := range games.Losses() {
		t.lines = append(t.lines, line{
			title: loss.Pattern.Title(), cells: []locale.Message{locale.M("unit.count", loss.Games), locale.M("training.seconds", perGame(loss.Time))},
			texts: []locale.Message{coach.Cause(loss.Pattern).Remedy()}, examples: loss.Examples, drill: drill.Name(loss.Pattern),
		})
	}
	t.lines = append(t.lines, luckOf(records, perGame(spent)/float64(max(sum.Losses, 1))))
	return t
}

// luckOf counts the games that were lost beyond what the risks predict, each at the cost of a mean
// loss. Imported games count for none of it, as many programs keep only the wins.
func luckOf(records stats.Games, cost float64) line {
	here := slices.DeleteFunc(slices.Clone(records), func(r *stats.Record) bool { return r.Imported })
	sum, l := here.Summary(), line{title: locale.M("stats.luck"), cells: make([]locale.Message, 2)}
	lost := sum.Predicted - float64(sum.Survived)
	switch {
	case sum.Predicted == 0:
		l.texts = []locale.Message{locale.M("stats.no_guesses")}
	case lost > 0:
		l.texts = []locale.Message{locale.M("coach.bad_luck", sum.Survived, sum.Predicted, lost)}
	default:
		l.texts = []locale.Message{locale.M("coach.good_luck", sum.Survived, sum.Predicted, math.Abs(lost))}
	}
	if sum.Predicted > 0 {
		l.cells = []locale.Message{locale.M("coach.luck", lost), seconds("coach.change", int(math.Round(10*lost*cost)))}
	}
	if len(here) < len(records) {
		l.texts = append(l.texts, locale.M("coach.played_here"))
	}
	return l
}
