package match

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/sys/job"
	"minesweeper/minefield"
)

const (
	// dealLimit leaves time to say, within five seconds, that no board was found.
	dealLimit = 4500 * time.Millisecond
	// blindAfter is the wait after which further clicks were aimed at a board not yet seen.
	blindAfter = 250 * time.Millisecond
)

// Waiting reports whether a move is waiting for the dealer.
func (m *Match) Waiting() bool { return m.dealer.Busy() }

// Dealing reports whether the first click is waiting for a board that takes a search.
func (m *Match) Dealing() bool { return m.Waiting() && m.Game.State() == minefield.Ready }

// StopDealer gives up the move that is waiting, and all input since.
func (m *Match) StopDealer() {
	if m.Waiting() {
		m.dealer.Cancel()
		m.queue = nil
		m.Cancel()
	}
}

// askDealer lays the mines if the event's move needs that, and reports whether it must wait.
func (m *Match) askDealer(e input.Event) (waits bool) {
	move, moved := m.Peek(e)
	targets := m.Game.Targets(move)
	if !moved || len(targets) == 0 {
		return false
	}
	rules, layout := m.Recording.RuleSet, m.Game.Layout()
	switch {
	case layout == nil && deal.IsInstant(rules):
		m.Lay(minefield.Deal(m.Game.Level(), move.Cell, rules.FirstClick, m.env.Rand))
		return false
	case layout == nil:
		m.searchForBoard(move.Cell)
	case rules.Forgiving && slices.ContainsFunc(targets, layout.Mine):
		m.forgive(move)
	default:
		return false
	}
	m.queue = []input.Event{e}
	return true
}

// ownRand gives a worker a source of its own, as a cancelled one may still be drawing from it.
func (m *Match) ownRand() *rand.Rand {
	return rand.New(rand.NewPCG(m.env.Rand.Uint64(), m.env.Rand.Uint64()))
}

// forgivingRand spares the window's source for a chord, so that no chord changes the boards that a
// seed deals next. The hidden layout is as unpredictable.
func (m *Match) forgivingRand(move minefield.Move) *rand.Rand {
	if move.Action == minefield.Open {
		return m.ownRand()
	}
	return rand.New(rand.NewPCG(replay.Fingerprint(m.Game.Layout()), uint64(m.Game.Opened())))
}

func (m *Match) searchForBoard(start image.Point) {
	level, rules, rng, asked := m.Game.Level(), m.Recording.RuleSet, m.ownRand(), m.env.Now()
	job.Start(&m.dealer, m.env.Run, func(ctx context.Context) (*minefield.Layout, error) {
		ctx, cancel := context.WithTimeout(ctx, dealLimit)
		defer cancel()
		return deal.Board(ctx, level, start, rules, rng)
	}, func(layout *minefield.Layout, err error) {
		if err != nil {
			m.queue = nil
			m.Cancel()
			m.News = deal.NotFound(rules)
			return
		}
		m.origin = m.env.Now() // dealing is not on the clock
		if m.origin-asked > blindAfter {
			m.queue = m.queue[:1]
		}
		m.Lay(layout)
		m.drain(locale.Message{})
	})
}

func (m *Match) forgive(move minefield.Move) {
	rec, rng := *m.Recording, m.forgivingRand(move)
	job.Start(&m.dealer, m.env.Run, func(ctx context.Context) (*minefield.Layout, error) {
		return solve.ForgiveMove(ctx, play.Finish(&rec).Game, move, rng, solve.WindowBudget)
	}, func(layout *minefield.Layout, err error) {
		var news locale.Message
		switch {
		case errors.Is(err, solve.ErrBudget):
			news = locale.M("dealer.undecided")
		case layout != nil:
			m.Lay(layout)
			news = locale.M("dealer.forgiven")
		}
		m.drain(news)
	})
}

// drain makes the move that waited, then takes the input since, which may have to wait in turn.
func (m *Match) drain(news locale.Message) {
	queue := m.queue
	m.queue = nil
	m.record(queue[0])
	m.News = news
	for _, e := range queue[1:] {
		m.apply(e)
	}
}
