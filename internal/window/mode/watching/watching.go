// Package watching is the mode that shows a replay, with the review of its game.
package watching

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/menu"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

const frameTime = time.Second / 60

// Mode shows one recording.
type Mode struct {
	*play.Player
	transport
	reviewing
	technique

	env      *mode.Env
	camera   board.Camera
	followed image.Point // the cell that was last brought into view
	advice   advice.Advisor
}

// New returns the mode, paused at the start of a recording.
func New(env *mode.Env, rec *replay.Recording) *Mode {
	m := open(env, keeper.NewReview(env.Run, rec))
	m.ownsReview = true
	return m
}

// Review returns the mode at the end of a game that has just been played, seen as it was then.
func Review(env *mode.Env, review *keeper.Review, camera board.Camera, showsOdds bool) *Mode {
	m := open(env, review)
	m.camera = camera
	m.goToVerdict()
	if m.advice.Follow(m.Round); showsOdds {
		m.advice.ToggleOdds()
	}
	return m
}

func open(env *mode.Env, review *keeper.Review) *Mode {
	m := &Mode{
		Player: play.NewPlayer(review.Recording), reviewing: reviewing{review: review, mark: noMark},
		env: env, advice: advice.Advisor{Run: env.Run, Settings: env.Settings},
	}
	m.study()
	return m
}

// Surroundings implements [mode.Mode].
func (m *Mode) Surroundings() mode.Surroundings {
	return mode.Surroundings{
		Edition: m.Edition, Camera: &m.camera, Keys: command.Watching,
		FollowsPointer: m.advice.ShowsOdds(), WorthMoving: true,
	}
}

// Pointer implements [mode.Mode]. A replay's board takes no clicks.
func (m *Mode) Pointer(input.Event) bool { return false }

// Picture implements [mode.Mode].
func (m *Mode) Picture(marks []board.Mark) board.Picture {
	p := board.Of(m.Round, m.At(), marks)
	if pos, known := m.Player.Pointer(); known && m.mark == noMark { // on a mark it would hide the proof
		p.Pointer, p.ShowPointer = pos.Mul(board.CellSize).Div(m.Recording.CellSize), true
	}
	p.Overlays = m.overlays
	m.drawReview(&p)
	m.advice.Draw(&p, m.env.Slow)
	return p
}

// Update implements [mode.Mode].
func (m *Mode) Update(sight mode.Sight) mode.Waiting {
	now := m.env.Now()
	m.playing = m.playing && sight == mode.InSight
	moved := m.playing
	m.advance(now)
	m.advice.Follow(m.Round)
	m.counters.Follow(m.env, m.Game.Layout())
	if cell, known := m.focus(); known && cell != m.followed {
		m.followed = cell
		m.camera.Reveal(cell)
	}
	pace := mode.Waiting{Busy: m.search.Busy() || m.reviewBusy() || m.advice.Busy(), Moved: moved}
	pace.WakeAt(now+frameTime, m.playing)
	return pace
}

// Do implements [mode.Mode].
func (m *Mode) Do(c command.Command) bool {
	if at, seeks := c.(command.Seek); seeks {
		m.goTo(time.Duration(at))
		return true
	}
	name, _ := c.(command.Name)
	shown := mode.Shown{Recording: *m.Recording, Start: m.Start(), Camera: &m.camera, Revealed: func() {}}
	return m.act(name) || m.actOnTechnique(name) || shown.Do(m.env, c)
}

func (m *Mode) act(name command.Name) bool {
	switch name {
	case command.PlayPause, command.Pause:
		m.playPause()
	case command.StepBack, command.StepForward:
		m.step(name == command.StepForward)
	case command.Slower:
		m.changeSpeed(-1)
	case command.Faster:
		m.changeSpeed(1)
	case command.PreviousMark, command.NextMark:
		m.jump(name == command.NextMark)
	case command.Review:
		m.goToVerdict()
	case command.Heat:
		m.toggleHeat()
	case command.Hint:
		m.advice.AskHint(m.env.Notices.Inform, m.camera.Reveal)
	case command.Odds:
		m.advice.ToggleOdds()
	case command.TryAgain:
		if rec := m.Practice(); rec.Layout() != nil {
			m.env.Post(mode.Play{Recording: rec, Camera: &m.camera})
		}
	case command.Back:
		m.env.Post(mode.Leave{})
	default:
		return false
	}
	return true
}

// Menu implements [mode.Mode]. It gives every button of the player a way by keyboard.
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
			b.Item(command.Pause).Checked(!m.playing),
			b.Submenu("menu.show", append([]ui.Item{
				b.Item(command.PreviousMark), b.Item(command.NextMark), {}, b.Item(command.Heat).Checked(m.showsHeat),
			}, m.techniqueItems(b)...)...),
			b.Labelled("menu.close_replay", command.Back),
		},
		File: []ui.Item{
			b.Item(command.SaveFile).Enabled(hasBoard), b.Item(command.CopyBoard).Enabled(hasBoard),
			b.Item(command.CopySpoilers).Enabled(hasBoard), b.Item(command.CopyChallenge).Enabled(m.Final().State == minefield.Won),
		},
		Help: []ui.Item{
			b.Item(command.Hint).Enabled(!m.Game.State().Over()),
			b.Item(command.Odds).Checked(m.advice.ShowsOdds()),
			b.Item(command.Review),
		},
	}
}

// Close implements [mode.Mode].
func (m *Mode) Close() {
	m.closed = true
	m.closeTechnique()
	m.explainJob.Cancel()
	m.advice.Close()
	if m.ownsReview {
		m.review.Cancel()
	}
}
