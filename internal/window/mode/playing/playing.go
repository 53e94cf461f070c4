// Package playing is the mode of the live game. It lies at the bottom of the window's stack, and
// takes the commands that start a game from whatever covers it.
package playing

import (
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/hands"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
)

// Mode plays one game after another.
type Mode struct {
	env    *mode.Env
	seeded bool
	sight  mode.Sight
	camera board.Camera
	advice advice.Advisor

	hands hands.Hands

	showsProofs bool // hints have a pane
	forcedRun   int  // the losses to forced guesses since any other result

	match *match.Match
	seen
	outcome
	grading, placing job.Slot
}

// Match gives the game being played.
func (m *Mode) Match() *match.Match { return m.match }

// Surroundings implements [mode.Mode].
func (m *Mode) Surroundings() mode.Surroundings {
	return mode.Surroundings{
		Edition: m.match.Edition, Camera: &m.camera, Cursor: &m.hands.Cursor, Keys: command.Playing, FollowsPointer: m.advice.ShowsOdds(),
	}
}

// Shown implements [mode.Mode].
func (m *Mode) Shown() mode.Shown { return mode.Shown{Game: m.match.Game, Match: m.match} }

// Picture implements [mode.Mode].
func (m *Mode) Picture(marks []board.Mark) board.Picture {
	p := board.Of(m.match.Round, m.match.Elapsed(), marks)
	p.Hidden, p.Wave = m.match.Paused(), m.wave()
	if m.match.Dealing() {
		p.Mood = skin.Tense
	}
	m.advice.Draw(&p, m.env.Slow)
	m.hands.Cursor.Draw(&p)
	return p
}

// Do implements [mode.Mode]. A covered game is left as it is, unless another takes its place.
func (m *Mode) Do(c command.Command) bool {
	name, _ := c.(command.Name)
	return m.choose(c) || m.sight != mode.Covered && m.act(name)
}

func (m *Mode) act(name command.Name) bool {
	switch name {
	case command.Pause:
		m.togglePause()
	case command.Hint:
		if !m.match.Paused() && m.advice.AskHint(m.env.Notices.Inform, m.camera.Reveal) {
			m.match.Unrank(match.Hinted)
		}
	case command.Odds:
		m.advice.ToggleOdds()
	case command.Review:
		m.showReview(m.toReview())
	case command.ReviewShown:
		m.showReview(m.review)
	case command.FewestClicks:
		if m.review != nil {
			m.env.Post(watching.Fewest(m.env, m.review.Recording, mode.Leave{}))
		}
	case command.Back:
		m.back()
	default:
		return m.useKeys(name)
	}
	return true
}

// toReview gives the game that has ended on the board, unless a later one has come in, or else the last that
// was no restart. It gives none in the middle of a real game, which a stray key must not pause.
func (m *Mode) toReview() *keeper.Review {
	switch latest := m.env.Keeper.Latest; {
	case m.review != nil && latest == m.latestThen:
		return m.review
	case m.match.Running() && !stats.IsRestart(m.match.ResultAt(m.match.Elapsed())):
		return nil
	default:
		return latest
	}
}

func (m *Mode) showReview(review *keeper.Review) {
	switch review {
	case nil:
		if !m.match.Running() {
			m.env.Notices.Inform(locale.M("notice.no_review"))
		}
	case m.review:
		m.env.Post(watching.Review(m.env, review, m.camera, m.advice.ShowsOdds()))
	default:
		m.env.Post(watching.Review(m.env, review, board.Camera{}, false))
	}
}

func (m *Mode) togglePause() {
	if m.match.Paused() {
		m.match.Unpause()
		return
	}
	m.env.Post(mode.Release{})
	m.match.Pause()
}

func (m *Mode) back() {
	if m.match.Dealing() {
		m.match.StopDealer()
		return
	}
	m.hands.Cursor.Shown, m.showsProofs = false, false
	if hadNotice := m.env.Notices.Dismiss(); !hadNotice && !m.advice.ShowsHint() { // which hide the news
		m.env.Post(mode.Dismiss{})
	}
	m.advice.DropHint()
}

// Close leaves a running game saved for a later start.
func (m *Mode) Close() { m.env.Keeper.Leave(m.match) }
