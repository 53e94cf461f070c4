package noguess_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

// pupil plays a real game by the grades' definition, word for word, and flags the mines it proves.
type pupil struct{ *minefield.Game }

// clue is a number's need, and the covered cells that it touches.
type clue struct {
	need  int
	cells []image.Point
}

func (p pupil) clues() (clues []clue) {
	size, all := p.Level().Size, clue{need: p.MinesLeft()}
	for i := range size.X * size.Y {
		at := image.Pt(i%size.X, i/size.X)
		if p.Cell(at) == minefield.Covered {
			all.cells = append(all.cells, at)
		}
		c := clue{need: int(p.Cell(at))}
		for n := 0; n < 9 && p.Cell(at).IsOpen(); n++ {
			switch near := at.Add(image.Pt(n%3-1, n/3-1)); {
			case p.Holds(near) && p.Cell(near) == minefield.Flagged:
				c.need--
			case p.Holds(near) && p.Cell(near) == minefield.Covered:
				c.cells = append(c.cells, near)
			}
		}
		if len(c.cells) > 0 {
			clues = append(clues, c)
		}
	}
	if all.need == 0 {
		return []clue{all}
	}
	return clues
}

func (p pupil) take(safe, mines []image.Point) (progress bool) {
	before := p.Changes()
	for _, c := range mines {
		if p.Cell(c) == minefield.Covered {
			p.Apply(fixture.Flag(c.X, c.Y), 0)
		}
	}
	for _, c := range safe {
		p.Apply(fixture.Open(c.X, c.Y), 0)
	}
	return p.Changes() > before
}

func (p pupil) one() bool {
	return slices.ContainsFunc(p.clues(), func(c clue) bool {
		return c.need == 0 && p.take(c.cells, nil) || c.need == len(c.cells) && p.take(nil, c.cells)
	})
}

func (p pupil) two() bool {
	only := func(a, b clue) []image.Point {
		return slices.DeleteFunc(slices.Clone(a.cells), func(c image.Point) bool { return slices.Contains(b.cells, c) })
	}
	clues := p.clues()
	for _, a := range clues {
		for _, b := range clues {
			if a.need-b.need == len(only(a, b)) && p.take(only(b, a), only(a, b)) {
				return true
			}
		}
	}
	return false
}

func gradeByDefinition(t *testing.T, layout *minefield.Layout, start image.Point) edition.Grade {
	p := pupil{minefield.NewGame(layout.Level(), minefield.Rules{})}
	p.Lay(layout)
	p.take([]image.Point{start}, nil)
	grade, stalls := edition.Easy, 0
	for !p.State().Over() {
		if p.one() {
			continue
		}
		if grade = edition.Medium; p.two() {
			continue
		}
		odds, err := solve.Solve(t.Context(), p.View(), solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		if stalls++; !p.take(odds.Safe, odds.Mines) {
			return ""
		}
	}
	switch {
	case p.State() == minefield.Lost:
		return ""
	case stalls >= 3:
		return edition.Evil
	case stalls > 0:
		return edition.Hard
	}
	return grade
}

func TestGradesFollowTheirDefinition(t *testing.T) {
	rng, seen := fixture.Rand(1), map[edition.Grade]int{}
	for i := range 1000 {
		start := image.Pt(rng.IntN(8), rng.IntN(7))
		layout := minefield.Deal(level(8, 7, 6+rng.IntN(14)), start, minefield.Opening, rng)
		if i%200 == 0 { // evil boards are too rare to wait for
			layout, _ = deal.Board(t.Context(), level(8, 7, 14), start, edition.RuleSet{Grade: edition.Evil}, rng)
		}
		got, want := noguess.Grade(t.Context(), layout, start), gradeByDefinition(t, layout, start)
		if seen[want]++; got != want {
			t.Fatalf("grade %q from %v, want %q:\n%s", got, start, want, strings.Join(layout.Rows(), "\n"))
		}
	}
	if len(seen) != 1+len(edition.Grades()) {
		t.Errorf("the boards do not cover every grade: %v", seen)
	}
}

func TestAStartOnAMineHasNoGrade(t *testing.T) {
	if got := noguess.Grade(t.Context(), fixture.Layout("*..."), image.Point{}); got != "" {
		t.Errorf("grade %q", got)
	}
}

// hardestFamily plays a board by the classifier's simplest proofs, and gives the hardest that it needed.
func hardestFamily(t *testing.T, layout *minefield.Layout, start image.Point) (hardest pattern.Family) {
	p := pupil{minefield.NewGame(layout.Level(), minefield.Rules{})}
	p.Lay(layout)
	for p.take([]image.Point{start}, nil); !p.State().Over(); {
		view := p.View()
		odds, err := solve.Solve(t.Context(), view, solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		known := pattern.ProvedFlags(view, odds)
		cells := slices.DeleteFunc(slices.Concat(odds.Safe, odds.Mines), func(c image.Point) bool { return slices.Contains(known, c) })
		proof := pattern.Of(view, known).Simplest(t.Context(), cells, start, solve.WindowBudget)
		hardest = max(hardest, proof.Name.Family())
		for _, step := range proof.Steps {
			p.take(step.Safe, step.Mines)
		}
	}
	return hardest
}

func TestGradesAgreeWithTheClassifier(t *testing.T) {
	start := image.Pt(4, 4)
	for grade, want := range map[edition.Grade]pattern.Family{edition.Easy: pattern.One, edition.Medium: pattern.Two, edition.Hard: pattern.More} {
		for seed := range uint64(25) {
			layout, _ := deal.Board(t.Context(), level(9, 9, 14), start, edition.RuleSet{Grade: grade}, fixture.Rand(seed))
			if got := hardestFamily(t, layout, start); min(got, pattern.More) != want {
				t.Errorf("a board graded %s takes %s:\n%s", grade, got, strings.Join(layout.Rows(), "\n"))
			}
		}
	}
}
