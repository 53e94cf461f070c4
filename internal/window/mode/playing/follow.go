package playing

import (
	"context"
	"slices"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// seen is what the last update found, so that each change is acted on once.
type seen struct {
	state   minefield.State
	changes int
	second  time.Duration
	rules   edition.RuleSet // of the settings

	pausedByMinimise bool
}

// outcome is what has come of a game that has ended.
type outcome struct {
	firstWin   bool
	place      stats.Place
	grade      edition.Grade
	review     *keeper.Review
	latestThen *keeper.Review // the keeper's, as the game ended
	endedAt    time.Duration  // on the monotonic clock, while the end is animated

	counted, offersNoGuess bool // for the run of forced guesses
}

// Update implements [mode.Mode].
func (m *Mode) Update(sight mode.Sight) mode.Waiting {
	m.followSight(sight)
	m.followRules()
	waiting := m.hands.Update()
	m.followGame()
	m.countForcedGuesses()
	waiting.Join(m.animate())
	m.advice.Follow(m.match.Round)
	if m.advice.ShowsOdds() && m.match.Running() {
		m.match.Unrank(match.OddsShown)
	}

	now, elapsed := m.env.Now(), m.match.Elapsed()
	if second := elapsed / time.Second; second != m.second {
		waiting.Moved = waiting.Moved || m.match.Edition.SidePanel
		m.second = second
		if m.match.Ticking() && second > 0 {
			m.env.Sound(sound.Tick)
		}
	}
	m.env.Keeper.Save(m.match, now)

	waiting.Busy = m.match.Waiting() || m.advice.Busy()
	waiting.WakeAt(now+time.Second-elapsed%time.Second, m.match.Ticking())
	waiting.WakeAt(m.env.Keeper.NextSave(m.match))
	return waiting
}

// followSight pauses a game that cannot be seen, also if the dealer has only just started it.
// Only a window that comes back goes on by itself, and a pause of the player's own stays.
func (m *Mode) followSight(sight mode.Sight) {
	m.sight = sight
	switch {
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
	m.state = m.match.Game.State()
	if m.state == was {
		return
	}
	if was == minefield.Ready {
		m.env.Post(mode.Begun{})
		m.match.Recording.Started, m.match.Recording.Player = m.env.Wall(), m.env.Settings.Name
		m.noteLevel()
	}
	if m.state.Over() {
		m.finish()
	}
}

// noteLevel keeps a custom level for Custom to offer.
func (m *Mode) noteLevel() {
	level := m.match.Recording.LevelName
	if m.match.IsDealt() && !level.IsStandard() && slices.Index(m.env.Settings.RecentLevels, level) != 0 {
		m.env.Post(settings.Change(func(s *settings.Settings) { s.NoteLevel(level) }))
	}
}

// restartsAtOnce reports whether the game is a loss that the player has asked not to be shown.
func (m *Mode) restartsAtOnce() bool {
	r := m.match.Result()
	return m.state == minefield.Lost && m.match.IsDealt() && 100*r.Solved < m.env.Settings.RestartUnder*r.BV3
}

func (m *Mode) finish() {
	m.review = m.env.Keeper.Finish(m.match)
	m.latestThen = m.env.Keeper.Latest
	if m.restartsAtOnce() {
		m.begin(m.fresh(), nil)
		return
	}
	m.findGrade()
	if m.env.Settings.Animation {
		m.endedAt = m.env.Now()
	}
	if m.state == minefield.Lost {
		m.gain(settings.HasPlayed)
		m.env.Sound(sound.Loss)
		m.review.Judge()
		return
	}
	m.firstWin, m.forcedRun = m.gain(settings.HasWon), 0
	m.env.Sound(sound.Win)
	if m.match.Ranked() {
		m.env.Keeper.Place(&m.placing, m.review, func(place stats.Place) {
			m.place = place
			m.askName()
		})
	}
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

// countForcedGuesses offers boards that need no guess, once in all, after a run of losses to forced ones.
func (m *Mode) countForcedGuesses() {
	const run = 3
	if m.counted || m.state != minefield.Lost || m.review.Judgement() == nil {
		return
	}
	m.counted, m.forcedRun = true, m.forcedRun+1
	if j := m.review.Judgement(); j.Verdict != review.ForcedGuess && (j.Fatal == nil || !j.Fatal.Unavoidable) {
		m.forcedRun = 0
	}
	if s := m.env.Settings; m.forcedRun >= run && s.StatusStrip && !s.NoGuess && !s.NoGuessOffered {
		m.offersNoGuess = true
		m.env.Post(settings.Change(func(s *settings.Settings) { s.NoGuessOffered = true }))
	}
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

// askName asks, once in all, for the name that a player's first best time should carry.
func (m *Mode) askName() {
	if s := m.env.Settings; m.place.Number != 1 || s.NameAsked || s.Name != "" {
		return
	}
	game, review := m.match, m.review
	m.env.Post(settings.Change(func(s *settings.Settings) { s.NameAsked = true }))
	m.env.Post(dialog.Open{Dialog: dialog.NewName(func(name string) {
		game.Recording.Player = name
		m.env.Keeper.NamePlayer(review, name)
	})})
}
