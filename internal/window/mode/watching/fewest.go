package watching

import (
	"context"
	"strconv"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// clickTime is how long each click stays on show at the plain speed.
const clickTime = 400 * time.Millisecond

// fewest is the mode that shows a game beside the fewest clicks on its board, click for click.
type fewest struct {
	*Pair
	steps byClick
	needless
	search job.Slot
	found  locale.Message
	back   command.Command
}

// Fewest enters that mode for a finished game. Closing it posts back.
func Fewest(env *mode.Env, played *replay.Recording, back command.Command) mode.Enter {
	return func() mode.Mode {
		layout := played.Layout()
		m := &fewest{needless: needlessOf(played), found: locale.M("fewest.searching"), back: back}
		m.Pair = &Pair{env: env, games: &sideBySide{play.NewPlayer(played), play.NewPlayer(replay.OfBoard(layout, nil, edition.DefaultRuleSet()))}}
		m.steps = byClick{games: m.games, events: [2][]int{play.ClickEvents(played)}}
		m.tape = &m.steps
		job.Start(&m.search, env.Run, func(ctx context.Context) (clicks.Solution, error) {
			return clicks.Fewest(ctx, layout), nil
		}, func(s clicks.Solution, _ error) {
			rec := s.Recording(layout)
			m.found, m.games[1], m.steps.events[1] = describeFewest(s, m.games[0]), play.NewPlayer(rec), play.ClickEvents(rec)
			m.steps.Seek(0)
			m.playing, m.last = true, env.Now()
		})
		return m
	}
}

func describeFewest(s clicks.Solution, played *play.Player) locale.Message {
	message := locale.M("fewest.found", len(s.Moves))
	if s.Optimal {
		message = locale.M("fewest.proved", len(s.Moves))
	}
	switch r := played.Final(); {
	case played.Game.Rules() != minefield.Rules{}:
		return locale.M("fewest.classic", message)
	case r.State == minefield.Won:
		return locale.M("fewest.played", message, r.Clicks.Total())
	}
	return message
}

// byClick is a tape on which both games have made as many clicks, until one is over.
type byClick struct {
	games  *sideBySide
	events [2][]int // of each game's clicks
	at     time.Duration
}

func (b *byClick) At() time.Duration { return b.at }
func (b *byClick) AtEnd() bool       { return b.at == b.Length() }

func (b *byClick) Length() time.Duration {
	return clickTime * time.Duration(max(len(b.events[0]), len(b.events[1])))
}

func (b *byClick) made(side int) int { return min(int(b.at/clickTime), len(b.events[side])) }

func (b *byClick) Seek(at time.Duration) {
	b.at = min(max(at, 0), b.Length())
	for side, game := range b.games {
		if made := b.made(side); made > 0 {
			game.SeekAfter(b.events[side][made-1])
		} else if game.Fed() > 0 {
			game.SeekBefore(0)
		}
	}
}

func (b *byClick) StepMove(forward bool) {
	if forward {
		b.Seek(b.at.Truncate(clickTime) + clickTime)
	} else {
		b.Seek(b.at.Truncate(clickTime) - clickTime)
	}
}

func (m *fewest) Picture(marks []board.Mark) board.Picture {
	p := m.Pair.Picture(marks)
	p.Elapsed = m.games[0].At() // the fewest clicks have no time
	m.mark(&p, m.games[0].Game, 0, m.games[0].Fed())
	return p
}

func (m *fewest) Update(sight mode.Sight) mode.Waiting {
	waiting := m.Pair.Update(sight)
	waiting.Busy = m.search.Busy()
	return waiting
}

func (m *fewest) Do(c command.Command) bool {
	if c == command.Back || c == command.FewestClicks {
		m.env.Post(m.back)
		return true
	}
	return m.Pair.Do(c)
}

func (m *fewest) Strip(words *locale.Catalog) scene.Strip {
	strip := scene.Strip{Transport: m.controls(nil), Pane: ui.Pane{ui.Heading(words.Say(m.found))}, PaneHeight: 165}
	for side, id := range [...]string{"fewest.left", "fewest.right"} {
		r := m.games[side].Result()
		figure := ui.Figure{ID: id, Value: strconv.Itoa(m.steps.made(side))}
		ink := [...]ui.Ink{ui.WarnInk, ui.GoodInk}[side]
		strip.Pane = append(strip.Pane, ui.Meter{Figure: figure, Share: play.Ratio(r.Solved, r.BV3), Ink: ink})
	}
	strip.Pane = append(strip.Pane, ui.Text{Text: words.Text("fewest.bars"), IsQuiet: true})
	for _, line := range m.legend(words, m.games[0].Fed()) {
		strip.Pane = append(strip.Pane, ui.Running{Part: ui.Text{Text: line}})
	}
	return strip
}

func (m *fewest) Close() { m.search.Cancel() }
