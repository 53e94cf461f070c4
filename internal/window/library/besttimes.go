package library

import (
	"slices"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode/watching"
)

// BestTimes has the best ranked win of each level, and under them the best ten of the selected one.
type BestTimes struct {
	history  stats.History
	loaded   bool
	key      stats.Key
	ruleSets []edition.RuleSet

	levels           []edition.LevelName
	best             [][]stats.Record // of each level
	levelList, times ui.List
}

// NewBestTimes returns the dialog, open at a level and rule set.
func NewBestTimes(key stats.Key) *BestTimes {
	key.Level = key.Row().Canonical(key.Level)
	b := &BestTimes{key: key}
	b.fill()
	return b
}

// SetHistory implements [dialog.OfHistory].
func (b *BestTimes) SetHistory(h stats.History) {
	b.history, b.loaded = h, true
	b.fill()
}

func (b *BestTimes) fill() {
	byKey := b.history.Select(stats.Counted()).ByKey()
	var played []edition.LevelName
	for _, key := range b.history.Keys() {
		if !slices.Contains(b.ruleSets, key.RuleSet) {
			b.ruleSets = append(b.ruleSets, key.RuleSet)
		}
		if key.RuleSet == b.key.RuleSet && slices.ContainsFunc(byKey[key], (*stats.Record).RankedWin) {
			played = append(played, key.Level)
		}
	}
	b.levels, b.best = withStandard(b.key.Row(), played), nil
	for _, level := range b.levels {
		b.best = append(b.best, b.history.BestTimes(stats.Key{Level: level, RuleSet: b.key.RuleSet}))
	}
	b.levelList.Select(max(slices.Index(b.levels, b.key.Level), 0))
}

// Run implements [dialog.Dialog].
func (b *BestTimes) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "best.title", Width: 360, Buttons: []string{"button.watch", "button.reset", "button.close"}, Default: "button.close"}
	if len(b.selected()) == 0 {
		box.Disabled = box.Buttons[:2]
	}
	u.Prefer("column.level")
	chosen := false
	answer := u.Dialog(box, func(f *ui.Flow) {
		if ui.Choose(u, "help.rules", u.Labelled(f, "help.rules", 50), &b.key.RuleSet, b.ruleSets, caption.RuleSet) {
			b.fill()
		}
		f.Take(2 * ui.Gap)
		event := u.List("column.level", f, len(edition.Standard()), &b.levelList, b.levelTable(u.Words))
		if event != ui.Untouched {
			b.key.Level = b.levels[b.levelList.Selected]
			b.times.Select(0)
		}
		f.Take(2 * ui.Gap)
		u.Heading(f, u.Words.Text("best.of_level", caption.Level(u.Words, b.levels[b.levelList.Selected])))
		f.Take(2)
		chosen = u.List("best.title", f, stats.Places, &b.times, b.timeTable(u.Words)) == ui.Chosen || event == ui.Chosen
	})
	switch watches := chosen || answer == "button.watch"; {
	case watches && len(b.selected()) > 0:
		return watching.Open{Path: b.selected()[b.times.Selected].Replay, Prepare: (*watching.Mode).Play}
	case answer == "button.reset":
		key := stats.Key{Level: b.levels[b.levelList.Selected], RuleSet: b.key.RuleSet}
		reset := dialog.EditHistory(func(s *store.Store) error { return s.ResetBestTimes(key) })
		return dialog.Open{Dialog: dialog.Ask{Question: locale.M("best.reset", caption.Level(u.Words, key.Level)), Then: reset}}
	}
	return dialog.CloseOnAnswer(answer)
}

func (b *BestTimes) selected() []stats.Record { return b.best[b.levelList.Selected] }

// recordColumns follows a first column, so that the two lists line up.
func recordColumns(first string) []ui.Column {
	return []ui.Column{
		{Title: first, Width: 84, Free: true}, {Title: "column.time", Width: 72, Align: ui.Right},
		{Title: "column.name", Free: true}, {Title: "column.date", Width: 68},
	}
}

func recordCell(words *locale.Catalog, r *stats.Record, column int) string {
	return [...]string{1: measureText(words, measure.Time, r), playerName(words, r.Player), r.Started.Local().Format(time.DateOnly)}[column]
}

func (b *BestTimes) levelTable(words *locale.Catalog) ui.Table {
	return ui.Table{Columns: recordColumns("column.level"), Rows: len(b.levels), Cell: func(row, column int) string {
		switch {
		case column == 0:
			return caption.Level(words, b.levels[row])
		case len(b.best[row]) > 0:
			return recordCell(words, &b.best[row][0], column)
		case column == 1:
			return none
		}
		return ""
	}}
}

func (b *BestTimes) timeTable(words *locale.Catalog) ui.Table {
	best, empty := b.selected(), "best.none"
	if !b.loaded {
		empty = "records.loading"
	}
	return ui.Table{Columns: recordColumns("column.place"), Rows: len(best), Empty: words.Text(empty), Cell: func(row, column int) string {
		if column == 0 {
			return words.Text("unit.count", row+1)
		}
		return recordCell(words, &best[row], column)
	}}
}
