// Package match is the live game: a round with a clock, pauses, a rank, and a dealer that it may
// have to wait for.
package match

import (
	"math/rand/v2"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/minefield"
)

// motionInterval keeps the pointer's path to about 60 points a second, whatever the mouse reports.
const motionInterval = 16 * time.Millisecond

// Env is what a match needs from outside.
type Env struct {
	Run  job.Runner
	Now  func() time.Duration // a monotonic clock, which also stamps the events
	Rand *rand.Rand
}

// Match is one game being played.
type Match struct {
	*play.Round
	// News says what the dealer did about the last move, if the player should know.
	News locale.Message

	advantage, help Advantage

	env    Env
	origin time.Duration // when, on the monotonic clock, the recording's clock read 0

	paused   bool
	pausedAt time.Duration // on the monotonic clock; negative if in an earlier run

	dealer job.Slot
	queue  []input.Event // the move that the dealer is working on, and all input since
	rest   *input.Event  // the last motion, if it came too soon to be recorded
}

// New starts a game on a board that is dealt at the first click.
func New(env Env, level edition.LevelName, rules edition.RuleSet) *Match {
	row := rules.Row()
	m := On(env, &replay.Recording{Header: replay.Header{
		Level: row.Level(level, env.Rand), LevelName: row.Canonical(level), RuleSet: rules, CellSize: replay.CellSize,
	}})
	m.advantage = None
	return m
}

// On goes on from the end of a recording, unranked. It may be a board with no moves yet.
func On(env Env, rec *replay.Recording) *Match {
	m := &Match{Round: play.Finish(rec), advantage: advantageOf(rec), env: env, origin: env.Now() - rec.Length}
	if len(rec.Events) > 0 {
		m.Cancel()
	}
	return m
}

// Resume is [On] for a game from an earlier run, which starts out paused.
func Resume(env Env, rec *replay.Recording) *Match {
	m := On(env, rec)
	m.paused, m.pausedAt, m.advantage = true, -1, Resumed
	return m
}

// IsDealt reports whether the board is a fresh one, and not a given, daily or practised one.
func (m *Match) IsDealt() bool {
	return !m.Recording.Given && !m.Recording.Practice && m.Recording.Daily == ""
}

// Running reports whether the game has begun and not ended, paused or not.
func (m *Match) Running() bool { return m.Game.State() == minefield.Playing }

// Ticking reports whether the clock is going.
func (m *Match) Ticking() bool { return m.Running() && !m.paused }

// Paused reports whether the game is paused. A move that was waiting for the dealer can end it
// in mid-pause, and then it is not.
func (m *Match) Paused() bool { return m.paused && m.Running() }

// Elapsed gives the game's time.
func (m *Match) Elapsed() time.Duration { return m.Game.Elapsed(m.recordingTime(m.env.Now())) }

func (m *Match) recordingTime(at time.Duration) time.Duration {
	if !m.Ticking() {
		return m.Recording.Length
	}
	return max((at - m.origin).Truncate(time.Millisecond), m.Recording.Length)
}

// Pause stops the clock of a running game.
func (m *Match) Pause() {
	if !m.Ticking() {
		return
	}
	m.Cancel()
	now := m.env.Now()
	m.Recording.Length = m.recordingTime(now)
	m.paused, m.pausedAt = true, now
	m.Unrank(Paused)
}

// Unpause starts the clock again.
func (m *Match) Unpause() {
	if !m.Paused() {
		return
	}
	now, pause := m.env.Now(), replay.Pause{At: m.Recording.Length}
	if m.pausedAt >= 0 {
		pause.Length = (now - m.pausedAt).Truncate(time.Millisecond)
	}
	m.Recording.Pauses = append(m.Recording.Pauses, pause)
	m.paused, m.origin = false, now-m.Recording.Length
}

// Snapshot gives the recording as it stands, for another goroutine to read.
func (m *Match) Snapshot() replay.Recording {
	if len(m.queue) == 0 {
		m.Recording.Length = m.recordingTime(m.env.Now())
	}
	m.Recording.Unranked = !m.Ranked()
	return *m.Recording
}

// Cancel lets go of the buttons with no effect.
func (m *Match) Cancel() {
	e := input.Event{Kind: input.Cancel, At: m.env.Now()}
	if events := m.Recording.Events; len(events) > 0 {
		e.Pos = events[len(events)-1].Pos
	}
	m.Handle(e)
}

// Handle takes an event, stamped by the monotonic clock and placed on the board.
func (m *Match) Handle(e input.Event) {
	if m.paused || m.Game.State().Over() {
		return
	}
	at := e.At
	e.At = m.recordingTime(at)
	wasReady := m.Game.State() == minefield.Ready
	m.apply(e)
	if wasReady {
		m.origin = at - m.Recording.Length
	}
}

// apply takes an event that is stamped by the recording's clock.
func (m *Match) apply(e input.Event) {
	switch {
	case m.Waiting():
		m.queue = append(m.queue, e)
	case e.Kind == input.Motion:
		m.move(e)
	case m.missesStart(e):
		e.Kind = input.Cancel
		m.record(e)
		m.News = locale.M("daily.elsewhere")
	case !m.askDealer(e):
		m.record(e)
	}
}

// missesStart reports whether an event would begin a daily board anywhere but at its start. That
// could hit a mine, and so cost the day to a player who is used to a safe first click.
func (m *Match) missesStart(e input.Event) bool {
	rec := m.Recording
	if rec.Daily == "" || rec.Start == nil || m.Game.State() != minefield.Ready {
		return false
	}
	move, moved := m.Peek(e)
	return moved && len(m.Game.Targets(move)) > 0 && move.Cell != *rec.Start
}

// move follows the pointer. Motion makes no move, so leaving some out changes no result.
func (m *Match) move(e input.Event) {
	events := m.Recording.Events
	traced := m.Running() && len(events) < replay.MotionEvents
	if traced && e.At-events[len(events)-1].At >= motionInterval {
		m.record(e)
		return
	}
	m.Mouse.Feed(e, m.Recording.CellAt(e.Pos), m.Game)
	if traced {
		m.rest = &e
	}
}

func (m *Match) record(e input.Event) {
	if m.rest != nil && e.At-m.rest.At >= motionInterval { // the pointer came to rest there
		m.Round.Handle(*m.rest)
	}
	m.rest = nil
	before := m.Game.Changes()
	m.Round.Handle(e)
	if m.Game.Changes() != before {
		m.News = locale.Message{}
	}
}
