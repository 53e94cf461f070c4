//go:build bench

package library

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
	"minesweeper/render"
)

// wins gives the worst case: every game passes the filter, and is a point of the charts.
func wins(count int) stats.History {
	h, rng := stats.History{Records: make([]stats.Record, count)}, fixture.Rand(1)
	rules := edition.DefaultRuleSet()
	for i := range h.Records {
		bv3 := 120 + rng.IntN(100)
		h.Records[i] = stats.Record{
			ID: fmt.Sprint(i), Started: time.Unix(1.5e9+int64(i)*3e8/int64(count), 0), RuleSet: rules,
			Level: edition.Expert, Outcome: stats.Won, Ranked: true, TimeMS: 40_000 + rng.Int64N(60_000), BV3: bv3, Solved: bv3,
		}
	}
	slices.Reverse(h.Records[count/2:]) // imports leave a history out of order
	return h
}

// BenchmarkPage times a change of filter, from the click to the frame that shows its answer.
func BenchmarkPage(b *testing.B) {
	look, err := skin.Load("classic")
	if err != nil {
		b.Fatal(err)
	}
	theme, size := ui.Theme{Skin: look, Catalog: locale.Load(locale.English, "")}, image.Pt(1900, 1000)
	for _, count := range []int{100_000, 1_000_000} {
		var jobs fixture.Jobs
		env := &mode.Env{Host: mode.Host{Run: jobs.Run, Wall: time.Now}, Settings: new(settings.Default())}
		env.Settings.Advanced = true
		l := New(env, stats.Key{Level: edition.Expert, RuleSet: edition.DefaultRuleSet()})
		l.SetHistory(wins(count))
		jobs.Finish()
		l.numbers.rows[0] = stats.Condition{Number: stats.NumberNamed("qg"), Relation: ">"} // the dearest to work out
		l.list.SortBy = 3                                                                   // by time, in which the games lie at random
		for _, l.page = range []page{summaryPage, gamesPage, progressPage, daysPage, bestPage, spreadPage} {
			b.Run(fmt.Sprint(count, "/", l.pageTitles()[l.page]), func(b *testing.B) {
				var frame render.Frame
				var u ui.Context
				for b.Loop() {
					l.refilter()
					jobs.Finish()
					frame.Begin(size, color.RGBA{})
					u.BeginDialog(frame.Canvas(2), theme, ui.Event{}, size)
					l.Run(&u)
				}
			})
		}
	}
}
