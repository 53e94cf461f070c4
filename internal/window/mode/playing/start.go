package playing

import (
	"image"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/hands"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
)

// New returns the mode with its first game, and the notices of resuming one.
func New(env *mode.Env, options launch.Options) (*Mode, []locale.Message) {
	m := &Mode{env: env, seeded: options.Seed != nil}
	m.advice = advice.Advisor{Run: env.Run, Plays: true}
	m.hands = hands.Hands{Env: env, Camera: &m.camera, Round: func() *play.Round { return m.match.Round }, Feed: m.feed}
	m.hands.FlagsForPlayer = func() { m.match.Unrank(match.FlaggedFor) }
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
		m.take(m.fresh(), nil)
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
	m.placing.Cancel()
	m.hands.LetGo()
	m.match, m.outcome, m.hands.FlagMode = game, outcome{}, false
	m.seen = seen{changes: game.Game.Changes(), rules: m.env.Settings.RuleSet()}
	if saved != nil {
		m.state = game.Game.State()
	}
	m.env.Keeper.Follow(saved)
	if start := game.Recording.Start; start != nil {
		m.hands.Cursor.Cell = *start
		m.camera.Reveal(*start)
	}
}

// abandons reports whether it is the end of the present game if another is played, whose recording
// may be nil. The attempt at one daily board waits while another is played.
func (m *Mode) abandons(next *replay.Recording) bool {
	rec := m.match.Recording
	waits := rec.Daily != "" && !rec.Given && next != nil && next.Daily != ""
	return m.match.Running() && !waits
}

// begin puts a match in place of the present one. saved is as for [Mode.take].
func (m *Mode) begin(game *match.Match, saved *store.Game) {
	m.env.Post(mode.Begun{})
	old := m.match
	old.StopDealer()
	if m.abandons(game.Recording) {
		m.env.Keeper.Finish(old)
	} else if old.Running() {
		m.env.Keeper.Leave(old)
	}
	if old.Game.Level().Size != game.Game.Level().Size {
		m.env.Post(mode.Refit{})
		m.hands.Cursor.Cell = image.Point{}
	}
	m.env.Notices.Clear()
	m.take(game, saved)
}

// start runs begin, which plays a known recording or nil, once every question has been answered:
// whether to abandon the game, and then whatever the mode over it asks.
func (m *Mode) start(known *replay.Recording, begin func()) {
	var c command.Command = mode.Return{For: known, Then: begin}
	switch rec := m.match.Recording; {
	case !m.abandons(known):
	case rec.Daily != "" && !rec.Given:
		c = dialog.Open{Dialog: dialog.Ask{Question: locale.M("ask.abandon_daily"), Then: c, Cautious: true}}
	case m.env.Settings.AskToAbandon || m.match.Edition.AskToAbandon:
		c = dialog.Open{Dialog: dialog.Ask{Question: locale.M("ask.abandon"), Then: c}}
	}
	m.env.Post(c)
}

func (m *Mode) newGame() { m.start(nil, func() { m.begin(m.fresh(), nil) }) }

// newGameWith changes the settings that a new game depends on, and starts one.
func (m *Mode) newGameWith(change settings.Change) {
	m.start(nil, func() {
		m.env.Post(change)
		m.begin(m.fresh(), nil)
	})
}

// choose carries out a command that picks the next game, and reports whether it was one.
func (m *Mode) choose(c command.Command) bool {
	switch c := c.(type) {
	case command.ChooseEdition:
		m.newGameWith(func(s *settings.Settings) { s.Edition = string(c) })
	case command.ChooseLevel:
		m.newGameWith(func(s *settings.Settings) { s.Level = edition.LevelName(c) })
	case mode.Play:
		m.start(c.Recording, func() {
			if c.Camera != nil {
				m.camera = *c.Camera
			}
			goOn := match.On
			if c.Saved != nil {
				goOn = match.Resume
			}
			m.begin(goOn(m.matchEnv(), c.Recording), c.Saved)
		})
	case command.Name:
		return m.chooseByName(c)
	default:
		return false
	}
	return true
}

func (m *Mode) chooseByName(name command.Name) bool {
	switch name {
	case command.NewGame:
		m.newGame()
	case command.NoGuessGame:
		m.newGameWith(func(s *settings.Settings) { s.NoGuess, s.NoGuessOffered = true, true })
	case command.Beginner, command.Intermediate, command.Expert: // they are spelled as the levels are
		if next := m.env.Settings.RuleSet().Row(); name.Row().OfferedBy(next) {
			m.choose(command.ChooseLevel(name))
		}
	case command.Custom:
		m.env.Post(dialog.Open{Dialog: dialog.NewCustom(m.match.Game.Level(), m.env.Settings.RecentLevels)})
	default:
		return false
	}
	return true
}
