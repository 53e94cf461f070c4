package imports

import (
	"context"
	"errors"
	"path/filepath"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/render"
)

// report is the dialog that shows an import as it runs, and then what came of it.
type report struct {
	companion *Companion
	paths     []string

	run      job.Runner
	slot     job.Slot
	counts   store.ImportReport
	names    names
	stopping bool // the batch in hand is finished first, so that the report is true
	err      error
	list     ui.List
}

// Start implements [dialog.Working].
func (d *report) Start(host dialog.Host) {
	d.run = host.Run
	s := d.companion.Env.Keeper.Store
	job.Start(&d.slot, d.run, func(ctx context.Context) (*store.Import, error) { return s.BeginImport(ctx, d.paths) }, d.stepped)
}

// Stop implements [dialog.Working].
func (d *report) Stop() {
	if d.slot.Busy() {
		d.slot.Cancel()
		d.companion.added()
	}
}

func (d *report) stepped(im *store.Import, err error) {
	d.err = err
	if im != nil {
		d.counts = im.Report()
		d.names = names{companion: d.companion, players: d.counts.Players}
	}
	if err == nil && !d.stopping && !d.counts.Done() {
		job.Start(&d.slot, d.run, func(ctx context.Context) (*store.Import, error) { return im, im.Step(ctx) }, d.stepped)
	} else if d.counts.Imported+d.counts.Mended > 0 {
		d.companion.added()
	}
}

// Run implements [dialog.Dialog].
func (d *report) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "import.title", Width: 260, Buttons: []string{"button.close"}}
	if running := d.slot.Busy(); running {
		box.Buttons = []string{"button.cancel"}
	} else if d.counts.Imported+d.counts.Duplicates > 0 {
		box.Buttons = []string{"import.show", "button.close"}
	}
	listsProblems := !d.slot.Busy() && d.counts.Failed > 0
	listsNames := !d.slot.Busy() && len(d.counts.Players) > 0
	if listsProblems {
		box.Width = 480
	} else if listsNames {
		box.Width = namesWidth
	}
	answer := u.Dialog(box, func(f *ui.Flow) {
		d.state(u, f)
		d.showCounts(u, f)
		if listsProblems {
			d.listProblems(u, f)
		}
		if listsNames {
			u.Groove(f.Take(3 * ui.Gap))
			d.names.run(u, f, map[bool]int{false: 10, true: 4}[listsProblems])
			d.offerToWatch(u, f)
		}
	})
	switch {
	case answer == "import.show":
		return dialog.CloseAll{Then: command.Games}
	case answer != "" && d.slot.Busy() && d.counts.Files > 0 && !d.stopping:
		d.stopping = true
		return nil
	}
	return dialog.CloseOnAnswer(answer)
}

// offerToWatch is for the import of one folder.
func (d *report) offerToWatch(u *ui.Context, f *ui.Flow) {
	folder := filepath.Clean(d.paths[0])
	if len(d.paths) > 1 || format.IsReplayFile(folder) || !filepath.IsAbs(folder) {
		return
	}
	u.Groove(f.Take(3 * ui.Gap))
	if on := slices.Contains(d.companion.Env.Settings.WatchedFolders, folder); u.CheckBox("watch.keep", f.Take(ui.ChoiceHeight), &on) {
		d.companion.setWatched(folder, on)
	}
}

func (d *report) state(u *ui.Context, f *ui.Flow) {
	t, running := d.counts, d.slot.Busy()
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
	var text ui.Part = ui.Text{Text: u.Words.Sentence(news)}
	if news.ID == "import.progress" {
		text = ui.Running{Part: text}
	}
	text.Run(u, f)
	f.Take(ui.Gap)
	if running {
		share := float64(t.FilesDone) / float64(max(t.Files, 1))
		u.Progress(ui.Widget{ID: "import.title", Box: f.Take(ui.ProgressHeight)}, share, ui.AccentInk)
		f.Take(ui.Gap)
	}
}

func (d *report) showCounts(u *ui.Context, f *ui.Flow) {
	show := func(id string, count int) {
		row, _ := ui.CutLeft(f.Take(render.LineHeight), 260)
		u.Figure(row, ui.Figure{ID: id, Value: u.Words.Text("unit.count", count)}, u.Colors.Text)
	}
	show("import.imported", d.counts.Imported)
	show("import.duplicates", d.counts.Duplicates)
	if d.counts.Mended > 0 && !d.slot.Busy() {
		show("import.mended", d.counts.Mended)
	}
	show("import.failed", d.counts.Failed)
}

// listProblems spells the selected one out, as its row may be too short.
func (d *report) listProblems(u *ui.Context, f *ui.Flow) {
	const causeColumn = 1
	table := d.problems(u.Words)
	f.Take(ui.Gap)
	u.List("import.problem", f, 5, &d.list, table)
	f.Take(ui.Gap)
	room := ui.Within(f.Take(3 * render.LineHeight)) // the same for every row, so that the box stays still
	u.Paragraph(&room, table.Cell(d.list.Selected, causeColumn), u.Colors.Text)
}

// problems parts each file's name from its cause, as a whole path would push the cause out of sight.
func (d *report) problems(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{{Title: "import.file", Width: 150, Free: true}, {Title: "import.problem", Free: true}},
		Rows:    len(d.counts.Problems), Inert: true,
		Cell: func(row, column int) string {
			name, cause := "", d.counts.Problems[row]
			if m, ok := errors.AsType[locale.Message](cause); ok && m.ID == "file.cannot_read" {
				path, _ := m.Args[0].(string)
				name, cause = filepath.Base(path), m.Unwrap()[0]
			}
			return [...]string{locale.Plain(name), words.Sentence(locale.M("notice.failed", cause))}[column]
		},
	}
}
