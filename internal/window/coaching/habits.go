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
		t.headline = locale.Then(t.headline, locale.M("coach.rough", coach.FewGames))
	}
	return t
}

// lossesOf prices a loss at the time that its game had taken, spread over all the games.
func lossesOf(records stats.Games, games coach.Games) table {
	isImported := func(r *stats.Record) bool { return r.Imported }
	hasImported := slices.ContainsFunc(records, isImported)
	records = withoutArchives(records)
	sum := records.Summary()
	if survived, _ := games.Luck(); sum.Losses == 0 && survived == 0 {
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
	if slices.ContainsFunc(records, isImported) { // some of their losses may still be missing
		t.headline = locale.M("coach.losses_alone", sum.Losses)
	}
	for _, loss := range games.Losses() {
		t.lines = append(t.lines, line{
			title: loss.Pattern.Title(), cells: []locale.Message{locale.M("unit.count", loss.Games), locale.M("training.seconds", perGame(loss.Time))},
			texts: []locale.Message{coach.Cause(loss.Pattern).Remedy()}, examples: loss.Examples, drill: drill.Name(loss.Pattern),
		})
	}
	luck := luckOf(games, perGame(spent)/float64(max(sum.Losses, 1)))
	if hasImported {
		luck.texts = append(luck.texts, locale.M("coach.played_here"))
	}
	t.lines = append(t.lines, luck)
	return t
}

// withoutArchives leaves out each imported player who has only wins, as those say nothing of losses.
func withoutArchives(records stats.Games) stats.Games {
	loses := map[string]bool{}
	for _, r := range records {
		if r.Imported && r.Outcome != stats.Won {
			loses[r.Player] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(records), func(r *stats.Record) bool { return r.Imported && !loses[r.Player] })
}

// luckOf counts the games that were lost beyond what the risks predict, each at the cost of a mean loss.
func luckOf(games coach.Games, cost float64) line {
	l := line{title: locale.M("stats.luck"), cells: make([]locale.Message, 2), texts: []locale.Message{locale.M("stats.no_guesses")}}
	survived, predicted := games.Luck()
	if predicted == 0 {
		return l
	}
	lost, id := predicted-float64(survived), "coach.bad_luck"
	if lost <= 0 {
		id = "coach.good_luck"
	}
	l.texts[0] = locale.M(id, survived, predicted, math.Abs(lost))
	l.cells = []locale.Message{locale.M("coach.luck", lost), seconds("coach.change", int(math.Round(10*lost*cost)))}
	return l
}
