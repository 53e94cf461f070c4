package watch

import (
	"context"
	"image"
	"math"
	"slices"

	"minesweeper/internal/solve/review"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/window/coach"
	"minesweeper/minefield"
)

const noMark = -1

// reviewing is the viewer's review. It is made when first asked for.
type reviewing struct {
	run job.Runner

	report    *review.Report
	reportJob job.Slot
	heat      map[image.Point]float64
	showsHeat bool

	mark        int // the one that the viewer stands on
	explanation *review.Explanation
	explainJob  job.Slot
}

// Busy reports whether a review or a proof is on its way.
func (v *Viewer) Busy() bool { return v.reportJob.Busy() || v.explainJob.Busy() }

// Close gives up the work that is under way.
func (v *Viewer) Close() {
	v.reportJob.Cancel()
	v.explainJob.Cancel()
}

// withReport calls then once the game has been reviewed.
func (v *Viewer) withReport(then func()) {
	if v.report != nil {
		then()
		return
	}
	rec := v.Recording
	job.Start(&v.reportJob, v.run, func(ctx context.Context) (*review.Report, error) {
		return review.Review(ctx, rec)
	}, func(report *review.Report, err error) {
		if err != nil { // only if cancelled
			return
		}
		v.report, v.heat = report, map[image.Point]float64{}
		hottest := float64(max(report.Heat.Hottest(), 1))
		for cell, spent := range report.Heat {
			v.heat[cell] = math.Sqrt(float64(spent) / hottest) // or one long think would wash out the rest
		}
		then()
	})
}

// Review goes to just before the fatal move, or to the end of a game that was not lost.
func (v *Viewer) Review() {
	v.playing = false
	v.GoTo(v.Final().Time)
	if v.Game.State() == minefield.Lost {
		v.SeekBefore(v.Fed() - 1)
	}
	fed := v.Fed()
	v.withReport(func() {
		fatal := slices.IndexFunc(v.report.Marks, func(m review.Mark) bool { return m.Kind == review.FatalMove })
		if fatal >= 0 && v.Fed() == fed {
			v.standOn(fatal)
		}
	})
}

// Jump goes to the next mark, or back to the one before.
func (v *Viewer) Jump(forward bool) {
	v.withReport(func() {
		marks := v.report.Marks
		next, _ := slices.BinarySearchFunc(marks, v.Fed(), func(m review.Mark, fed int) int { return m.Event - fed })
		switch {
		case !forward:
			next--
		case next == v.mark:
			next++
		}
		if next >= 0 && next < len(marks) {
			v.standOn(next)
		}
	})
}

// ShowsHeat reports whether the heat map is turned on.
func (v *Viewer) ShowsHeat() bool { return v.showsHeat }

// ToggleHeat turns the heat map on or off.
func (v *Viewer) ToggleHeat() {
	v.showsHeat = !v.showsHeat
	if !v.reportJob.Busy() {
		v.withReport(func() {})
	}
}

// Focus gives the cell that the viewer's moment is about, if there is one.
func (v *Viewer) Focus() (image.Point, bool) {
	if v.mark != noMark {
		return v.report.Marks[v.mark].Cell, true
	}
	pos, known := v.Pointer()
	cell := v.Recording.CellAt(pos)
	return cell, known && v.Game.Holds(cell)
}

func (v *Viewer) standOn(index int) {
	mark := v.report.Marks[index]
	v.leaveMark()
	v.playing, v.mark = false, index
	v.SeekBefore(mark.Event)
	view := v.Game.View()
	job.Start(&v.explainJob, v.run, func(ctx context.Context) (review.Explanation, error) {
		return review.Explain(ctx, view, mark)
	}, func(e review.Explanation, err error) {
		if err == nil {
			v.explanation = &e
		}
	})
}

func (v *Viewer) leaveMark() {
	v.mark, v.explanation = noMark, nil
	v.explainJob.Cancel()
}

func (v *Viewer) drawReview(p *board.Picture) {
	if v.showsHeat {
		p.Heat = v.heat
	}
	if e := v.explanation; e != nil {
		p.Shaded = e.Safe
		coach.MarkHint(p, e.Hint)
	}
	if v.mark != noMark {
		p.Sunk = image.Rectangle{} // a sunk cell would pass for an open one
		p.Mark(skin.Fatal, v.report.Marks[v.mark].Cell)
	}
}
