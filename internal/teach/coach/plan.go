package coach

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

// recentGames is how many of the latest games tell how a player is doing now.
const recentGames = 50

// Aim is what some training is to bring down: the time of a kind of move at a level, or the games
// lost to some patterns. Its zero value is nothing in particular.
type Aim struct {
	Kind     string // as [Kind.String] gives it, or ""
	Level    minefield.Level
	Patterns []pattern.Name
}

// Plan is what to train, and why.
type Plan struct {
	Aim
	Drills []drill.Name // in turn, and then again from the first
	Why    locale.Message
}

// Plan chooses what to train. That is the patterns that a beginner loses to, or else the weakest
// step of the first comparison that has one, after which comes that with the player's own best.
func (games Games) Plan(comparisons ...Comparison) Plan {
	level := games.MainLevel()
	wins := games.WinsAt(level)
	if plan, loses := games.planForLosses(wins); loses {
		return plan
	}
	for _, c := range append(comparisons, wins.AgainstBest()) {
		step, found := c.Weakest()
		if !found {
			continue
		}
		plan := Plan{
			Aim:    Aim{Kind: step.Kind.String(), Level: level},
			Drills: []drill.Name{step.Drill(), drill.Mix, step.Drill()},
			Why:    locale.M("plan.step", step.Kind.Title(), step.Trainable().Seconds(), c.Whom),
		}
		c.Steps = slices.DeleteFunc(slices.Clone(c.Steps), func(s Step) bool { return s.Drill() == step.Drill() })
		if second, found := c.Weakest(); found {
			plan.Drills = append(plan.Drills, second.Drill(), step.Drill())
		}
		return plan
	}
	plan := Plan{Drills: []drill.Name{drill.Mix, drill.Stretch, drill.NextMove, drill.Patch}, Why: locale.M("plan.even")}
	if len(wins) < WinsForBest {
		plan.Why = locale.M("plan.too_few")
	}
	return plan
}

// planForLosses is for a beginner. A fast player loses most games too, but by choice.
func (games Games) planForLosses(wins Wins) (plan Plan, loses bool) {
	const mostPatterns, leastLosses = 3, 3
	recent, lost, won := latest(games, recentGames), 0, 0
	for _, game := range recent {
		if game.Won {
			won++
		} else if game.fatal != nil {
			lost++
		}
	}
	now := wins.Latest().Account()
	if isFast := len(wins) >= WinsForEarlier && now.BV3 > now.Time.Seconds(); isFast || lost <= won || lost < leastLosses {
		return Plan{}, false
	}
	losses := slices.DeleteFunc(recent.Losses(), func(l Loss) bool { return l.Pattern == pattern.FiftyFifty }) // no drill wins those
	if len(losses) == 0 {
		return Plan{}, false
	}
	for i, loss := range losses[:min(len(losses), mostPatterns)] {
		plan.Patterns = append(plan.Patterns, loss.Pattern)
		plan.Drills = append(plan.Drills, slices.Repeat([]drill.Name{drill.Name(loss.Pattern)}, mostPatterns-i)...)
	}
	plan.Why = locale.M("plan.losses", lost, len(recent), losses[0].Pattern.Title(), losses[0].Games)
	return plan, true
}

// Since says whether an aim has fallen in the games played since a time. It is empty if none came before.
func (games Games) Since(aim Aim, start time.Time) locale.Message {
	date := start.Local().Format(time.DateOnly)
	if len(aim.Patterns) > 0 {
		return games.lossesSince(aim.Patterns, start, date)
	}
	for kind := range Kind(kinds) {
		if kind.String() != aim.Kind {
			continue
		}
		before, after := Games(games.WinsAt(aim.Level)).around(start)
		if len(before) == 0 {
			break
		}
		if len(after) < FewWins {
			return locale.M("since.wins_wanted", FewWins-len(after), kind.Title(), date)
		}
		step := Compare(Wins(after), Wins(before), locale.Message{}).Steps[kind]
		return locale.M("since.time", kind.Title(), date, step.Against.Time.Seconds(), step.Now.Time.Seconds(), len(after),
			verdict(step.Sureness, cmp.Compare(step.Now.Time, step.Against.Time)))
	}
	return locale.Message{}
}

// around gives the games since a time, and the latest of those before it.
func (games Games) around(start time.Time) (before, after Games) {
	i, _ := slices.BinarySearchFunc(games, start, func(g *Game, at time.Time) int { return g.Started.Compare(at) })
	return latest(games[:i], max(recentGames, len(games)-i)), games[i:]
}

func (games Games) lossesSince(patterns []pattern.Name, start time.Time, date string) locale.Message {
	before, after := games.around(start)
	if len(before) == 0 {
		return locale.Message{}
	}
	if len(after) < FewWins {
		return locale.M("since.games_wanted", FewWins-len(after), date)
	}
	share := func(games Games) rate {
		samples := make([]sample, len(games))
		for i, game := range games {
			samples[i].weight = 1
			if game.fatal != nil && slices.Contains(patterns, pattern.Name(game.fatal.cause)) {
				samples[i].amount = 100
			}
		}
		return rateOf(samples)
	}
	then, now := share(before), share(after)
	return locale.M("since.losses", date, then.value, now.value, len(after), verdict(surenessOf(then, now), cmp.Compare(now.value, then.value)))
}

func verdict(sureness Sureness, direction int) locale.Message {
	switch {
	case sureness == Unsure:
		return locale.M("since.unsure")
	case direction < 0:
		return locale.M("since.fallen")
	default:
		return locale.M("since.risen")
	}
}
