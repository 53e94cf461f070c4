package library

import (
	"image"
	"maps"
	"slices"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/render"
)

// levelSummary is a row of the first page.
type levelSummary struct {
	level edition.LevelName
	stats.Summary
}

// summarise gives the standard levels of an edition, and then each other one that has games.
func summarise(games stats.Games, e edition.Edition) (rows []levelSummary) {
	byLevel := map[edition.LevelName]stats.Games{}
	for _, r := range games {
		byLevel[r.Level] = append(byLevel[r.Level], r)
	}
	for _, level := range withStandard(e, slices.Sorted(maps.Keys(byLevel))) {
		rows = append(rows, levelSummary{level, byLevel[level].Summary()})
	}
	return rows
}

// withStandard lists an edition's standard levels before some others, each once.
func withStandard(e edition.Edition, others []edition.LevelName) (levels []edition.LevelName) {
	for _, level := range edition.Standard() {
		if e.Canonical(level) == level || slices.Contains(others, level) {
			levels = append(levels, level)
		}
	}
	return append(levels, slices.DeleteFunc(slices.Clone(others), edition.LevelName.IsStandard)...)
}

// runSummary has a row for each level. The selected one is the level of the other pages.
func (l *Library) runSummary(u *ui.Context, r image.Rectangle) {
	table := ui.Table{Columns: []ui.Column{{Title: "column.level", Free: true}}, Rows: len(l.byLevel)}
	widest := map[string]int{"stats.wins": 84, "stats.best_time": 64, "stats.median_time": 64} // of the values
	room := r.Dx() - ui.ScrollBarSize - 80
	for _, total := range l.totalsOf(u.Words, stats.Summary{}) {
		width := max(u.Measure(u.Words.Text(total.ID))+10, widest[total.ID], 48)
		room -= width
		if room >= 0 {
			table.Columns = append(table.Columns, ui.Column{Title: total.ID, Width: width, Align: ui.Right, Free: true})
		}
	}
	table.Cell = func(row, column int) string {
		if column == 0 {
			return caption.Level(u.Words, l.byLevel[row].level)
		}
		return l.totalsOf(u.Words, l.byLevel[row].Summary)[column-1].Value
	}
	list, foot := ui.CutTop(r, r.Dy()-render.LineHeight-ui.Gap)
	event := u.ListIn("library.summary", list, &l.levelList, table)
	if event != ui.Untouched {
		l.chosen.Level = l.byLevel[l.levelList.Selected].level
	}
	if event == ui.Chosen {
		l.page = gamesPage
		l.refilter()
	}
	note := "library.pick_level"
	if len(l.games) == 0 {
		note = l.whyEmpty()
	}
	foot.Min.Y += ui.Gap
	u.Shortened(foot, u.Words.Text(note), ui.Left, u.Colors.Text)
}
