// Package coaching is the coach's page of the library: what costs the player time and loses games,
// with advice, a trend, real examples and a drill for each.
package coaching

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/render"
)

const (
	listWidth    = 316
	gap          = 6
	exampleLines = 3
	rowHeight    = 15
)

// Page shows the advice on some games. A worker makes it from their stored sums.
type Page struct {
	env *mode.Env

	sheet          *sheet // nil until the first answer
	list, examples ui.List
	advising       job.Slot
}

// NewPage returns a page that has no games yet.
func NewPage(env *mode.Env) *Page { return &Page{env: env} }

// SetGames asks for the advice on other games. What is on show stays until that is ready.
func (p *Page) SetGames(games stats.Games) {
	job.Start(&p.advising, p.env.Run,
		func(context.Context) (*sheet, error) { return sheetOf(games), nil },
		func(s *sheet, _ error) {
			at := -1
			if old := p.line(); old != nil {
				at = slices.IndexFunc(s.lines, func(l line) bool { return l.Cause == old.Cause })
			}
			p.sheet = s
			if at != p.list.Selected {
				p.list.Select(max(at, 0))
			}
		})
}

// Close gives up the work that is under way.
func (p *Page) Close() { p.advising.Cancel() }

// line gives the selected line, if there is one.
func (p *Page) line() *line {
	if p.sheet == nil || p.list.Selected >= len(p.sheet.lines) {
		return nil
	}
	return &p.sheet.lines[max(p.list.Selected, 0)]
}

// Run is one pass of the page, in a box of at least 500 by 200.
func (p *Page) Run(u *ui.Context, r image.Rectangle) command.Command {
	if p.line() == nil {
		u.Shortened(r, u.Words.Say(p.sheet.whyEmpty()), ui.Centre, u.Colors.Text)
		return nil
	}
	body, foot := ui.CutTop(r, r.Dy()-ui.ButtonHeight)
	body.Max.Y -= ui.Gap
	left, right := ui.CutLeft(body, listWidth)
	right.Min.X += gap
	switch u.ListIn("coach.cause", left, &p.list, p.sheet.table(u.Words)) {
	case ui.Moved:
		p.examples.Select(0)
	case ui.Chosen:
		p.examples.Select(0)
		p.watch()
	}
	p.detail(u, right)
	return p.buttons(u, foot)
}

// detail has the selected line's advice, its trend, and its examples.
func (p *Page) detail(u *ui.Context, r image.Rectangle) {
	l, f := p.line(), ui.Within(r)
	u.Paragraph(&f, u.Words.Say(l.Cause.Advice()), u.Colors.Text)
	r.Min.Y = max(f.At.Y, r.Min.Y+2*render.LineHeight) + ui.Gap
	lines := exampleLines
	if r.Dy() > 12*rowHeight {
		lines *= 2
	}
	chart, list := ui.CutTop(r, r.Dy()-lines*rowHeight-4)
	chart.Max.Y -= ui.Gap
	l.chart.Empty = u.Words.Text("coach.no_trend")
	u.Chart("coach.direction", chart, &l.chart)
	p.examples.Selected = min(p.examples.Selected, max(len(l.examples)-1, 0))
	if u.ListIn("coach.examples", list, &p.examples, l.table(u.Words)) == ui.Chosen {
		p.watch()
	}
}

func (p *Page) buttons(u *ui.Context, r image.Rectangle) command.Command {
	l := p.line()
	name, isPattern := l.Cause.Pattern()
	row := []ui.Button{
		{ID: "coach.watch", Command: command.Call(p.watch), Disabled: len(l.examples) == 0},
		{ID: "coach.drill", Command: command.Drill(name), Disabled: !isPattern},
	}
	note, _ := ui.CutLeft(r, r.Dx()-u.ButtonsWidth(row, r.Dx())-gap)
	u.Shortened(note, u.Words.Say(p.sheet.note()), ui.Left, u.Colors.Text)
	return u.Buttons(new(ui.Within(r)), ui.Right, row).Command
}

// watch opens the selected example at its moment.
func (p *Page) watch() {
	examples := p.line().examples
	if len(examples) == 0 {
		return
	}
	e := examples[min(p.examples.Selected, len(examples)-1)]
	p.env.Post(watching.Open{Path: e.game.Replay, Prepare: func(m *watching.Mode) mode.Mode {
		if e.cause != coach.Surplus { // which is the whole game's
			m.GoToMove(e.Time)
		}
		if _, isPattern := e.cause.Pattern(); !isPattern { // the review explains those
			p.env.Notices.Inform(locale.M("example."+string(e.cause), e.Clicks))
		}
		return m
	}})
}
