package watching

import (
	"context"
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/keeper"
	"minesweeper/minefield"
)

const noMark = -1

// reviewing is the review of the game on show.
type reviewing struct {
	review   *keeper.Review
	onReport func() // the last request that is waiting for it

	report    *review.Report
	heat      map[image.Point]float64
	showsHeat bool

	standsOn    int            // the index of a highlight, or noMark
	note        locale.Message // the coach's, on that move
	notable     ui.List
	explanation *review.Explanation
}

func (m *Mode) reviewBusy() bool { return m.onReport != nil || m.explaining.Busy() }

// withReport calls then once the game has been reviewed, in place of any earlier request.
func (m *Mode) withReport(then func()) {
	m.onReport = then
	m.review.Complete()
	m.takeReport()
}

// takeReport takes the report if it has come, and answers any request that is waiting for it.
func (m *Mode) takeReport() {
	report, then := m.review.Report, m.onReport
	if report == nil {
		return
	}
	if m.report == nil {
		m.report, m.heat = report, map[image.Point]float64{}
		hottest := float64(max(report.Heat.Hottest(), 1))
		for cell, spent := range report.Heat {
			m.heat[cell] = math.Sqrt(float64(spent) / hottest) // or one long think would wash out the rest
		}
	}
	m.onReport = nil
	if then != nil {
		then()
	}
}

// goToVerdict goes to just before the fatal move, or to the end of a game that was not lost.
func (m *Mode) goToVerdict() {
	m.playing = false
	m.leaveMark()
	m.Seek(m.Length())
	if m.Game.State() == minefield.Lost {
		m.SeekBefore(m.Fed() - 1)
	}
	fed := m.Fed()
	m.withReport(func() {
		fatal := slices.IndexFunc(m.report.Highlights, func(each review.Highlight) bool { return each.Kind == review.FatalMove })
		if fatal >= 0 && m.Fed() == fed {
			m.standOn(fatal)
		}
	})
}

// ShowExample stands just before the move made at a time, and explains it. A note, if any, says what to see in it.
func (m *Mode) ShowExample(at time.Duration, note locale.Message) {
	m.Seek(at - time.Millisecond)
	fed := m.Fed()
	m.withReport(func() {
		if report, mark := m.report.WithHighlight(at); mark >= 0 && m.Fed() == fed {
			m.report = report
			m.standOn(mark)
			m.note = note
		}
	})
}

// jump goes to the next mark, or back to the one before.
func (m *Mode) jump(forward bool) {
	m.withReport(func() {
		marks := m.report.Highlights
		next, _ := slices.BinarySearchFunc(marks, m.Fed(), func(each review.Highlight, fed int) int { return each.Event - fed })
		switch {
		case !forward:
			next--
		case next == m.standsOn:
			next++
		}
		if next >= 0 && next < len(marks) {
			m.standOn(next)
		}
	})
}

// focus gives the cell that the moment is about, if there is one.
func (m *Mode) focus() (image.Point, bool) {
	if m.standsOn != noMark {
		return m.report.Highlights[m.standsOn].Cell, true
	}
	pos, known := m.Player.Pointer()
	cell := m.Recording.CellAt(pos)
	return cell, known && m.Game.Holds(cell)
}

func (m *Mode) standOn(index int) {
	mark := m.report.Highlights[index]
	m.leaveMark()
	m.playing, m.standsOn = false, index
	m.SeekBefore(mark.Event)
	m.advice.Follow(m.Round)
	m.advice.DropHint()
	view := m.Game.View()
	job.Start(&m.explaining, m.env.Run, func(ctx context.Context) (review.Explanation, error) {
		return review.Explain(ctx, view, mark)
	}, func(e review.Explanation, err error) {
		if err == nil {
			m.explanation = &e
			m.advice.Offer(e.Hint)
		}
	})
}

func (m *Mode) leaveMark() {
	m.standsOn, m.explanation, m.note = noMark, nil, locale.Message{}
	m.explaining.Cancel()
}

func (m *Mode) drawReview(p *board.Picture) {
	if m.showsHeat {
		p.Heat = m.heat
	}
	if m.standsOn == noMark {
		return
	}
	if e := m.explanation; e != nil && !m.advice.ShowsHint() {
		p.Mark(board.Shaded, e.Safe...)
		advice.MarkPage(p, &e.Hint.Page)
	}
	if m.note.ID != "" {
		m.drawApproach(p)
	}
	p.Sunk = image.Rectangle{} // a sunk cell would pass for an open one
	if mark := &m.report.Highlights[m.standsOn]; mark.Kind == review.FatalMove {
		p.Mark(board.Fatal, mark.Cell)
	} else {
		p.Mark(board.Reviewed, mark.Cell)
	}
}

// reviewPane gives what the review says of the moment on show, under a heading.
func (m *Mode) reviewPane(words *locale.Catalog) ui.Pane {
	heading := locale.M("replay.title")
	switch verdict := m.review.Judgement(); {
	case m.standsOn != noMark:
		heading = m.report.Highlights[m.standsOn].Message()
	case m.report != nil && (m.brief || m.AtEnd()):
		heading = m.report.Summary()
	case m.brief && verdict != nil:
		heading = verdict.Message()
	}
	pane := ui.Pane{ui.Heading(words.Say(heading))}
	pane.Say(words.Say(m.note))
	if e := m.explanation; e != nil && !m.advice.ShowsHint() {
		for _, message := range e.Messages() {
			pane.Say(words.Say(message))
		}
		if len(e.Hint.Pages) > 1 {
			pane = append(pane, ui.Link{ID: "review.steps", Command: command.Hint, Announced: true})
		}
	}
	return pane
}
