// Package coaching is the coach's page of the library: what has changed in the player's time, the
// habits that cost it, and what loses games, each with real examples and a drill.
package coaching

import (
	"cmp"
	"context"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/training"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/render"
)

const (
	gap          = 8
	exampleLines = 3
	leastChart   = 70
	whomWidth    = 170
)

// Page shows the advice on some games. A worker makes it from their stored sums.
type Page struct {
	env *mode.Env

	games, others stats.Games
	whom          whom
	sheet         *sheet // nil until the first answer
	view          view
	lists         [views]ui.List
	examples      ui.List

	reading, advising job.Slot
}

// NewPage returns a page that has no games yet.
func NewPage(env *mode.Env) *Page { return &Page{env: env} }

// SetGames asks for the advice on some games, which may be compared with a player's among others.
// What is on show stays until that is ready.
func (p *Page) SetGames(games, others stats.Games) {
	p.games, p.others = games, others
	p.ask()
}

func (p *Page) ask() {
	games, others, whom := p.games, p.others, p.whom
	p.env.Keeper.Training(&p.reading, func(progress store.Training) {
		job.Start(&p.advising, p.env.Run,
			func(context.Context) (*sheet, error) { return sheetOf(games, others, whom, progress), nil },
			func(s *sheet, _ error) { p.take(s) })
	})
}

// take keeps each selection on its line, if that is still there and still answers the same question.
func (p *Page) take(s *sheet) {
	for v := range views {
		at := -1
		if old := p.lineOf(v); old != nil && (v != comparisonView || p.sheet.whom == s.whom) {
			at = slices.IndexFunc(s.tables[v].lines, func(l line) bool { return l.title.ID == old.title.ID })
		}
		if at < 0 {
			at = s.tables[v].first
		}
		if at != p.lists[v].Selected {
			p.lists[v].Select(at)
		}
	}
	if p.sheet == nil && len(s.tables[comparisonView].lines) == 0 && len(s.tables[lossesView].lines) > 0 {
		p.view = lossesView
	}
	p.sheet, p.whom = s, s.whom
	if s.waits {
		p.env.Keeper.CatchUp()
	}
}

// Close gives up the work that is under way.
func (p *Page) Close() {
	p.reading.Cancel()
	p.advising.Cancel()
}

// lineOf gives a view's selected line, if there is one.
func (p *Page) lineOf(v view) *line {
	if p.sheet == nil || p.lists[v].Selected >= len(p.sheet.tables[v].lines) {
		return nil
	}
	return &p.sheet.tables[v].lines[p.lists[v].Selected]
}

// Run is one pass of the page, in a box of at least 500 by 260.
func (p *Page) Run(u *ui.Context, r image.Rectangle) command.Command {
	if p.sheet == nil {
		u.Shortened(r, u.Words.Text("advice.thinking"), ui.Centre, u.Colors.Text)
		return nil
	}
	f := ui.Within(r)
	p.choices(u, f.Take(ui.ButtonHeight))
	f.Take(ui.Gap)
	const footHeight = 2 * render.LineHeight
	body, foot := ui.CutTop(image.Rectangle{Min: f.At, Max: r.Max}, r.Max.Y-f.At.Y-footHeight)
	body.Max.Y -= ui.Gap
	return cmp.Or(p.body(u, body), p.foot(u, foot))
}

func (p *Page) choices(u *ui.Context, r image.Rectangle) {
	var row []ui.Button
	for v, id := range [...]string{"coach.comparison", "coach.habits", "coach.losses"} {
		row = append(row, ui.Button{ID: id, Latched: p.view == view(v)})
	}
	left, right := ui.CutLeft(r, u.ButtonsWidth(row, r.Dx()))
	pressed := u.Buttons(new(ui.Within(left)), ui.Left, row).ID
	if i := slices.IndexFunc(row, func(b ui.Button) bool { return b.ID == pressed }); i >= 0 {
		p.view = view(i)
		p.examples.Select(0)
	}
	if p.view != comparisonView {
		return
	}
	label, box := ui.CutLeft(right, right.Dx()-whomWidth)
	label.Max.X -= ui.Gap
	box, _ = ui.CutTop(box.Add(image.Pt(0, (ui.ButtonHeight-ui.FieldHeight)/2)), ui.FieldHeight)
	u.Label(label, u.Words.Text("coach.against"), ui.Right, u.Colors.Text)
	if ui.Choose(u, "coach.against", box, &p.whom, p.sheet.choices, whomName) {
		p.ask()
	}
}

