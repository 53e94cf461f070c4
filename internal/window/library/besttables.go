package library

import (
	"time"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
)

// figures lists the measures that Best Times shows, from the one that it ranks by.
func (b *BestTimes) figures() []measure.Name {
	switch {
	case !b.settings.Advanced:
		return []measure.Name{measure.Time}
	case b.category.By == measure.Time:
		return []measure.Name{measure.Time, measure.BV3, measure.Speed}
	}
	return []measure.Name{b.category.By, measure.Time, measure.BV3}
}

// table gives both lists the same columns after their first, so that they line up. A row may have no game.
func (b *BestTimes) table(words *locale.Catalog, first string, rows int, row func(int) (string, *stats.Record)) ui.Table {
	t, figures := ui.Table{Columns: []ui.Column{{Title: first, Width: levelWidth, Free: true}}, Rows: rows}, b.figures()
	for _, m := range figures {
		t.Columns = append(t.Columns, ui.Column{Title: column(m).title(), Width: numberWidth(m), Align: ui.Right, Free: true})
	}
	t.Columns = append(t.Columns, ui.Column{Title: "column.name", Free: true}, ui.Column{Title: "column.date", Width: 68})
	if b.history.HasClaims {
		t.Columns = append(t.Columns, ui.Column{Title: "filter.origin", Width: 62})
	}
	t.Cell = func(index, column int) string {
		label, r := row(index)
		switch rest := column - 1 - len(figures); {
		case column == 0:
			return label
		case r == nil && column == 1:
			return none
		case r == nil:
		case rest < 0:
			return measureText(words, figures[column-1], r)
		case rest == 0:
			return caption.Player(words, nameOn(r, ownName(b.history, b.settings)))
		case rest == 1:
			return r.Started.Local().Format(time.DateOnly)
		case r.Imported:
			return words.Text("best.imported")
		}
		return ""
	}
	return t
}

func (b *BestTimes) levelTable(words *locale.Catalog) ui.Table {
	return b.table(words, "column.level", len(b.levels), func(row int) (string, *stats.Record) {
		name := caption.Level(words, b.levels[row])
		if len(b.tops[row]) == 0 {
			return name, nil
		}
		return name, b.tops[row][0]
	})
}

func (b *BestTimes) timeTable(words *locale.Catalog) ui.Table {
	first := "column.place"
	if b.category.EachBV3 {
		first = "best.board"
	}
	t := b.table(words, first, len(b.best), func(row int) (string, *stats.Record) {
		if b.category.EachBV3 {
			return words.Text("best.bv3", b.best[row].BV3), b.best[row]
		}
		return words.Text("unit.count", row+1), b.best[row]
	})
	switch {
	case !b.loaded:
		t.Empty = words.Text("records.loading")
	case b.hasImports && !b.history.HasClaims:
		t.Empty = words.Text("best.unclaimed")
	default:
		t.Empty = words.Text("best.none")
	}
	return t
}
