package library

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode/watching"
)

// BestTimes has the player's record at each level, and under them the best ten of the selected one.
type BestTimes struct {
	settings *settings.Settings
	history  stats.History
	loaded   bool
	key      stats.Key
	category stats.Category

	played     []stats.Key
	ruleSets   []edition.RuleSet
	hasImports bool

	levels           []edition.LevelName
	wins             []stats.Games // of each level
	tops             []stats.Games // the best of those, in the category
	best             stats.Games   // of the selected level
	levelList, times ui.List
}

// NewBestTimes returns the dialog, open at a level and rule set.
func NewBestTimes(s *settings.Settings, key stats.Key) *BestTimes {
	key.Level = key.Row().Canonical(key.Level)
	b := &BestTimes{settings: s, key: key, category: stats.ByTime()}
	b.fill()
	return b
}

func ownWins() stats.Filter {
	return stats.Filter{Mine: stats.Yes, Outcome: stats.Won, Practice: stats.No}
}

// SetHistory implements [dialog.OfHistory].
func (b *BestTimes) SetHistory(h stats.History) {
	b.history, b.loaded = h, true
	b.hasImports = slices.ContainsFunc(h.Records, func(r stats.Record) bool { return r.Imported })
	b.played, b.ruleSets = slices.DeleteFunc(h.Select(ownWins()), func(r *stats.Record) bool { return !r.FairWin() }).Keys(), nil
	for _, key := range b.played {
		if !slices.Contains(b.ruleSets, key.RuleSet) {
			b.ruleSets = append(b.ruleSets, key.RuleSet)
		}
	}
	b.fill()
}

func (b *BestTimes) fill() {
	var played []edition.LevelName
	for _, key := range b.played {
		if key.RuleSet == b.key.RuleSet {
			played = append(played, key.Level)
		}
	}
	b.levels, b.wins, b.tops = withNamed(b.key.Row(), b.settings.Advanced, played), nil, nil
	overall := stats.Category{By: b.category.By, NoFlag: b.category.NoFlag}
	for _, level := range b.levels {
		wins := b.history.SinceReset(stats.Key{Level: level, RuleSet: b.key.RuleSet}, ownWins())
		b.wins, b.tops = append(b.wins, wins), append(b.tops, wins.Best(overall))
	}
	b.levelList.Select(max(slices.Index(b.levels, b.key.Level), 0))
	b.followLevel()
}

func (b *BestTimes) followLevel() { b.best = b.wins[b.levelList.Selected].Best(b.category) }

// Run implements [dialog.Dialog].
func (b *BestTimes) Run(u *ui.Context) (c command.Command) {
	box := ui.Dialog{Title: "best.title", Width: 400, Buttons: []string{"button.watch", "button.reset", "button.close"}, Default: "button.close"}
	if b.settings.Advanced {
		box.Width = 540
	}
	if len(b.best) == 0 {
		box.Disabled = box.Buttons[:2]
	}
	box.Foot = func(r image.Rectangle) {
		if b.hasImports {
			c = u.Buttons(new(ui.Within(r)), ui.Left, []ui.Button{{ID: "names.button", Command: command.MyNames}}).Command
		}
	}
	u.Prefer("column.level")
	chosen := false
	answer := u.Dialog(box, func(f *ui.Flow) { chosen = b.body(u, f) })
	level := b.levels[b.levelList.Selected]
	switch watches := chosen || answer == "button.watch"; {
	case watches && len(b.best) > 0:
		return watching.Open{Path: b.best[b.times.Selected].Replay, Prepare: (*watching.Mode).Play}
	case answer == "button.reset":
		key := stats.Key{Level: level, RuleSet: b.key.RuleSet}
		reset := dialog.EditHistory(func(s *store.Store) error { return s.ResetBestTimes(key) })
		question := locale.M("best.reset", caption.Level(u.Words, level))
		if slices.ContainsFunc(b.wins[b.levelList.Selected], func(r *stats.Record) bool { return r.Imported }) {
			question = locale.Then(question, locale.M("best.reset_imported"))
		}
		return dialog.Open{Dialog: dialog.Ask{Question: question, Then: reset, Cautious: true}}
	}
	return cmp.Or(c, dialog.CloseOnAnswer(answer))
}

// body reports whether a row was chosen.
func (b *BestTimes) body(u *ui.Context, f *ui.Flow) bool {
	b.choices(u, f.Take(ui.FieldHeight))
	f.Take(2 * ui.Gap)
	rows := len(withNamed(edition.Default(), b.settings.Advanced, nil))
	event := u.List("column.level", f, rows, &b.levelList, b.levelTable(u.Words))
	if event != ui.Untouched {
		b.key.Level = b.levels[b.levelList.Selected]
		b.times.Select(0)
		b.followLevel()
	}
	f.Take(2 * ui.Gap)
	heading := "best.of_level"
	if b.category.EachBV3 {
		heading = "best.of_each"
	}
	u.Heading(f, u.Words.Text(heading, caption.Level(u.Words, b.levels[b.levelList.Selected])))
	f.Take(2)
	return u.List("best.title", f, stats.Places, &b.times, b.timeTable(u.Words)) == ui.Chosen || event == ui.Chosen
}

func (b *BestTimes) choices(u *ui.Context, row image.Rectangle) {
	const labelWidth = 50
	rules := row
	if b.settings.Advanced {
		rules, row = ui.CutLeft(row, row.Dx()/2)
		row.Min.X += 3 * ui.Gap
	}
	changed := ui.Choose(u, "help.rules", u.Labelled(new(ui.Within(rules)), "help.rules", labelWidth), &b.key.RuleSet, b.ruleSets, caption.RuleSet)
	if b.settings.Advanced {
		box := u.Labelled(new(ui.Within(row)), "best.category", labelWidth)
		changed = ui.Choose(u, "best.category", box, &b.category, stats.Categories(), categoryName) || changed
	}
	if changed {
		b.times.Select(0)
		b.fill()
	}
}

func categoryName(words *locale.Catalog, c stats.Category) string {
	switch {
	case c.NoFlag:
		return words.Text("best.no_flag")
	case c.EachBV3:
		return words.Text("library.best_of")
	}
	return measureName(words, c.By)
}
