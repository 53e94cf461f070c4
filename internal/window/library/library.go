// Package library is the Statistics window: the history under filters, as figures, charts and a
// list, from which replays open. Every question goes to a worker, so the window never waits.
package library

import (
	"cmp"
	"context"
	"image"
	"slices"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/coaching"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
)

// The least size of the body, which fits beside a beginner's game on a small screen, that of a page,
// and the window that it opens in where there is room.
const (
	leastWidth, pageHeight  = 520, 276
	ampleWidth, ampleHeight = 720, 480
)

// Library is the Statistics window.
type Library struct {
	env     *mode.Env
	edition edition.Edition // whose levels the summary has even with no games

	history stats.History
	loaded  bool
	filters

	advanced  bool // as the settings were at the last pass
	page      page
	measure   measure.Name // of the charts
	list      ui.List
	columns   []column // of that
	dayList   ui.List
	bestList  ui.List
	levelList ui.List
	coach     *coaching.Page
	selected  string // the ID of the game that the user last picked, on any page

	showsRestarts bool
	rewind        bool // the next answer is shown from its start

	answer
	surveying, asking job.Slot
}

// New returns the library, open at a level and rule set.
func New(env *mode.Env, key stats.Key) *Library {
	key.Level = key.Row().Canonical(key.Level)
	return &Library{
		env: env, edition: key.Row(), advanced: env.Settings.Advanced, filters: filtersAt(key),
		measure: measure.Time, list: ui.List{Sortable: true}, columns: columnsOf(env.Settings), coach: coaching.NewPage(env),
	}
}

// Aside implements [dialog.Aside].
func (*Library) Aside() {}

// Modeless implements [dialog.Modeless].
func (*Library) Modeless() {}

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
		sortBy: measure.Name(l.columns[l.list.SortBy]), reversed: l.list.Reversed, showsRestarts: l.showsRestarts,
		selected: l.selected, edition: l.edition, advanced: l.advanced,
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
			if l.rewind {
				l.dayList.Select(0)
			}
			l.rewind = false
			l.levelList.Select(max(slices.IndexFunc(a.byLevel, func(s levelSummary) bool { return s.level == l.chosen.Level }), 0))
			if q.page == coachPage {
				l.coach.SetGames(a.games, a.others)
			}
		})
}

// Run implements [dialog.Dialog].
func (l *Library) Run(u *ui.Context) (c command.Command) {
	l.followOptions()
	l.followColumns()
	box := ui.Dialog{Title: "stats.title", Width: leastWidth, Ample: image.Pt(ampleWidth, ampleHeight), Default: "button.close"}
	box.Buttons = []string{"library.import", "library.export", "button.close"}
	if len(l.games) == 0 {
		box.Disabled = []string{"library.export"}
	}
	box.Foot = func(r image.Rectangle) {
		if on := l.advanced; u.CheckBox("options.advanced", r, &on) {
			c = settings.Change(func(s *settings.Settings) { s.Advanced = on })
		}
	}
	u.Prefer("pages")
	pressed := u.Dialog(box, func(f *ui.Flow) {
		top := f.At.Y
		asks := l.runFilters(u, f)
		inside, turned := u.Tabs("pages", f.Stretch(top+2*filterHeight+pageHeight+ui.TabsHeight-f.At.Y), l.pageTitles(), (*int)(&l.page))
		if turned {
			l.ask()
		}
		c = cmp.Or(l.runPage(u, inside), asks)
	})
	if pressed != "" {
		c = l.press(pressed)
	}
	return c
}

// followOptions leaves nothing chosen that is out of sight once the advanced figures are turned off.
func (l *Library) followOptions() {
	if l.advanced == l.env.Settings.Advanced {
		return
	}
	l.advanced, l.measure, l.numbers = !l.advanced, measure.Time, numbers{}
	l.chosen = stats.Filter{Level: l.chosen.Level, Rules: l.chosen.Rules, Outcome: l.chosen.Outcome}
	if int(l.page) >= len(l.pageTitles()) {
		l.page = summaryPage
	}
	l.refilter()
}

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

// TurnToCoach shows the coach's page.
func (l *Library) TurnToCoach() { l.turnTo(coachPage) }

// TurnToGames lists the games of every level, rule set and player.
func (l *Library) TurnToGames() {
	l.filters = filters{offer: l.offer, whoChosen: true}
	l.turnTo(gamesPage)
}

func (l *Library) turnTo(p page) {
	l.page = p
	l.ask()
}
