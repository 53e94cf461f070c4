package library

import (
	"image"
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

// records chooses a level and a rule set of the history.
type records struct {
	history stats.History
	loaded  bool
	key     stats.Key
	keys    []stats.Key // those on offer, key among them
}

func recordsAt(key stats.Key) records { return records{key: key, keys: []stats.Key{key}} }

// setHistory offers the standard levels of the chosen rule set even where they have no games.
func (r *records) setHistory(h stats.History) {
	r.history, r.loaded, r.keys = h, true, nil
	for _, level := range edition.Standard() {
		r.keys = append(r.keys, stats.Key{Level: r.key.Row().Canonical(level), RuleSet: r.key.RuleSet})
	}
	r.keys = append(append(r.keys, h.Keys()...), r.key)
}

// choosers runs the two choosers, and reports whether the key changed.
func (r *records) choosers(u *ui.Context, levelBox, rulesBox image.Rectangle) (changed bool) {
	levels, ruleSets := []edition.LevelName{}, []edition.RuleSet{}
	for _, key := range r.keys {
		if key.RuleSet == r.key.RuleSet && !slices.Contains(levels, key.Level) {
			levels = append(levels, key.Level)
		}
		if !slices.Contains(ruleSets, key.RuleSet) {
			ruleSets = append(ruleSets, key.RuleSet)
		}
	}
	changed = ui.Choose(u, "column.level", levelBox, &r.key.Level, levels, caption.Level)
	if !ui.Choose(u, "help.rules", rulesBox, &r.key.RuleSet, ruleSets, caption.RuleSet) {
		return changed
	}
	if !slices.Contains(r.keys, r.key) {
		r.key = r.keys[slices.IndexFunc(r.keys, func(k stats.Key) bool { return k.RuleSet == r.key.RuleSet })]
	}
	return true
}

// emptyText says why there is nothing to list.
func (r *records) emptyText(words *locale.Catalog, none string) string {
	if !r.loaded {
		return words.Text("records.loading")
	}
	return words.Text(none)
}

// BestTimes lists the best ranked wins.
type BestTimes struct {
	records
	best []stats.Record
	list ui.List
}

// NewBestTimes returns the dialog, open at a level and rule set.
func NewBestTimes(key stats.Key) *BestTimes { return &BestTimes{records: recordsAt(key)} }

// SetHistory fills the dialog.
func (b *BestTimes) SetHistory(h stats.History) {
	b.setHistory(h)
	b.best = h.BestTimes(b.key)
}

// Run shows the box.
func (b *BestTimes) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "best.title", Width: 300, Grow: image.Pt(60, 0)}
	box.Buttons = []string{"button.ok", "button.watch", "button.reset"}
	if len(b.best) == 0 {
		box.Disabled = box.Buttons[1:]
	}
	var event ui.ListEvent
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		levelBox, _, rulesBox, _ := f.Take(ui.FieldHeight), f.Take(ui.Gap), f.Take(ui.FieldHeight), f.Take(ui.Gap)
		if b.choosers(u, levelBox, rulesBox) {
			b.best = b.history.BestTimes(b.key)
		}
		event = u.List("best.title", f, stats.Places, &b.list, ui.Table{
			Columns: []ui.Column{
				{Title: "column.place", Width: 32, Align: ui.Right}, {Title: "column.time", Width: 72, Align: ui.Right},
				{Title: "column.name", Free: true}, {Title: "column.date", Width: 66},
			},
			Rows: len(b.best), Empty: b.emptyText(u.Words, "best.none"),
			Cell: func(row, column int) string { return b.cell(u.Words, row, column) },
		})
	})
	switch watches := event == ui.Chosen || answer == "button.watch"; {
	case watches:
		return need, watching.Open{Path: b.best[b.list.Selected].Replay, Prepare: (*watching.Mode).Play}
	case answer == "button.reset":
		key := b.key
		reset := dialog.EditHistory(func(s *store.Store) error { return s.ResetBestTimes(key) })
		return need, dialog.Open{Dialog: dialog.Ask{Question: locale.M("best.reset"), Then: reset}}
	}
	return need, dialog.CloseOnAnswer(answer)
}

func (b *BestTimes) cell(words *locale.Catalog, row, column int) string {
	r := b.best[row]
	took, date := measureText(words, measure.Time, &r), r.Started.Local().Format(time.DateOnly)
	return [...]string{words.Text("unit.count", row+1), took, playerName(words, r.Player), date}[column]
}
