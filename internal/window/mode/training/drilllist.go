package training

import (
	"slices"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/view/ui"
)

// drillList is the dialog that starts a drill, and charts the time that each has taken.
type drillList struct {
	progress store.Training
	names    []drill.Name
	latest   []summary
	list     ui.List

	chart   ui.Chart
	charted []store.Drill // the rounds of the chart's points
	chartOf int           // its row, or -1
}

func newDrillList(progress store.Training, chosen drill.Name) *drillList {
	l := &drillList{progress: progress, names: drill.Names(), chartOf: -1}
	l.list.Selected = slices.Index(l.names, chosen)
	for _, name := range l.names {
		l.latest = append(l.latest, recent(progress, name))
	}
	return l
}

// Run implements [dialog.Dialog].
func (l *drillList) Run(u *ui.Context) command.Command {
	const listWidth, chartWidth = 250, 230
	box := ui.Dialog{Title: "training.drills_title", Width: listWidth + chartWidth, Buttons: []string{"button.start", "button.close"}}
	var event ui.ListEvent
	answer := u.Dialog(box, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text("training.drills_intro"), u.Colors.Text)
		f.Take(ui.Gap)
		left := ui.Flow{At: f.At, Width: listWidth, Spare: f.Spare}
		f.Spare = 0
		event = u.List("training.name", &left, len(l.names), &l.list, ui.Table{
			Columns: []ui.Column{
				{Title: "training.name"}, {Title: "column.time", Width: 52, Align: ui.Right},
				{Title: "training.share", Width: 56, Align: ui.Right},
			},
			Rows: len(l.names), Cell: func(row, column int) string { return l.cell(u.Words, row, column) },
		})
		_, rest := ui.CutLeft(f.Take(left.At.Y-f.At.Y), listWidth+2*ui.Gap)
		right := ui.Within(rest)
		u.Heading(&right, u.Words.Text("training.chart", l.names[l.list.Selected].Title()))
		rest.Min.Y = right.At.Y + 2
		l.followSelection(u.Words)
		u.Chart("column.time", rest, &l.chart)
	})
	return startOrClose(event, answer, Practise{Name: l.names[l.list.Selected]})
}

func (l *drillList) cell(words *locale.Catalog, row, column int) string {
	switch latest := l.latest[row]; {
	case column == 0:
		return words.Say(l.names[row].Title())
	case column == 1 && latest.right > 0:
		return words.Text("training.seconds", latest.typical.Seconds())
	case column == 2 && latest.asked > 0:
		return words.Text("training.percent", 100*latest.right/latest.asked)
	default:
		return ""
	}
}

func (l *drillList) followSelection(words *locale.Catalog) {
	if l.chartOf == l.list.Selected {
		return
	}
	l.chartOf = l.list.Selected
	l.charted = slices.DeleteFunc(l.progress.Of(string(l.names[l.chartOf])), func(d store.Drill) bool { return d.Right == 0 })
	points, slowest := make([]ui.Point, len(l.charted)), 0.0
	for i, d := range l.charted {
		points[i] = ui.Point{X: float64(i + 1), Y: median(d).Seconds()}
		slowest = max(slowest, points[i].Y)
	}
	l.chart = ui.Chart{
		X: ui.Axis{Title: "chart.round", Whole: true}, Y: ui.Axis{Title: "column.time", Unit: "unit.second", Max: 1.1 * slowest},
		Series: []ui.Series{{Shape: ui.Dots, Ink: ui.AccentInk, Points: points}, {Shape: ui.Line, Ink: ui.AccentInk, Points: points}},
		Empty:  words.Text("training.no_rounds"),
		Describe: func(i int) string {
			d := l.charted[i]
			return words.Text("training.round", d.Ended.Local().Format(time.DateOnly), median(d).Seconds(), d.Right, d.Right+d.Missed)
		},
	}
}
