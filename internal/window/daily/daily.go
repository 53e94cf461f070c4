// Package daily is the daily board as a configuration of play, and its calendar.
package daily

import (
	"context"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Companion deals daily boards, and says how a game on one counts.
type Companion struct {
	env   *mode.Env
	match *match.Match
	state minefield.State

	wanted  *string // the date that is being dealt
	dealing job.Slot
	streak  locale.Message // once the game has ended
}

// New returns the companion.
func New(env *mode.Env) *Companion { return &Companion{env: env} }

// Do shows the calendar, or starts a daily board.
func (c *Companion) Do(cmd command.Command) bool {
	if date, plays := cmd.(command.PlayDaily); plays {
		c.play(string(date))
		return true
	}
	if cmd == command.Daily {
		calendar := newCalendar(c.env.Wall())
		c.env.Post(dialog.Open{Dialog: calendar})
		c.env.Keeper.Dailies(calendar.setResults)
	}
	return cmd == command.Daily
}

func (c *Companion) play(date string) {
	day, err := deal.ParseDate(date)
	if err != nil {
		c.env.Post(mode.Failed{Cause: err})
		return
	}
	if c.drop(); c.match != nil && c.match.Recording.Daily == date && !c.state.Over() {
		c.env.Post(mode.Return{})
		return
	}
	c.wanted = &date
	c.env.Keeper.Dailies(func(results stats.Dailies) {
		if c.wanted != &date {
			return
		}
		_, tried := results[date]
		job.Start(&c.dealing, c.env.Run, func(ctx context.Context) (deal.Day, error) { return deal.Daily(ctx, day) }, func(d deal.Day, _ error) {
			c.wanted = nil
			c.env.Post(mode.Play{Recording: recordingOf(d, date, tried)})
		})
	})
}

// drop gives up the board that is being dealt.
func (c *Companion) drop() {
	c.wanted = nil
	c.dealing.Cancel()
}

// recordingOf has the same rules for everybody. Only the first attempt is on a fresh board.
func recordingOf(d deal.Day, date string, tried bool) *replay.Recording {
	rules := edition.DefaultRuleSet()
	rules.FirstClick, rules.NoGuess, rules.Grade = minefield.Opening, true, d.Grade
	rec := replay.OfBoard(d.Layout, &d.Start, rules)
	rec.Daily, rec.Given = date, tried
	return rec
}

// Follow drops a board that comes after another game has begun, and reads the streak at the end of a daily one.
func (c *Companion) Follow(m *match.Match) mode.Waiting {
	state := m.Game.State()
	if m == c.match && state == c.state {
		return mode.Waiting{}
	}
	if began := m != c.match || c.state == minefield.Ready; began && c.match != nil {
		c.drop()
	}
	c.match, c.state, c.streak = m, state, locale.Message{}
	if m.Recording.Daily != "" && state.Over() {
		c.env.Keeper.Dailies(func(results stats.Dailies) {
			if m == c.match {
				c.streak = streakOf(results, c.env.Wall())
			}
		})
	}
	return mode.Waiting{}
}

// Draw adds nothing, as a board marks its own start.
func (*Companion) Draw(*board.Picture) {}

// AddTo names the day, and says what the game counts for.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	if c.match == nil || c.match.Recording.Daily == "" {
		return
	}
	rec := c.match.Recording
	day, _ := time.Parse(time.DateOnly, rec.Daily)
	strip.Say(words.Text("daily.board", dateText(words, day)))
	switch {
	case rec.Given:
		strip.Say(words.Text("daily.again"))
	case c.state == minefield.Ready:
		strip.Say(words.Text("daily.start"))
	default:
		strip.Say(words.Say(c.streak))
	}
	if c.state.Over() {
		strip.Rows = append(strip.Rows, []scene.Button{{ID: "daily.calendar", Command: command.Daily}})
	}
}

func streakOf(results stats.Dailies, today time.Time) locale.Message {
	now, longest := results.Streaks(today)
	return locale.M("daily.streak", now, longest)
}
