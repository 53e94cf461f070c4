// Package editing is the mode that builds a position to ask the solver about, or a board to play.
package editing

import (
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/intake"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Mode edits one draft.
type Mode struct {
	env    *mode.Env
	solver job.Runner
	camera board.Camera
	cursor mode.Cursor
	advice advice.Advisor

	history
	kept kept
	autosave
	makesBoard bool
	shown      cells
	brush
	findings

	reading   *screenshot.Reading // of the last picture, if the position came from one
	asksTotal bool                // as soon as the window can
	wantsHint bool                // as soon as the position can be trusted
	played    *replay.Recording   // the last game that was made of the draft
	dealing   job.Slot
}

// New returns the mode with what was read, or with what [Blank] or [Seen] gives.
func New(env *mode.Env, content intake.Content) *Mode {
	solver := job.OneAtATime(env.Run) // on the largest board, each takes over 100 MB
	m := &Mode{env: env, solver: solver, advice: advice.Advisor{Run: solver}}
	m.draft = new(m.take(content))
	m.kept, m.file = kept{m.view, m.layout}, env.Keeper.Store.NewDraftFile()
	m.follow()
	return m
}

// Blank gives a position with nothing in it but covered cells.
func Blank(level minefield.Level) (content intake.Content) {
	content.Position = &format.Position{View: blank(level).view, Stated: true}
	return content
}

// Seen gives the position on show. Only a game that is over gives its mines too.
func Seen(shown *minefield.Game) (content intake.Content) {
	level := shown.Level()
	view := minefield.View{Size: level.Size, Mines: level.Mines, Cells: grid.Each(level.Size, func(p image.Point) minefield.Cell {
		return format.InPlay(shown.Cell(p))
	})}
	content.Position = &format.Position{View: view, Stated: true}
	if shown.State().Over() {
		content.Recording = replay.AsItLies(shown.Layout(), nil, edition.DefaultRuleSet())
	}
	return content
}

// take gives the draft of a board, a position or both, and turns to the part that it has.
func (m *Mode) take(content intake.Content) (d draft) {
	if rec := content.Recording; rec != nil {
		d = blank(rec.Level)
		d.layout, d.start = rec.Layout(), rec.Start
	}
	p := content.Position
	m.makesBoard = p == nil
	if m.makesBoard {
		return d
	}
	if d.layout == nil {
		d = blank(minefield.Level{Size: p.Size})
	}
	d.view, d.stated, d.beyond, m.reading = p.View, p.Stated, p.Beyond, content.Reading
	m.asksTotal, m.wantsHint = !p.Stated && m.reading == nil, slices.ContainsFunc(p.Cells, minefield.Cell.IsOpen)
	return d
}

// Surroundings implements [mode.Mode].
func (m *Mode) Surroundings() mode.Surroundings {
	return mode.Surroundings{
		Edition: m.env.Settings.RuleSet().Row(), Camera: &m.camera, Cursor: &m.cursor, Keys: command.Editing,
		FollowsPointer: m.showsOdds(),
	}
}

// Shown implements [mode.Mode]. The editor saves, copies and plays its draft itself.
func (m *Mode) Shown() mode.Shown { return mode.Shown{} }

// Picture implements [mode.Mode].
func (m *Mode) Picture(marks []board.Mark) board.Picture {
	p := board.Picture{Cells: &m.shown, Subject: m.makesBoard, Marks: marks, Mooncakes: m.Surroundings().Edition.Mooncakes}
	if m.advises() {
		m.advice.Draw(&p, m.env.Slow)
	}
	m.drawFindings(&p)
	m.cursor.Draw(&p)
	return p
}

// Update implements [mode.Mode].
func (m *Mode) Update(sight mode.Sight) mode.Waiting {
	if m.asksTotal && sight == mode.InSight {
		m.asksTotal = false
		m.askSize()
	}
	m.follow()
	waiting := m.saveWhenDue()
	waiting.Busy = m.advice.Busy() || m.checking.Busy() || m.dealing.Busy()
	return waiting
}

// follow shows the present draft, and sets the workers on it.
func (m *Mode) follow() {
	before := m.shown.draft
	if !m.shown.show(m.draft, m.makesBoard) {
		return
	}
	if before != nil && before.view.Size != m.view.Size {
		m.cursor.Cell = image.Point{}
		m.report = report{}
		m.env.Post(mode.Refit{})
	}
	m.dealing.Cancel()
	m.check()
	if !m.advises() {
		m.advice.Close()
		return
	}
	if m.stated {
		m.advice.FollowView(m.view, edition.Default().Rules)
	} else {
		m.advice.FollowPart(m.part())
	}
	if m.wantsHint {
		m.wantsHint = false
		m.advice.DropHint()
		m.advice.AskHint(m.env.Notices.Inform, m.camera.Reveal)
		if !m.advice.ShowsOdds() {
			m.advice.ToggleOdds()
		}
	}
}

// advises reports whether there is a position on show.
func (m *Mode) advises() bool { return !m.makesBoard }

func (m *Mode) showsOdds() bool { return m.advises() && m.stated && m.advice.ShowsOdds() }

// edit makes a draft the present one.
func (m *Mode) edit(d draft) {
	m.push(d, m.stroke.edited)
	m.stroke.edited = m.stroke.paint != nil
	m.env.Notices.Clear()
}

// Close implements [mode.Mode].
func (m *Mode) Close() {
	m.saveNow()
	m.env.Keeper.ReleaseDraft(m.file)
	m.advice.Close()
	m.checking.Cancel()
	m.dealing.Cancel()
}
