package watching

import (
	"context"

	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// fewest is set while the mode shows the fewest clicks for the board of a game.
type fewest struct {
	played *view // that game, as it was on show
	search job.Slot
	found  locale.Message
}

// view is what the mode has of one recording.
type view struct {
	player *play.Player
	transport
	reviewing
	wasted []play.Waste
	graph  *ui.Chart
	odds   bool
}

// Fewest enters the mode at the fewest clicks on the board of a finished game.
func Fewest(env *mode.Env, played *replay.Recording) mode.Enter {
	return func() mode.Mode {
		m := New(env, played)
		m.toggleFewest()
		return m
	}
}

// showFewest searches for the fewest clicks, and then plays them.
func (m *Mode) showFewest() {
	m.played, m.found = &view{m.Player, m.transport, m.reviewing, m.wasted, m.graph, m.advice.ShowsOdds()}, locale.M("fewest.searching")
	played, layout, run := m.Recording, m.Recording.Layout(), m.env.Run
	m.explaining.Cancel()
	m.playing, m.graph = false, nil
	m.load(keeper.NewReview(run, replay.OfBoard(layout, nil, edition.DefaultRuleSet())))
	var found locale.Message
	job.Start(&m.search, run, func(ctx context.Context) (*replay.Recording, error) {
		s := clicks.Fewest(ctx, layout)
		found = describeFewest(s, play.Finish(played))
		return s.Recording(layout), nil
	}, func(rec *replay.Recording, _ error) {
		m.found, m.playing = found, false
		m.load(keeper.NewReview(run, rec))
		if m.played.graph != nil || m.graph != nil {
			m.plotPace()
		}
		m.Play()
	})
}

// showPlayed goes back to the game, as it was.
func (m *Mode) showPlayed() {
	was := m.played
	m.search.Cancel()
	m.explaining.Cancel()
	m.review.Cancel()
	m.played, m.Player, m.transport, m.reviewing, m.wasted, m.graph = nil, was.player, was.transport, was.reviewing, was.wasted, was.graph
	m.last = m.env.Now()
	m.advice.Follow(m.Round)
	if m.advice.ShowsOdds() != was.odds {
		m.advice.ToggleOdds()
	}
	if m.mark != noMark {
		m.standOn(m.mark)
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
		m.showPlayed()
	} else if m.Recording.Layout() != nil {
		m.showFewest()
	}
}
