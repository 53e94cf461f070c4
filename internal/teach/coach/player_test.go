package coach

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/review"
	"minesweeper/minefield"
)

// player is a script. With no field set, it opens the nearest safe cell that needs a click of its
// own, about four times a second however far that is, and is lucky in its guesses.
type player struct {
	beside, afar int          // milliseconds more for a move to the next cell, and for one over 3.2 cells
	msPerCell    int          // of distance
	slowAt       pattern.Name // takes two seconds more
	taps         bool         // clicks an open cell before every third move
	flagsAll     bool         // flags each mine that it can prove, and never chords
	strays       bool         // goes to the farthest safe cell at every third move, and then back
}

// needsAClick reports whether a cell is safe, and no opening would open it for free.
func needsAClick(layout *minefield.Layout, p image.Point) bool {
	for i := range 9 {
		if n := p.Add(image.Pt(i%3-1, i/3-1)); n.In(image.Rectangle{Max: layout.Level().Size}) && layout.Cell(n) == 0 {
			return layout.Cell(p) == 0
		}
	}
	return !layout.Mine(p)
}

func (p player) choose(t testing.TB, game *minefield.Game, last image.Point, turn int) minefield.Move {
	view := game.View()
	odds, err := solve.Solve(t.Context(), view, solve.WindowBudget)
	if err != nil {
		t.Fatal(err)
	}
	var proved, lucky []minefield.Move
	for i, c := range view.Cells {
		switch at := image.Pt(i%view.Size.X, i/view.Size.X); {
		case c != minefield.Covered:
		case p.flagsAll && odds.IsMine(at):
			proved = append(proved, fixture.Flag(at.X, at.Y))
		case !needsAClick(game.Layout(), at):
		case odds.IsSafe(at):
			proved = append(proved, fixture.Open(at.X, at.Y))
		default:
			lucky = append(lucky, fixture.Open(at.X, at.Y))
		}
	}
	byDistance := func(a, b minefield.Move) int {
		return cmp.Compare(grid.Distance(a.Cell, last), grid.Distance(b.Cell, last))
	}
	switch {
	case len(proved) == 0:
		return slices.MinFunc(lucky, byDistance)
	case p.strays && turn%3 == 0:
		return slices.MaxFunc(proved, byDistance)
	default:
		return slices.MinFunc(proved, byDistance)
	}
}

func (p player) play(t testing.TB, level minefield.Level, rng *rand.Rand) *replay.Recording {
	layout := minefield.Deal(level, level.Size.Div(2), minefield.Opening, rng)
	game, moves := minefield.NewGame(level, minefield.Rules{}), []minefield.Move{{Cell: level.Size.Div(2)}}
	game.Lay(layout)
	for turn, last := 1, moves[0]; ; turn++ {
		if game.Apply(last, 0); game.State().Over() {
			break
		}
		if p.taps && turn%3 == 0 {
			moves = append(moves, last)
		}
		from := last.Cell
		if p.strays && turn%3 == 1 {
			from = moves[max(len(moves)-2, 0)].Cell
		}
		last = p.choose(t, game, from, turn)
		moves = append(moves, last)
	}
	rec := fixture.Recording(layout, moves...)
	slow := map[int]bool{}
	for _, m := range mustReview(t, rec).Moves {
		slow[m.Event/2] = m.Proof.Name == p.slowAt
	}
	rec.Length = 0
	for i := 1; i < len(moves); i++ {
		ms := 220 + rng.IntN(60) + int(float64(p.msPerCell)*grid.Distance(moves[i-1].Cell, moves[i].Cell))
		if gap := grid.Distance(moves[i-1].Cell, moves[i].Cell); gap < 1.5 {
			ms += p.beside
		} else if gap > 3.2 {
			ms += p.afar
		}
		if rec.Length += time.Duration(ms) * time.Millisecond; slow[i] {
			rec.Length += 2 * time.Second
		}
		rec.Events[2*i].At, rec.Events[2*i+1].At = rec.Length, rec.Length
	}
	return rec
}

func mustReview(t testing.TB, rec *replay.Recording) *review.Report {
	t.Helper()
	report, err := review.Review(t.Context(), rec)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func gameOf(t testing.TB, rec *replay.Recording, day int) Game {
	r := play.Finish(rec).Result()
	return Game{
		Level: r.Level, Started: time.Time{}.AddDate(0, 0, day), Won: r.State == minefield.Won, Time: r.Time, BV3: r.BV3, Solved: r.Solved,
		Sums: Sums(rec, mustReview(t, rec)), Replay: "game.msr",
	}
}

// games plays a game a day from some day on. The day decides the board.
func (p player) games(t testing.TB, level minefield.Level, from, count int) (games []Game) {
	for day := from; day < from+count; day++ {
		games = append(games, gameOf(t, p.play(t, level, fixture.Rand(uint64(day))), day))
	}
	return games
}

func (p player) wins(t testing.TB, from, count int) Wins {
	return Read(p.games(t, intermediate(), from, count)).WinsAt(intermediate())
}
