package coach

import (
	"image"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

func expert() minefield.Level { return minefield.Level{Size: image.Pt(30, 16), Mines: 99} }

// BenchmarkClassifyExpert classifies every move of a won game. The target is 20 ms.
func BenchmarkClassifyExpert(b *testing.B) {
	for name, p := range map[string]player{"flags": {flagsAll: true}, "no-flags": {}} {
		var games [20]*replay.Recording
		for i := range games {
			games[i] = p.play(b, expert(), fixture.Rand(uint64(i)))
		}
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				for tracker := pattern.Track(games[i%len(games)], solve.CommandBudget); !tracker.Round.Done(); {
					if m, changed, err := tracker.Step(b.Context()); err != nil || changed && m.Proof.Name == "" {
						b.Fatalf("move %+v: %v", m, err)
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/1e3/float64(b.N), "ms/game")
		})
	}
}

// BenchmarkCoach10000 does what the page does with 10,000 expert games' stored sums. The target is a second.
func BenchmarkCoach10000(b *testing.B) {
	some := player{msPerCell: 40, taps: true, strays: true}.games(b, expert(), 0, 20)
	all := slices.Repeat(some, 10_000/len(some))
	for b.Loop() {
		games := Read(all)
		wins := games.WinsAt(games.MainLevel())
		c := wins.AgainstEarlier()
		for kind := range Kind(kinds) {
			wins.Trend(kind, c.BV3)
			wins.Examples(kind)
		}
		if len(games.Costs()) == 0 || len(games.Losses()) > 0 || len(games.Plan(c).Drills) == 0 || len(wins) != len(all) {
			b.Fatalf("%d wins counted", len(wins))
		}
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/1e3/float64(b.N), "ms/10000-games")
}
