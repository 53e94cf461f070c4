package watching

import (
	"context"

	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// fewest is set in a mode that shows the fewest clicks for the board of a game.
type fewest struct {
	played *replay.Recording // that game
	search job.Slot
	found  locale.Message
}

// Fewest enters a mode that searches for the fewest clicks on the board of a finished game, and
// then plays them.
func Fewest(env *mode.Env, played *replay.Recording) mode.Enter {
	return func() mode.Mode {
		layout := played.Layout()
		m := New(env, replay.OfBoard(layout, nil, edition.DefaultRuleSet()))
		m.played, m.found = played, locale.M("fewest.searching")
		var found locale.Message
		job.Start(&m.search, env.Run, func(ctx context.Context) (*replay.Recording, error) {
			s := clicks.Fewest(ctx, layout)
			found = describeFewest(s, play.Finish(played))
			return s.Recording(layout), nil
		}, func(rec *replay.Recording, _ error) {
			m.found, m.playing, m.graph = found, false, nil
			m.load(keeper.NewReview(env.Run, rec))
			m.Play()
		})
		return m
	}
}

func describeFewest(s clicks.Solution, played *play.Round) locale.Message {
	message := locale.M("fewest.found", len(s.Moves))
	if s.Optimal {
		message = locale.M("fewest.proved", len(s.Moves))
	}
	switch r := played.Result(); {
	case played.Game.Rules() != minefield.Rules{}:
		return locale.M("fewest.classic", message)
	case r.State == minefield.Won:
		return locale.M("fewest.played", message, r.Clicks.Total())
	}
	return message
}

// toggleFewest goes from a game to the fewest clicks on its board, or back.
func (m *Mode) toggleFewest() {
	if m.played != nil {
		m.env.Post(mode.Enter(func() mode.Mode { return New(m.env, m.played) }))
	} else if m.Recording.Layout() != nil {
		m.env.Post(Fewest(m.env, m.Recording))
	}
}
