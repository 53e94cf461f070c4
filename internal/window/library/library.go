// Package library is the Statistics window: the history under filters, as figures, charts and a
// list, from which replays open. Every question goes to a worker, so the window never waits.
package library

import (
	"context"
	"image"
	"math"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/coaching"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
)

// The least size of the body and of a page, and the window that it asks for on a large screen.
const (
	leastWidth = 640
	pageHeight = 200

	ampleWidth, ampleHeight = 920, 540
)

// Library is a dialog that fills the window.
type Library struct {
	env *mode.Env

	history stats.History
	loaded  bool
	filters

	page     page
	measure  measure.Name // of the charts
	list     ui.List
	bestList ui.List
	coach    *coaching.Page
	selected string // the ID of the game that the user last picked, on any page

	rewind bool // the next answer is shown from its start

	answer
	surveying, asking job.Slot
}

// New returns the library, open at the fresh boards of a level and rule set.
func New(env *mode.Env, key stats.Key) *Library {
	key.Level = key.Row().Canonical(key.Level)
	return &Library{env: env, filters: filtersAt(key), measure: measure.Time, list: ui.List{Sortable: true}, coach: coaching.NewPage(env)}
}

// Start implements [dialog.Working]. The work begins when the history arrives.
func (l *Library) Start(dialog.Host) {}

// Stop implements [dialog.Working].
func (l *Library) Stop() {
	l.surveying.Cancel()
	l.asking.Cancel()
	l.coach.Close()
}

// SetHistory implements [dialog.OfHistory]. What is on show stays until the new answer is ready.
func (l *Library) SetHistory(h stats.History) {
	filter, first := l.filter(l.env.Wall()), len(l.history.Records) == 0
	job.Start(&l.surveying, l.env.Run,
		func(context.Context) (offer, error) { return survey(h, filter, first), nil },
		func(o offer, _ error) {
			l.history, l.loaded = h, true
			l.take(o)
			l.ask()
		})
}

// ask brings the answer up to date with the filters, the page and its order.
func (l *Library) ask() {
	if !l.loaded {
		return
	}
	h, q := l.history, question{
		filter: l.filter(l.env.Wall()), page: l.page, measure: l.measure,
		sortBy: columns()[l.list.SortBy].measure, reversed: l.list.Reversed, selected: l.selected,
	}
	job.Start(&l.asking, l.env.Run,
		func(context.Context) (answer, error) { return q.answer(h), nil },
		func(a answer, _ error) {
			// A history that has only grown must not scroll the list from under the user.
			refreshed := l.answered && l.asked.page == q.page && l.at == a.at
			l.answer = a
			if refreshed && !l.rewind {
				l.chart.Selected = a.at
			} else {
				l.place(a.at)
			}
			l.rewind = false
			if q.page == coachPage {
				l.coach.SetGames(a.games)
			}
		})
}

// Run implements [dialog.Dialog].
func (l *Library) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "stats.title", Width: leastWidth, Grow: image.Pt(math.MaxInt16, math.MaxInt16)}
	box.Buttons, box.Disabled = l.buttons()
	u.Prefer("pages")
	var c command.Command
	need, pressed := u.Dialog(box, window, func(f *ui.Flow) {
		changed, then := l.runFilters(u, f, l.refilter)
		c = then
		if changed {
			l.refilter()
		}
		inside, turned := u.Tabs("pages", f.Stretch(pageHeight+ui.TabsHeight), pageTitles(), (*int)(&l.page))
		if turned {
			l.ask()
		}
		if picked := l.runPage(u, inside); picked != nil {
			c = picked
		}
		f.Take(-ui.Gap)
	})
	if pressed != "" {
		c = l.press(pressed)
	}
	return need, c
}

// Ample implements [dialog.Roomy].
func (*Library) Ample() image.Point { return image.Pt(ampleWidth, ampleHeight) }

func (l *Library) refilter() {
	l.selected, l.rewind = "", true
	l.ask()
}

func date(r *stats.Record) string {
	if r.Started.IsZero() {
		return none
	}
	return r.Started.Local().Format(time.DateOnly + " 15:04")
}

// OnCoach turns a new library to the coach's page.
func (l *Library) OnCoach() *Library {
	l.page = coachPage
	return l
}
