// Package watching is the mode that shows a replay, with the review of its game.
package watching

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/menu"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Mode shows one recording.
type Mode struct {
	*play.Player
	transport
	reviewing
	technique

	// Outer is the mode itself, or one that wraps it, which is then what the fewest clicks come back to.
	Outer mode.Mode

	env        *mode.Env
	camera     board.Camera
	cursor     mode.Cursor // only a screen reader shows it
	followed   image.Point // the cell that was last brought into view
	advice     advice.Advisor
	explaining job.Slot
	brief      bool // it shows the verdict alone, until the player asks for more
}

// Open is the command that reads the replay of a stored game, whose path may be "", and enters the
// mode that Prepare makes of it.
type Open struct {
	Path    string
	Prepare func(*Mode) mode.Mode
}

func (Open) Command() {}

// New returns the mode, paused at the start of a recording.
func New(env *mode.Env, rec *replay.Recording) *Mode {
	return open(env, keeper.NewReview(env.Run, rec))
}

func open(env *mode.Env, review *keeper.Review) *Mode {
	m := &Mode{
		Player: play.NewPlayer(review.Recording), reviewing: reviewing{review: review, standsOn: noMark},
		env: env, advice: advice.Advisor{Run: env.Run},
	}
	m.tape, m.needless, m.Outer = m.Player, needlessOf(review.Recording), m
	m.hidesWaste = !env.Settings.Advanced && !env.Settings.Counters // or a newcomer would be blamed for the flags that the lessons teach
	return m
}

// Play starts the replay, and gives the mode.
func (m *Mode) Play() mode.Mode {
	m.playPause(m.env.Now())
	return m
}

// Review enters the mode at the end of a game that has just been played, seen as it was then.
func Review(env *mode.Env, review *keeper.Review, camera board.Camera, showsOdds bool) mode.Enter {
	return func() mode.Mode {
		m := open(env, review)
		m.camera, m.brief = camera, true
		m.goToVerdict()
		m.advice.Follow(m.Round)
		if showsOdds {
			m.advice.ToggleOdds()
		}
		return m
	}
}

// Shown implements [mode.Mode].
func (m *Mode) Shown() mode.Shown {
	return mode.Shown{Game: m.Game, Replay: m.Player, Camera: &m.camera}
}

// Surroundings implements [mode.Mode].
func (m *Mode) Surroundings() mode.Surroundings {
	return mode.Surroundings{
		Edition: m.Edition, Camera: &m.camera, Cursor: &m.cursor, Keys: command.Watching,
		FollowsPointer: m.advice.ShowsOdds(),
	}
}

// Pointer implements [mode.Mode]. A replay's board takes no clicks.
func (m *Mode) Pointer(input.Event) bool { return false }

// Picture implements [mode.Mode].
func (m *Mode) Picture(marks []board.Mark) board.Picture {
	p := board.Of(m.Round, m.At(), marks)
	p.Subject = m                                                                    // a step back makes the game anew
	if pos, known := m.Player.Pointer(); known && m.standsOn == noMark && !m.brief { // on a mark they would hide the proof
		p.Pointer, p.ShowPointer = pos.Mul(board.CellSize).Div(m.Recording.CellSize), true
		m.drawTechnique(&p)
	}
	m.drawReview(&p)
	m.advice.Draw(&p, m.env.Slow)
	m.cursor.Draw(&p)
	return p
}

// Update implements [mode.Mode].
func (m *Mode) Update(sight mode.Sight) mode.Waiting {
	waiting := m.update(m.env.Now(), sight)
	m.review.Complete() // for the list of notable moves
	m.takeReport()
	m.advice.Follow(m.Round)
	if cell, known := m.focus(); known && cell != m.followed {
		m.followed = cell
		m.camera.Reveal(cell)
		if !m.playing { // or a screen reader would never stop speaking
			m.cursor.Cell = cell
		}
	}
	waiting.Busy = m.reviewBusy() || m.advice.Busy()
	return waiting
}

// Do implements [mode.Mode].
func (m *Mode) Do(c command.Command) bool {
	name, _ := c.(command.Name)
	if !m.do(m.env, c) {
		return m.act(name) || m.actOnTechnique(name)
	}
	m.brief = false
	if name != command.Slower && name != command.Faster && name != command.Back {
		m.leaveMark()
	}
	return true
}

func (m *Mode) act(name command.Name) bool {
	switch name {
	case command.PreviousMark, command.NextMark:
		m.brief = false
		m.jump(name == command.NextMark)
	case command.Review:
		m.goToVerdict()
	case command.Heat:
		m.brief = false
		m.showsHeat = !m.showsHeat
	case command.Hint:
		m.advice.AskHint(m.env.Notices.Inform, m.camera.Reveal)
	case command.Odds:
		m.advice.ToggleOdds()
	case command.TryAgain:
		if rec := m.Practice(); rec.Layout() != nil {
			m.env.Post(mode.Play{Recording: rec, Camera: &m.camera})
		}
	default:
		return false
	}
	return true
}

// Menu implements [mode.Mode].
func (m *Mode) Menu(b menu.Builder) menu.Own {
	hasBoard := m.Recording.Layout() != nil
	return menu.Own{
		Game: []ui.Item{
			b.Item(command.NewGame),
			b.Labelled("menu.play_board", command.SameBoard).Enabled(hasBoard),
			b.Item(command.TryAgain).Enabled(hasBoard),
			b.Submenu("menu.racing", m.raceItems(b)...),
			b.Item(command.EditPosition),
			{},
			b.Item(command.Pause).Checked(!m.playing && !m.brief),
			b.Submenu("menu.show", append([]ui.Item{
				b.Item(command.PreviousMark), b.Item(command.NextMark), {}, b.Item(command.Heat).Checked(m.showsHeat),
			}, m.techniqueItems(b)...)...),
			b.Labelled("menu.close_replay", command.Back),
		},
		File: b.Sharing(hasBoard, m.Final().State == minefield.Won),
		Learn: []ui.Item{
			b.Item(command.Hint).Enabled(!m.Game.State().Over()),
			b.Item(command.Odds).Checked(m.advice.ShowsOdds()),
			b.Item(command.Review),
		},
	}
}

// Close implements [mode.Mode].
func (m *Mode) Close() {
	m.explaining.Cancel()
	m.advice.Close()
	m.review.Cancel()
}
