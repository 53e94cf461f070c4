// Package playing is the mode of the live game. It lies at the bottom of the window's stack, and
// takes the commands that start a game from whatever covers it.
package playing

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/advice"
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

	cursor     mode.Cursor
	companions []Companion
	picture    board.Picture // a local one would be allocated for every frame, as companions get its address

	match *match.Match
	seen
	hand mode.Hand
	outcome
}

// Match gives the game being played.
func (m *Mode) Match() *match.Match { return m.match }

// Surroundings implements [mode.Mode].
func (m *Mode) Surroundings() mode.Surroundings {
	return mode.Surroundings{Edition: m.match.Edition, Camera: &m.camera, Keys: command.Playing, FollowsPointer: m.advice.ShowsOdds()}
}

// Picture implements [mode.Mode].
func (m *Mode) Picture(marks []board.Mark) board.Picture {
	m.picture = board.Of(m.match.Round, m.match.Elapsed(), marks)
	p := &m.picture
	p.Hidden = m.match.Paused()
	if m.match.Dealing() {
		p.Mood = skin.Tense
	}
	m.advice.Draw(p, m.env.Slow)
	for _, c := range m.companions {
		c.Draw(p)
	}
	m.cursor.Draw(p)
	return *p
}

// Do implements [mode.Mode]. A covered game is left as it is, unless another takes its place.
func (m *Mode) Do(c command.Command) bool {
	if slices.ContainsFunc(m.companions, func(each Companion) bool { return each.Do(c) }) || m.choose(c) {
		return true
	}
	if m.sight == mode.Covered {
		return false
	}
	name, _ := c.(command.Name)
	return m.act(name) || m.shown().Do(m.env, c)
}

func (m *Mode) shown() mode.Shown {
	game := m.match
	return mode.Shown{Recording: game.Snapshot(), Start: game.Start(), Revealed: func() { game.Unrank(match.MinesShown) }}
}

func (m *Mode) act(name command.Name) bool {
	switch name {
	case command.Pause:
		m.togglePause()
	case command.Hint:
		if !m.match.Paused() && m.advice.AskHint(m.env.Notices.Inform, m.camera.Reveal) {
			m.match.Unrank(match.Hinted)
		}
	case command.EditPosition: // the window opens the editor, which gives hints
		if m.match.Running() {
			m.match.Unrank(match.Hinted)
		}
		return false
	case command.Odds:
		m.advice.ToggleOdds()
	case command.Review:
		if m.review != nil {
			m.env.Post(mode.Enter{Mode: watching.Review(m.env, m.review, m.camera, m.advice.ShowsOdds())})
		}
	case command.FewestClicks:
		if m.review != nil {
			m.env.Post(mode.Enter{Mode: watching.Fewest(m.env, m.review.Recording)})
		}
	case command.FlagMode:
		m.hand.FlagMode = !m.hand.FlagMode && !m.match.Game.Rules().NoFlags
	case command.Back:
		m.back()
	default:
		return m.useKeys(name)
	}
	return true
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
	m.cursor.Shown = false
	m.env.Notices.Clear()
	m.advice.DropHint()
}

// Close leaves a running game saved for a later start.
func (m *Mode) Close() { m.env.Keeper.Close(m.match) }
