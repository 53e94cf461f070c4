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

// summarise gives the named levels of an edition, and each other one that has games.
func (q question) summarise(games stats.Games) (rows []levelSummary) {
	byLevel := map[edition.LevelName]stats.Games{}
	for _, r := range games {
		byLevel[r.Level] = append(byLevel[r.Level], r)
	}
	for _, level := range withNamed(q.edition, q.advanced, slices.Collect(maps.Keys(byLevel))) {
		rows = append(rows, levelSummary{level, byLevel[level].Overview(q.filter)})
	}
	return rows
}

// withNamed adds an edition's named levels to some others, and puts them in order.
func withNamed(e edition.Edition, advanced bool, levels []edition.LevelName) []edition.LevelName {
	for _, level := range edition.Standard() {
		levels = append(levels, e.Canonical(level))
	}
	if advanced && e.OffersSmallBeginner() {
		levels = append(levels, edition.SmallBeginner)
	}
	slices.SortFunc(levels, stats.CompareLevels)
	return slices.Compact(levels)
}

// runSummary has a row for each level. The selected one is the level of the other pages.
func (l *Library) runSummary(u *ui.Context, r image.Rectangle) {
	table := ui.Table{Columns: []ui.Column{{Title: "column.level", Free: true}}, Rows: len(l.byLevel)}
	totals, room := l.shownTotals(), r.Dx()-ui.ScrollBarSize-levelWidth
	for _, t := range totals {
		width := max(u.Measure(u.Words.Text(t.id))+10, t.width)
		room -= width
		if room >= 0 {
			table.Columns = append(table.Columns, ui.Column{Title: t.id, Width: width, Align: ui.Right, Free: true})
		}
	}
	table.Cell = func(row, column int) string {
		if column == 0 {
			return caption.Level(u.Words, l.byLevel[row].level)
		}
		return totals[column-1].text(u.Words, &l.byLevel[row].Summary)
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
	} else if slices.ContainsFunc(l.byLevel, func(s levelSummary) bool { return s.Rated < s.Games }) {
		note = l.whyUnrated()
	}
	foot.Min.Y += ui.Gap
	u.Shortened(foot, u.Words.Text(note), ui.Left, u.Colors.Text)
}
