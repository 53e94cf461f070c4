// Package playing is the mode of the live game. It lies at the bottom of the window's stack, and
// takes the commands that start a game from whatever covers it.
package playing

import (
	"context"
	"slices"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/minefield"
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

// seen is what the last update found, so that each change is acted on once.
type seen struct {
	state   minefield.State
	changes int
	second  time.Duration
	rules   edition.RuleSet // of the settings

	pausedByMinimise bool
	moved            bool // time alone has changed the strip
}

// outcome is what has come of a game that has ended.
type outcome struct {
	firstWin bool
	place    int
	grade    edition.Grade
	grading  job.Slot
	verdict  locale.Message
	review   *keeper.Review
}

// Match gives the game being played.
func (m *Mode) Match() *match.Match { return m.match }

// Setting implements [mode.Mode].
func (m *Mode) Setting() mode.Setting {
	return mode.Setting{Edition: m.match.Edition, Camera: &m.camera, Keys: command.Playing, FollowsPointer: m.advice.ShowsOdds()}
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

// Update implements [mode.Mode].
func (m *Mode) Update(sight mode.Sight) mode.Pace {
	m.followSight(sight)
	m.followRules()
	m.followLongPress()
	m.followGame()
	m.advice.Follow(m.match.Round)
	if m.advice.ShowsOdds() && m.match.Running() {
		m.match.Unrank(match.OddsShown)
	}

	now, elapsed := m.env.Now(), m.match.Elapsed()
	if second := elapsed / time.Second; second != m.second {
		m.moved = m.moved || m.match.Edition.SidePanel
		if m.second = second; m.match.Ticking() && second > 0 {
			m.env.Sound(sound.Tick)
		}
	}
	m.env.Keeper.Save(m.match, now)

	pace := mode.Pace{Busy: m.match.Waiting() || m.advice.Busy(), Moved: m.moved}
	m.moved = false
	pace.WakeAt(now+time.Second-elapsed%time.Second, m.match.Ticking())
	pace.WakeAt(m.env.Keeper.NextSave(m.match))
	pace.WakeAt(m.hand.Due())
	for _, c := range m.companions {
		pace.Join(c.Follow(m.match))
	}
	return pace
}

// followSight pauses a game that cannot be seen, also if the dealer has only just started it.
// Only a window that comes back goes on by itself, and a pause of the player's own stays.
func (m *Mode) followSight(sight mode.Sight) {
	switch m.sight = sight; {
	case sight != mode.InSight && m.match.Ticking():
		m.match.Pause()
		m.pausedByMinimise = sight == mode.Minimised
	case sight == mode.InSight && m.pausedByMinimise:
		m.match.Unpause()
	}
	m.pausedByMinimise = m.pausedByMinimise && sight == mode.Minimised
	if sight == mode.Covered {
		m.advice.DropHint()
	}
}

func (m *Mode) followRules() {
	rules := m.env.Settings.RuleSet()
	if rules == m.rules {
		return
	}
	m.rules = rules
	switch dealt := m.match.Game.Layout() != nil || m.match.Waiting(); {
	case dealt:
		m.env.Notices.Inform(locale.M("notice.next_game"))
	case rules.Row().Rules != m.match.Game.Rules():
		m.take(m.fresh(), nil)
	default:
		m.match.Recording.RuleSet = rules
	}
}

// followGame reacts to a move, and to the start and the end of the game.
func (m *Mode) followGame() {
	if changes := m.match.Game.Changes(); changes != m.changes {
		m.changes = changes
		m.env.Notices.Clear()
	}
	was := m.state
	if m.state = m.match.Game.State(); m.state == was {
		return
	}
	if was == minefield.Ready {
		m.env.Post(mode.Begun{})
		m.match.Recording.Started, m.match.Recording.Player = m.env.Wall(), m.env.Settings.Name
	}
	if m.state.Over() {
		m.finish()
	}
}

func (m *Mode) finish() {
	game := m.match
	ifStillShown := func(change func()) {
		if m.match == game {
			change()
		}
	}
	m.review = m.env.Keeper.Finish(game, func(place int) {
		ifStillShown(func() {
			m.place = place
			m.askName()
		})
	})
	m.findGrade()
	if m.state == minefield.Won {
		m.firstWin = m.gain(settings.HasWon)
		m.env.Sound(sound.Win)
		return
	}
	m.gain(settings.HasPlayed)
	m.env.Sound(sound.Loss)
	m.review.WithVerdict(func(verdict locale.Message) { ifStillShown(func() { m.verdict = verdict }) })
}

// gain notes the player's experience, and reports whether it is new.
func (m *Mode) gain(stage settings.Experience) bool {
	had := m.env.Settings.Experience
	if had == stage || had == settings.HasWon {
		return false
	}
	m.env.Post(settings.Change(func(s *settings.Settings) { s.Experience = stage }))
	return true
}

// findGrade grades a no-guess board.
func (m *Mode) findGrade() {
	layout, start := m.match.Game.Layout(), m.match.Start()
	if m.match.Recording.RuleSet.NoGuess && start != nil {
		job.Start(&m.grading, m.env.Run, func(ctx context.Context) (edition.Grade, error) {
			return noguess.Grade(ctx, layout, *start), nil
		}, func(grade edition.Grade, _ error) { m.grade = grade })
	}
}
