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
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Companion deals daily boards, and says how a game on one counts.
type Companion struct {
	Env   *mode.Env
	match *match.Match
	state minefield.State

	calendar *calendar // the last that was opened

	dealing, counting job.Slot
	results           stats.Dailies // once the game has ended
	copied            bool
}

// Do shows the calendar, or starts a daily board.
func (c *Companion) Do(cmd command.Command) bool {
	if date, plays := cmd.(command.PlayDaily); plays {
		c.play(string(date))
		return true
	}
	if cmd == command.Daily {
		c.calendar = &calendar{env: c.Env}
		c.Env.Post(dialog.Open{Dialog: c.calendar})
	}
	return cmd == command.Daily
}

func (c *Companion) play(date string) {
	day, err := deal.ParseDate(date)
	if err != nil {
		c.Env.Post(mode.Failed{Cause: err})
		return
	}
	c.dealing.Cancel()
	if c.match.Recording.Daily == date && !c.state.Over() {
		c.Env.Post(mode.Return{})
		return
	}
	c.Env.Keeper.ResumeDaily(&c.dealing, date, func(saved keeper.Saved) {
		if saved.Game == nil {
			c.deal(day, date)
		} else {
			c.Env.Post(mode.Play{Recording: saved.Recording, Saved: saved.Game})
		}
	})
}

func (c *Companion) deal(day time.Time, date string) {
	c.Env.Keeper.Dailies(&c.dealing, func(results stats.Dailies) {
		_, tried := results[date]
		job.Start(&c.dealing, c.Env.Run, func(ctx context.Context) (deal.Day, error) {
			return deal.Daily(ctx, day)
		}, func(d deal.Day, _ error) {
			c.Env.Post(mode.Play{Recording: recordingOf(d, date, tried)})
		})
	})
}

// recordingOf has the same rules for everybody. Only the first attempt is on a fresh board.
func recordingOf(d deal.Day, date string, tried bool) *replay.Recording {
	rules := edition.DefaultRuleSet()
	rules.FirstClick, rules.NoGuess, rules.Grade = minefield.Opening, true, d.Grade
	rec := replay.OfBoard(d.Layout, &d.Start, rules)
	rec.Daily, rec.Given = date, tried
	return rec
}

// Update implements [mode.Companion].
func (c *Companion) Update(m *match.Match) (w mode.Waiting) {
	if state := m.Game.State(); m != c.match || state != c.state {
		c.follow(m, state)
	}
	if c.calendar != nil && c.calendar.open {
		w.WakeAt(c.Env.Midnight(), true)
	}
	return w
}

// follow drops a board that comes after another game has begun. Of a daily game it finds out whether
// another window began that board first, and at its end, the results.
func (c *Companion) follow(m *match.Match, state minefield.State) {
	if began := m != c.match || c.state == minefield.Ready; began {
		c.dealing.Cancel()
	}
	c.counting.Cancel()
	c.match, c.state, c.results, c.copied = m, state, nil, false
	rec := m.Recording
	if rec.Daily == "" || state == minefield.Ready {
		return
	}
	c.Env.Keeper.Dailies(&c.counting, func(results stats.Dailies) {
		if first, tried := results[rec.Daily]; tried && first.Started.Before(rec.Started) {
			rec.Given = true
		}
		if state.Over() {
			c.results = results
		}
	})
}

// AddTo names the day. At the end it says what the game counts for, and offers its result for a chat.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	rec := c.match.Recording
	if c.Env.Shown().Match == nil || rec.Daily == "" {
		return
	}
	day, _ := time.Parse(time.DateOnly, rec.Daily)
	if !c.state.Over() {
		m := scene.Message{Rank: scene.Occasion, Title: words.Text("daily.board", dateText(words, day))}
		if rec.Given {
			m.Text = words.Text("daily.again")
		} else if c.state == minefield.Ready {
			m.Text = words.Text("daily.start")
		}
		strip.Show(m)
		return
	}
	result := &strip.Message
	if result.Rank != scene.Result || rec.Given {
		return
	}
	attempt, counts := c.results[rec.Daily]
	if c.copied {
		result.Text = words.Text("daily.copied")
	} else if c.state == minefield.Won {
		result.Text = words.Say(c.standing())
	}
	share := command.Call(func() {
		c.Env.SetClipboard(shareLine(words, day, attempt))
		c.copied = true
	})
	result.Offers = []ui.Button{{ID: "daily.copy", Command: share, Disabled: !counts}, {ID: "button.review", Command: command.ReviewShown}}
}

// standing says what a win counts for.
func (c *Companion) standing() locale.Message {
	switch help := c.match.Help(); {
	case help != match.None:
		return locale.M("daily.helped_by", help.Reason())
	case c.match.Recording.Helped: // in an earlier run
		return locale.M("daily.helped")
	case c.results != nil:
		return streakOf(c.results, c.Env.Wall())
	}
	return locale.Message{}
}

// shareLine words a finished attempt for a chat. It says nothing of the board.
func shareLine(words *locale.Catalog, day time.Time, a stats.Attempt) string {
	result := locale.M("daily.share_lost")
	switch {
	case a.Outcome == stats.Won && a.Helped:
		result = locale.M("daily.won_helped", a.Time.Seconds())
	case a.Outcome == stats.Won:
		result = locale.M("daily.won", a.Time.Seconds())
	}
	return words.Text("daily.share", words.Text("app.title"), day.Format(time.DateOnly), caption.Grade(words, deal.DailyGrade(day.Weekday())), result)
}

func streakOf(results stats.Dailies, today time.Time) locale.Message {
	now, longest := results.Streaks(today)
	return locale.M("daily.streak", now, longest)
}
