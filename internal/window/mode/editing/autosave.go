package editing

import (
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/store"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// saveInterval is the most work that a crash can cost, beside what the disk takes.
const saveInterval = 500 * time.Millisecond

// autosave keeps unsaved work in the data folder, so that it outlives the program.
type autosave struct {
	file    *store.DraftFile
	filled  bool   // the file has been given a draft
	givenUp *draft // that the player has agreed to lose

	stamp   stamp // of the last look
	savedAt time.Duration
}

// stamp differs whenever what is to be kept may.
type stamp struct {
	present, givenUp *draft
	keptCells        *minefield.Cell
	keptLayout       *minefield.Layout
	makesBoard       bool
}

// Offer asks what to do with the work of an editor that was open when the program was ended.
func Offer(env *mode.Env, file *store.DraftFile, left *store.Draft) command.Command {
	return dialog.Open{Dialog: &dialog.LeftEdits{
		Restore: mode.Enter(func() mode.Mode { return restore(env, file, left) }),
		Discard: command.Call(func() { env.Keeper.KeepDraft(file, nil) }),
		Later:   command.Call(func() { env.Keeper.ReleaseDraft(file) }),
	}}
}

func restore(env *mode.Env, file *store.DraftFile, left *store.Draft) *Mode {
	m := New(env, Blank(minefield.Level{Size: left.View.Size}))
	m.draft = &draft{view: left.View, stated: left.Stated, beyond: left.Beyond, layout: left.Layout, start: left.Start}
	m.makesBoard, m.file, m.filled = left.OnBoard, file, true
	m.follow()
	return m
}

func (m *Mode) stampNow() stamp {
	return stamp{m.draft, m.givenUp, &m.kept.view.Cells[0], m.kept.layout, m.makesBoard}
}

// saveWhenDue gives when it next needs to be called.
func (m *Mode) saveWhenDue() (w mode.Waiting) {
	if m.stamp == m.stampNow() {
		return w
	}
	if due := m.savedAt + saveInterval; m.filled && m.env.Now() < due {
		w.WakeAt(due, true)
	} else {
		m.saveNow()
	}
	return w
}

func (m *Mode) saveNow() {
	m.stamp, m.savedAt = m.stampNow(), m.env.Now()
	var work *store.Draft
	if position, board := m.unsaved(); (position || board) && m.draft != m.givenUp {
		work = &store.Draft{View: m.view, Stated: m.stated, Beyond: m.beyond, Layout: m.layout, Start: m.start, OnBoard: m.makesBoard}
	}
	if work != nil || m.filled {
		m.filled = work != nil
		m.env.Keeper.KeepDraft(m.file, work)
	}
}
