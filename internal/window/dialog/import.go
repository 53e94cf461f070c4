package dialog

import (
	"context"
	"errors"
	"path/filepath"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// Import shows an import as it runs, and then its report.
type Import struct {
	Store *store.Store
	Paths []string
	// Added is called once the import has ended or been closed, if it may have changed the history.
	Added func()

	run      job.Runner
	slot     job.Slot
	report   store.ImportReport
	stopping bool // the batch in hand is finished first, so that the report is true
	err      error
	list     ui.List
}

// Start implements [Working].
func (d *Import) Start(host Host) {
	d.run = host.Run
	job.Start(&d.slot, d.run, func(ctx context.Context) (*store.Import, error) { return d.Store.BeginImport(ctx, d.Paths) }, d.stepped)
}

// Stop implements [Working].
func (d *Import) Stop() {
	if d.slot.Busy() {
		d.slot.Cancel()
		d.Added()
	}
}

func (d *Import) stepped(im *store.Import, err error) {
	d.err = err
	if im != nil {
		d.report = im.Report()
	}
	if err == nil && !d.stopping && !d.report.Done() {
		job.Start(&d.slot, d.run, func(ctx context.Context) (*store.Import, error) { return im, im.Step(ctx) }, d.stepped)
	} else if d.report.Imported+d.report.Mended > 0 {
		d.Added()
	}
}

// Run implements [Dialog].
func (d *Import) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "import.title", Width: 260, Buttons: []string{"button.close"}}
	if running := d.slot.Busy(); running {
		box.Buttons = []string{"button.cancel"}
	} else if d.report.Imported+d.report.Duplicates > 0 {
		box.Buttons = []string{"import.show", "button.close"}
	}
	listsProblems := !d.slot.Busy() && d.report.Failed > 0
	if listsProblems {
		box.Width = 480
	}
	answer := u.Dialog(box, func(f *ui.Flow) {
		d.state(u, f)
		d.counts(u, f)
		if listsProblems {
			d.listProblems(u, f)
		}
	})
	switch {
	case answer == "import.show":
		return CloseAll{Then: command.Games}
	case answer != "" && d.slot.Busy() && d.report.Files > 0 && !d.stopping:
		d.stopping = true
		return nil
	}
	return CloseOnAnswer(answer)
}

func (d *Import) state(u *ui.Context, f *ui.Flow) {
	t, running := d.report, d.slot.Busy()
	news := locale.M("import.done")
	switch {
	case d.err != nil:
		news = locale.M("import.broke_off", d.err)
	case running && t.Files == 0:
		news = locale.M("import.searching")
	case running && t.Waiting:
		news = locale.M("import.waiting")
	case running:
		news = locale.M("import.progress", t.FilesDone, t.Files)
	case !t.Done():
		news = locale.M("import.stopped", t.FilesDone, t.Files)
	case t.Files+t.Failed == 0:
		news = locale.M("import.none")
	}
	u.Paragraph(f, u.Words.Sentence(news), u.Colors.Text)
	f.Take(ui.Gap)
	if running {
		share := float64(t.FilesDone) / float64(max(t.Files, 1))
		u.Progress(ui.Widget{ID: "import.title", Box: f.Take(ui.ProgressHeight)}, share, ui.AccentInk)
		f.Take(ui.Gap)
	}
}

func (d *Import) counts(u *ui.Context, f *ui.Flow) {
	show := func(id string, count int) {
		row, _ := ui.CutLeft(f.Take(render.LineHeight), 260)
		u.Figure(row, ui.Figure{ID: id, Value: u.Words.Text("unit.count", count)}, u.Colors.Text)
	}
	show("import.imported", d.report.Imported)
	show("import.duplicates", d.report.Duplicates)
	if d.report.Mended > 0 && !d.slot.Busy() {
		show("import.mended", d.report.Mended)
	}
	show("import.failed", d.report.Failed)
}

// listProblems spells the selected one out, as its row may be too short.
func (d *Import) listProblems(u *ui.Context, f *ui.Flow) {
	const causeColumn = 1
	table := d.problems(u.Words)
	f.Take(ui.Gap)
	u.List("import.problem", f, 5, &d.list, table)
	f.Take(ui.Gap)
	room := ui.Within(f.Take(3 * render.LineHeight)) // the same for every row, so that the box stays still
	u.Paragraph(&room, table.Cell(d.list.Selected, causeColumn), u.Colors.Text)
}

// problems parts each file's name from its cause, as a whole path would push the cause out of sight.
func (d *Import) problems(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{{Title: "import.file", Width: 150, Free: true}, {Title: "import.problem", Free: true}},
		Rows:    len(d.report.Problems), Inert: true,
		Cell: func(row, column int) string {
			name, cause := "", d.report.Problems[row]
			if m, ok := errors.AsType[locale.Message](cause); ok && m.ID == "file.cannot_read" {
				path, _ := m.Args[0].(string)
				name, cause = filepath.Base(path), m.Unwrap()[0]
			}
			return [...]string{locale.Plain(name), words.Sentence(locale.M("notice.failed", cause))}[column]
		},
	}
}
