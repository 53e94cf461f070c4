package review

import (
	"image"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// scatteredGame opens safe cells all over the board, for at most that many moves, and then a mine.
func scatteredGame(level minefield.Level, most int) *replay.Recording {
	rng := fixture.Rand(1)
	layout := minefield.Deal(level, image.Point{}, minefield.Opening, rng)
	g := minefield.NewGame(level, minefield.Rules{})
	g.Lay(layout)
	var script moves
	var fatal minefield.Move
	for _, i := range rng.Perm(level.Size.X * level.Size.Y) {
		move := fixture.Open(i%level.Size.X, i/level.Size.X)
		if layout.Mine(move.Cell) {
			fatal = move
		} else if g.Cell(move.Cell).CanOpen() && len(script) < most {
			script = append(script, move)
			g.Apply(move, 0)
		}
	}
	return fixture.Recording(layout, append(script, fatal)...)
}

// spreadingGame wins by opening the safe cells next to open ones, as a person does, but in an
// order that ignores what the numbers prove.
func spreadingGame(level minefield.Level, seed uint64) *replay.Recording {
	rng := fixture.Rand(seed)
	layout := minefield.Deal(level, image.Point{}, minefield.Opening, rng)
	g := minefield.NewGame(level, minefield.Rules{})
	g.Lay(layout)
	var script moves
	seen := map[image.Point]bool{{}: true}
	for edge := []image.Point{{}}; len(edge) > 0; edge = edge[1:] {
		next := rng.IntN(len(edge))
		edge[0], edge[next] = edge[next], edge[0]
		if move := fixture.Open(edge[0].X, edge[0].Y); !layout.Mine(move.Cell) && g.Cell(move.Cell).CanOpen() {
			script = append(script, move)
			g.Apply(move, 0)
		}
		for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if p := edge[0].Add(step); g.Holds(p) && !seen[p] {
				seen[p] = true
				edge = append(edge, p)
			}
		}
	}
	return fixture.Recording(layout, script...)
}

func BenchmarkReviewExpert(b *testing.B) {
	var games [20]*replay.Recording
	for seed := range games {
		games[seed] = spreadingGame(minefield.Level{Size: image.Pt(30, 16), Mines: 99}, uint64(seed))
	}
	for i := 0; b.Loop(); i++ {
		if report := mustReview(b, games[i%len(games)]); report.Verdict != Won || report.Unjudged != nil {
			b.Fatalf("%s, unjudged from %v", report.Verdict, report.Unjudged)
		}
	}
}

// BenchmarkReviewLargest shows how long the budget lasts.
func BenchmarkReviewLargest(b *testing.B) {
	level := minefield.Level{Size: image.Pt(1000, 1000), Mines: 200_000}
	for name, rec := range map[string]*replay.Recording{"spreading": spreadingGame(level, 1), "scattered": scatteredGame(level, 100_000)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(len(mustReview(b, rec).Guesses)), "guesses")
			}
		})
	}
}
