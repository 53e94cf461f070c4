package training

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

// ownGames is how many of the newest replays give positions.
const ownGames = 100

// course is what the drills' mode is to ask.
type course struct {
	drills  []drill.Name
	replays []string        // that positions are cut from
	level   minefield.Level // of fresh whole boards
	room    image.Point     // that holds any of its boards

	plan    *coach.Plan    // nil for a round of one drill
	outcome locale.Message // of the training before
}

// gamesAt gives the games of the level that is being played, or all if that has none.
func gamesAt(h stats.History, live minefield.Level) stats.Games {
	all := h.Select(stats.Filter{Practice: stats.No}).WithoutRestarts().WithoutRivals()
	if same := slices.DeleteFunc(slices.Clone(all), func(r *stats.Record) bool { return r.Size() != live }); len(same) > 0 {
		return same
	}
	return all
}

func practice(name drill.Name, games stats.Games, live image.Point) course {
	return courseOf([]drill.Name{name}, games, live)
}

func training(plan *coach.Plan, games stats.Games, live image.Point, progress store.Training) course {
	coached := games.Coached()
	if plan == nil {
		plan = new(coached.Plan())
	}
	c := courseOf(plan.Drills, games, live)
	c.plan, c.outcome = plan, progress.Outcome(coached)
	return c
}

// courseOf takes whole boards of the size that has been played the most of late.
func courseOf(drills []drill.Name, games stats.Games, size image.Point) course {
	games = slices.DeleteFunc(slices.Clone(games), func(r *stats.Record) bool { return r.Replay == "" })
	slices.SortStableFunc(games, func(a, b *stats.Record) int { return a.Started.Compare(b.Started) })
	c, played := course{drills: drills, room: image.Pt(drill.Side, drill.Side)}, map[image.Point]int{}
	for _, r := range games[max(len(games)-ownGames, 0):] {
		own := r.Size().Size
		played[own]++
		if played[own] > played[size] && drill.FitsWhole(own) {
			size = own
		}
		c.replays = append(c.replays, r.Replay)
	}
	c.level = drill.StandardNear(size)
	if slices.ContainsFunc(drills, drill.Name.IsWhole) {
		c.room = image.Pt(max(c.room.X, c.level.Size.X), max(c.room.Y, c.level.Size.Y))
		if played[size] > 0 && drill.FitsWhole(size) {
			c.room = image.Pt(max(c.room.X, size.X), max(c.room.Y, size.Y))
		}
	}
	return c
}

// harvest cuts the course's positions out of its replays. One that cannot be read is reported if the
// player ever opens it.
func (c course) harvest(ctx context.Context) (own []drill.Position, err error) {
	var names []drill.Name
	for _, name := range c.drills {
		names = append(names, name.Parts()...)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for _, path := range c.replays {
		if rec, unreadable := format.Open(path); unreadable == nil {
			found, err := drill.Harvest(ctx, rec, names)
			if err != nil {
				return nil, err
			}
			own = append(own, found...)
		}
	}
	return slices.DeleteFunc(own, func(p drill.Position) bool { return p.View.Size.X > c.room.X || p.View.Size.Y > c.room.Y }), nil
}
