package playing

import (
	"image"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/library"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
)

// New returns the mode with its first game, and the notices of resuming one.
func New(env *mode.Env, options launch.Options) (*Mode, []locale.Message) {
	m := &Mode{env: env, seeded: options.Seed != nil, advice: advice.Advisor{Run: env.Run, Settings: env.Settings, Plays: true}, companions: companions(env)}
	if !options.Resumes() {
		m.take(m.fresh(), nil)
		return m, nil
	}
	resume, today := env.Keeper.Store.Resume, env.Wall().Format(time.DateOnly)
	if options.Daily {
		resume = func() (*store.Game, *replay.Recording, []locale.Message) { return env.Keeper.Store.ResumeDaily(today) }
	}
	saved, rec, notices := resume()
	if saved == nil {
		if m.take(m.fresh(), nil); options.Daily {
			m.Do(command.PlayDaily(today))
		}
		return m, notices
	}
	if !rec.Given && rec.Daily == "" { // so that the next game is of the same kind
		env.Settings.Edition, env.Settings.Level = rec.RuleSet.Edition, rec.LevelName
	}
	m.take(match.Resume(m.matchEnv(), rec), saved)
	return m, notices
}

func (m *Mode) matchEnv() match.Env {
	return match.Env{Run: m.env.Run, Now: m.env.Now, Rand: m.env.Rand}
}

func (m *Mode) fresh() *match.Match {
	game := match.New(m.matchEnv(), m.env.Settings.Level, m.env.Settings.RuleSet())
	if m.seeded {
		game.Unrank(match.Seeded)
	}
	return game
}

// take makes a match the one being played. saved is where it was resumed from, or nil.
func (m *Mode) take(game *match.Match, saved *store.Game) {
	m.grading.Cancel()
	m.match, m.outcome, m.hand = game, outcome{}, mode.Hand{}
	m.seen = seen{changes: game.Game.Changes(), rules: m.env.Settings.RuleSet()}
	if saved != nil {
		m.state = game.Game.State()
	}
	m.env.Keeper.Follow(saved)
	if start := game.Recording.Start; start != nil {
		m.cursor.Cell = *start
		m.camera.Reveal(*start)
	}
}

// begin puts a match in place of the present one, which is abandoned if it is running.
func (m *Mode) begin(game *match.Match) {
	m.env.Post(mode.Release{})
	m.env.Post(mode.Return{})
	m.env.Post(mode.Begun{})
	old := m.match
	if old.StopDealer(); old.Running() {
		m.env.Keeper.Finish(old, nil)
	}
	if old.Game.Level().Size != game.Game.Level().Size {
		m.env.Post(mode.Refit{})
		m.cursor.Cell = image.Point{}
	}
	m.env.Notices.Clear()
	m.take(game, nil)
}

// abandonFor starts a game with no further question.
type abandonFor func()

func (abandonFor) Command() {}

// mayAbandon runs start, after asking if it would abandon a game and the options say to ask.
func (m *Mode) mayAbandon(start abandonFor) {
	asks := m.env.Settings.AskToAbandon || m.match.Edition.AskToAbandon
	if asks && m.match.Running() {
		m.env.Post(dialog.Open{Dialog: dialog.Ask{Question: locale.M("ask.abandon"), Then: start}})
	} else {
		start()
	}
}

func (m *Mode) newGame() { m.begin(m.fresh()) }

// newGameWith changes the settings that a new game depends on, and starts one.
func (m *Mode) newGameWith(change settings.Change) {
	m.mayAbandon(func() {
		m.env.Post(change)
		m.newGame()
	})
}

func (m *Mode) chooseLevel(level edition.LevelName) {
	m.newGameWith(func(s *settings.Settings) { s.Level = level })
}

// choose carries out a command that picks the next game or shows its records, and reports
// whether it was one.
func (m *Mode) choose(c command.Command) bool {
	switch c := c.(type) {
	case abandonFor:
		c()
	case command.ChooseEdition:
		m.newGameWith(func(s *settings.Settings) { s.Edition = string(c) })
	case command.ChooseLevel:
		m.chooseLevel(edition.LevelName(c))
	case mode.Play:
		m.mayAbandon(func() {
			if c.Camera != nil {
				m.camera = *c.Camera
			}
			m.begin(match.On(m.matchEnv(), c.Recording))
		})
	case command.Name:
		return m.chooseByName(c)
	default:
		return false
	}
	return true
}

func (m *Mode) chooseByName(name command.Name) bool {
	records := stats.Key{Level: m.match.Recording.LevelName, RuleSet: m.match.Recording.RuleSet}
	if !name.Row().OfferedBy(m.env.Settings.RuleSet().Row()) {
		return true
	}
	switch name {
	case command.NewGame:
		m.mayAbandon(m.newGame)
	case command.Beginner:
		m.chooseLevel(edition.Beginner)
	case command.Intermediate:
		m.chooseLevel(edition.Intermediate)
	case command.Expert:
		m.chooseLevel(edition.Expert)
	case command.Custom:
		m.env.Post(dialog.Open{Dialog: dialog.NewCustom(m.match.Game.Level())})
	case command.BestTimes:
		m.env.Post(dialog.Open{Dialog: dialog.NewBestTimes(records)})
	case command.Statistics:
		m.env.Post(dialog.Open{Dialog: library.New(m.env, records)})
	case command.Coach:
		m.env.Post(dialog.Open{Dialog: library.New(m.env, records).OnCoach()})
	default:
		return false
	}
	return true
}