func (p *Page) body(u *ui.Context, r image.Rectangle) command.Command {
	t, f := &p.sheet.tables[p.view], ui.Within(r)
	if len(t.lines) == 0 {
		f.Take(r.Dy() / 3)
		u.Shortened(f.Take(render.LineHeight), u.Words.Say(t.headline), ui.Centre, u.Colors.Text)
		return nil
	}
	u.Heading(&f, u.Words.Say(t.headline))
	r.Min.Y = f.At.Y + ui.Gap
	left, right := ui.CutLeft(r, r.Dx()*3/5)
	right.Min.X += gap
	event := u.ListIn(t.columns[0].Title, left, &p.lists[p.view], t.list(u))
	if event != ui.Untouched {
		p.examples.Select(0)
	}
	c := p.detail(u, right, p.lineOf(p.view))
	if event == ui.Chosen {
		c = p.watch()
	}
	return c
}

// detail has the selected line's words, as many as there is room for, and its trend, examples and drill.
func (p *Page) detail(u *ui.Context, r image.Rectangle, l *line) (c command.Command) {
	if len(l.examples) > 0 || l.drill != "" {
		var list, buttons image.Rectangle
		r, list = ui.CutTop(r, r.Dy()-ui.ListHeight(exampleLines)-ui.Gap-ui.ButtonHeight)
		list, buttons = ui.CutTop(list, ui.ListHeight(exampleLines))
		r.Max.Y, buttons.Min.Y = r.Max.Y-ui.Gap, buttons.Min.Y+ui.Gap
		chosen := u.ListIn("coach.examples", list, &p.examples, l.exampleList(u.Words)) == ui.Chosen
		c = u.Buttons(new(ui.Within(buttons)), ui.Justified, []ui.Button{
			{ID: "coach.watch", Command: command.Call(func() { p.env.Post(p.watch()) }), Disabled: len(l.examples) == 0},
			{ID: "coach.drill", Command: training.Practise{Name: l.drill, Games: p.sheet.mine}, Disabled: l.drill == ""},
		}).Command
		if chosen {
			c = p.watch()
		}
	}
	f := ui.Within(r)
	for _, m := range l.texts {
		text := func(f *ui.Flow) { u.Paragraph(f, u.Words.Say(m), u.Colors.Text) }
		if f.At.Y+u.Height(r.Dx(), text) <= r.Max.Y {
			text(&f)
			f.Take(ui.Gap)
		}
	}
	if len(l.figures) > 0 {
		l.figuresIn(u.Words).Run(u, &f)
	}
	r.Min.Y = f.At.Y
	if l.chart != nil && r.Dy() >= leastChart {
		u.Chart("coach.direction", r, l.chart)
	}
	return c
}

// foot has the one button, beside what came of the last training, or else what the next is for.
func (p *Page) foot(u *ui.Context, r image.Rectangle) command.Command {
	row := []ui.Button{{ID: "coach.train", Command: training.Train{Games: p.sheet.mine, Plan: &p.sheet.plan}}}
	note, button := ui.CutLeft(r, r.Dx()-u.ButtonsWidth(row, r.Dx()))
	note.Max.X -= gap
	u.Paragraph(new(ui.Within(note)), u.Words.Say(p.sheet.note), u.Colors.Text)
	button.Min.Y = button.Max.Y - ui.ButtonHeight
	return u.Buttons(new(ui.Within(button)), ui.Right, row).Command
}

// watch gives the command that opens the selected example at its moment, if there is one.
func (p *Page) watch() command.Command {
	examples := p.lineOf(p.view).examples
	if len(examples) == 0 {
		return nil
	}
	e := examples[min(p.examples.Selected, len(examples)-1)]
	return watching.Open{Path: e.Game.Replay, Prepare: func(m *watching.Mode) mode.Mode {
		m.ShowExample(e.Time, e.Note())
		return m
	}}
}

func whomName(words *locale.Catalog, w whom) string {
	if w.player != "" {
		return locale.Plain(w.player)
	}
	return words.Text([...]string{"against.earlier", "against.best", "against.nobody"}[w.own])
}
