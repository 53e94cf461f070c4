package editing

import (
	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/intake"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/window/checking"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Load hands an open editor what was read, as an edit that can be undone.
type Load struct{ intake.Content }

// Command marks it as one.
func (Load) Command() {}

// Do implements [mode.Mode].
func (m *Mode) Do(c command.Command) bool {
	if load, loads := c.(Load); loads {
		hadWork, _ := m.unsaved()
		m.edit(m.take(load.Content))
		if load.Reading != nil && !hadWork { // one screenshot after another is no work to lose
			m.kept.view = m.view
		}
		return true
	}
	name, _ := c.(command.Name)
	return m.useKeys(name) || m.act(name)
}

func (m *Mode) act(name command.Name) bool {
	switch name {
	case command.Undo:
		m.stroke = stroke{}
		m.step(&m.done, &m.undone)
	case command.Redo:
		m.step(&m.undone, &m.done)
	case command.MakeBoard:
		m.makesBoard, m.stroke = !m.makesBoard, stroke{}
	case command.SizeAndMines:
		m.askSize()
	case command.NewPosition:
		d := blank(minefield.Level{Size: m.view.Size, Mines: m.view.Mines})
		d.stated, d.beyond = m.stated, m.beyond
		m.edit(d)
	case command.NextProblem:
		m.goToProblem()
	case command.PartOfBoard:
		m.togglePart()
	case command.CheckPicture:
		if m.reading != nil {
			m.env.Post(checking.Open(m.env, m.reading, m.takeChecked))
		}
	case command.CopyAnswer, command.SaveAnswer:
		m.shareAnswer(name)
	case command.Hint:
		if m.advises() {
			m.advice.AskHint(m.env.Notices.Inform, m.camera.Reveal)
		}
	case command.Odds:
		m.toggleOdds()
	case command.SameBoard:
		m.play()
	case command.SaveFile:
		m.save(func() {})
	case command.CopyBoard, command.CopySpoilers:
		m.copy(name)
	case command.EditPosition: // it is open already
	case command.Back:
		m.env.Post(mode.Leave{})
	default:
		return false
	}
	return true
}

// takeChecked leaves the edits alone if nothing was corrected, and otherwise keeps the total where it still applies.
func (m *Mode) takeChecked(c intake.Content) {
	if c.Reading == m.reading {
		return
	}
	if p := c.Position; m.stated && p.Size == m.view.Size && p.Beyond == 0 {
		p.Mines, p.Stated = m.view.Mines, true
	}
	m.Do(Load{c})
}

// toggleOdds first asks for the total, if there is none.
func (m *Mode) toggleOdds() {
	if !m.advises() {
		return
	}
	if m.stated || !m.advice.ShowsOdds() {
		m.advice.ToggleOdds()
	}
	if !m.stated {
		m.askSize()
	}
}

func (m *Mode) togglePart() {
	d := *m.draft
	switch {
	case m.makesBoard:
		return
	case d.beyond != 0:
		d.beyond = 0
	default:
		d.beyond, d.stated, d.view.Mines = grid.AllSides, false, 0
	}
	m.edit(d)
}

// askSize asks for the size and the mines of the part on show.
func (m *Mode) askSize() {
	level, prompt := m.shown.Level(), ""
	switch {
	case m.makesBoard:
		prompt = "editor.scatter"
	case !m.stated:
		level.Mines, _ = format.StandardMines(level.Size)
		prompt = "editor.ask_total"
		if m.beyond != 0 {
			prompt = "editor.ask_whole"
		}
	}
	m.env.Post(dialog.Open{Dialog: dialog.NewSize(level, prompt, func(to minefield.Level) command.Command {
		return command.Call(func() { m.setLevel(to) })
	})})
}

func (m *Mode) setLevel(level minefield.Level) {
	if level == m.shown.Level() && (m.makesBoard || m.stated) {
		return
	}
	d := m.withSize(level.Size)
	switch {
	case !m.makesBoard:
		d.view.Mines, d.stated, d.beyond = level.Mines, true, 0
	case level.Mines != m.layout.Level().Mines:
		start := level.Size.Div(2)
		if d.start != nil {
			start = *d.start
		}
		d.layout, d.start = minefield.Deal(level, start, minefield.Opening, newRand()), &start
	}
	d.view.Mines = min(d.view.Mines, len(d.view.Cells)-1)
	m.edit(d)
}
