package review

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

// truth is every layout that agrees with a position.
type truth struct {
	view    minefield.View
	layouts []uint64
}

// risk gives the share of layouts with a mine on any of the cells.
func (t truth) risk(cells ...image.Point) float64 {
	mined := 0
	for _, layout := range t.layouts {
		if slices.ContainsFunc(cells, func(p image.Point) bool { return layout&solvetest.Bit(t.view, p) != 0 }) {
			mined++
		}
	}
	return float64(mined) / float64(len(t.layouts))
}

func (t truth) safest() float64 {
	least := 1.0
	for i, cell := range t.view.Cells {
		if !cell.IsOpen() {
			least = min(least, t.risk(solvetest.Point(t.view, i)))
		}
	}
	return least
}

func (t truth) verdict(loss minefield.Loss) Verdict {
	switch {
	case loss.WrongFlag:
		return WrongFlag
	case t.risk(loss.Cell) == 1:
		return CertainMine
	case t.safest() == 0:
		return NeedlessGuess
	default:
		return ForcedGuess
	}
}

// bet is a move that could have hit a mine.
type bet struct {
	move   int
	risk   float64
	forced bool
}

// randomGame plays at random, though seldom opening a mine, and judges each move by brute force.
func randomGame(e edition.Edition, rng *rand.Rand) (g *minefield.Game, script moves, bets []bet, last truth) {
	level := minefield.Level{Size: image.Pt(4, 3), Mines: 2 + rng.IntN(3)}
	g = minefield.NewGame(level, e.Rules)
	g.Lay(minefield.Deal(level, image.Point{}, minefield.Safe, rng))
	for !g.State().Over() && len(script) < 200 {
		move := minefield.Move{
			Action: []minefield.Action{minefield.Open, minefield.Flag, minefield.Chord, minefield.Chord}[rng.IntN(4)],
			Cell:   image.Pt(rng.IntN(level.Size.X), rng.IntN(level.Size.Y)),
		}
		mine := g.Layout().Mine(move.Cell)
		if (move.Action == minefield.Open && mine || move.Action == minefield.Flag && !mine) && rng.IntN(3) > 0 {
			continue
		}
		view, targets, begun := g.View(), g.Targets(move), g.State() == minefield.Playing
		g.Apply(move, 0)
		if len(targets) > 0 || g.State().Over() {
			last = truth{view, solvetest.Layouts(view)}
			if risk := last.risk(targets...); begun && risk > 0 {
				bets = append(bets, bet{len(script), risk, last.safest() > 0})
			}
		}
		script = append(script, move)
	}
	return g, script, bets, last
}

// betsOf joins the guesses of each move.
func betsOf(guesses []Guess) (bets []bet) {
	for _, g := range guesses {
		move := g.Event / 2 // a fixture's move is a press and a release
		if len(bets) == 0 || bets[len(bets)-1].move != move {
			bets = append(bets, bet{move: move, forced: g.Forced})
		}
		b := &bets[len(bets)-1]
		b.risk = 1 - (1-b.risk)*(1-g.Risk)
	}
	return bets
}

func TestRandomGamesAgainstBruteForce(t *testing.T) {
	verdicts := map[Verdict]int{}
	for _, e := range edition.All() {
		for seed := range uint64(300) {
			g, script, bets, last := randomGame(e, fixture.Rand(seed))
			rec := game(e.Name, g.Layout().Rows(), script)
			report := mustReview(t, rec)
			verdicts[report.Verdict]++
			same := func(a, b bet) bool { return a.move == b.move && near(a.risk, b.risk) && a.forced == b.forced }
			if got := betsOf(report.Guesses); !slices.EqualFunc(got, bets, same) {
				t.Fatalf("%s, seed %d: guesses %+v, want %+v", e.Name, seed, got, bets)
			}
			if g.State() != minefield.Lost {
				continue
			}
			loss, fatal := g.Loss(), report.Fatal
			if report.Verdict != last.verdict(loss) || !near(fatal.Risk, last.risk(loss.Cell)) || !near(fatal.SafestRisk, last.safest()) {
				t.Fatalf("%s, seed %d: %s with %+v, want %s on\n%s", e.Name, seed, report.Verdict, fatal, last.verdict(loss), last.view)
			}
			if mark := report.Highlights[len(report.Highlights)-1]; mark.Kind != FatalMove || mark.Event/2 != len(script)-1 {
				t.Fatalf("%s, seed %d: the last mark is %+v", e.Name, seed, mark)
			}
		}
	}
	for _, v := range []Verdict{Won, WrongFlag, CertainMine, NeedlessGuess, ForcedGuess} {
		if verdicts[v] < 50 {
			t.Errorf("only %d games had the verdict %s", verdicts[v], v)
		}
	}
}
