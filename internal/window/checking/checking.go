// Package checking is the dialog in which the player checks how a picture was read: where its grid
// lies, what its doubtful cells are, and whether it is the whole board.
package checking

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/intake"
	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Dialog reads the picture again after each thing that it is told.
type Dialog struct {
	env  *mode.Env
	then func(intake.Content)

	reading   *screenshot.Reading
	source    screenshot.Source // with all that the player has said, which the reading may yet lack
	rereading job.Slot
	corrected bool // by the player, so the look is worth remembering

	cell image.Point // whose group the question is about
	viewer
	side
}

// IsNeeded reports whether a reading leaves something to ask.
func IsNeeded(r *screenshot.Reading) bool { return !r.IsSure() || r.Extent == screenshot.Unclear }

// Open gives the command that opens the dialog. After OK, then gets what the picture holds.
func Open(env *mode.Env, r *screenshot.Reading, then func(intake.Content)) command.Command {
	d := &Dialog{env: env, then: then}
	if r.Grid.Size() == (image.Point{}) {
		source := r.Source
		source.Grid, d.showsAll = startingGrid(r.Picture[0].Size), true
		r = &screenshot.Reading{Source: source}
	}
	d.take(r)
	return dialog.Open{Dialog: d}
}

// startingGrid lies in the middle of a picture in which none was found.
func startingGrid(picture [2]int) (g lattice.Grid) {
	side := 0.6 * float64(min(picture[0], picture[1]))
	cells := min(9, int(side/fewestPixels))
	for axis, length := range picture {
		g[axis] = lattice.Over(raster.Span{From: (float64(length) - side) / 2, Length: side}, cells)
	}
	return g
}

// Start implements [dialog.Working].
func (d *Dialog) Start(dialog.Host) {}

// Stop implements [dialog.Working].
func (d *Dialog) Stop() { d.rereading.Cancel() }

// take shows a reading, and turns to its first doubt.
func (d *Dialog) take(r *screenshot.Reading) {
	if d.reading == nil || d.reading.Grid != r.Grid {
		d.cell = image.Point{}
	}
	d.reading, d.source = r, r.Source
	if doubts := r.Doubts(); len(doubts) > 0 {
		d.cell = doubts[0].Cells[0]
	}
	d.fillSize(r.Grid.Size())
	d.frame(r.Picture[0].Rect, r.Grid)
}

func (d *Dialog) reread(read func(screenshot.Source, context.Context) *screenshot.Reading) {
	source := d.source
	job.Start(&d.rereading, d.env.Run, func(ctx context.Context) (*screenshot.Reading, error) { return read(source, ctx), nil },
		func(r *screenshot.Reading, _ error) { d.take(r) })
}

// snap reads the grid that the player has laid. The answers were about the cells of another.
func (d *Dialog) snap(exact bool) {
	d.source.Answers, d.corrected = nil, true
	d.reread(func(s screenshot.Source, ctx context.Context) *screenshot.Reading { return s.Snap(ctx, exact) })
}

// group gives the one in question, or nil if the grid has none.
func (d *Dialog) group() *naming.Group {
	for _, g := range d.reading.Groups {
		if slices.Contains(g.Cells, d.cell) {
			return g
		}
	}
	return nil
}

func (d *Dialog) answer(name minefield.Cell) {
	d.tell(func(g *naming.Group) naming.Look { return g.Named(name) })
}

func (d *Dialog) tell(what func(*naming.Group) naming.Look) {
	if g := d.group(); g != nil && !d.isBusy() {
		d.source.Answers, d.corrected = slices.Concat(d.source.Answers, what(g)), true
		d.reread(screenshot.Source.Read)
	}
}

// isBusy is true while what is on show is not yet the reading of what the player has said.
func (d *Dialog) isBusy() bool { return d.rereading.Busy() || d.source.Grid != d.reading.Grid }

func (d *Dialog) isSettled() bool {
	r := d.reading
	return !d.isBusy() && r.Groups != nil && len(r.Doubts()) == 0 && r.Extent != screenshot.Unclear
}

// Run implements [dialog.Dialog].
func (d *Dialog) Run(u *ui.Context) command.Command {
	const sideWidth, leastPicture = 190, 240
	box := ui.Dialog{Title: "check.title", Width: leastPicture + sideWidth, Ample: image.Pt(680, 460), Buttons: []string{"button.ok", "button.cancel"}}
	if !d.isSettled() {
		box.Disabled = box.Buttons[:1]
	}
	box.Foot = func(r image.Rectangle) {
		if u.CheckBox("check.show_all", r, &d.showsAll) {
			d.frame(d.source.Picture[0].Rect, d.source.Grid)
		}
	}
	if d.asksExtent() {
		u.Prefer("check.whole")
	}
	u.Prefer(pictureID)
	answer := u.Dialog(box, func(f *ui.Flow) {
		body := f.Stretch(max(leastPicture, u.Height(sideWidth, func(f *ui.Flow) { d.runSide(u, f) })))
		picture, side := ui.CutLeft(body, body.Dx()-sideWidth)
		picture.Max.X -= 2 * ui.Gap
		d.runPicture(u, u.Well(picture))
		d.runSide(u, new(ui.Within(side)))
		d.takeKeys(u)
	})
	switch {
	case answer != "button.ok":
		return dialog.CloseOnAnswer(answer)
	case !d.isSettled():
		return nil
	}
	return dialog.Close{Then: command.Call(d.finish)}
}

// takeKeys answers the question by the keys that the editor has for it.
func (d *Dialog) takeKeys(u *ui.Context) {
	if u.Typing() {
		return
	}
	for name, key := range [...]string{"0", "1", "2", "3", "4", "5", "6", "7", "8", minefield.Covered: "Delete", minefield.Flagged: "F"} {
		if u.Pressed(key) {
			d.answer(minefield.Cell(name))
		}
	}
}

func (d *Dialog) finish() {
	r := d.reading
	d.then(intake.Pictured(r))
	if !d.corrected || !r.Agrees {
		return
	}
	d.env.Keeper.Edit(func(s *store.Store) error { return intake.Remember(s, r) }, func(err error) {
		if err != nil {
			d.env.Notices.Warn(locale.M("screenshot.unkept", err))
		}
	})
}
