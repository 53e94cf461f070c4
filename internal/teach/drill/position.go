// Package drill makes positions that call for one pattern or one skill, judges the moves made on them, and
// orders a round of them. Lessons use the same positions. docs/training.md explains the methods.
package drill

import (
	"cmp"
	"context"
	"image"
	"iter"
	"maps"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Side is the width and height of a small position: that of a beginner board, and square so that
// it can be turned.
const Side = 9

// Position is a game under way, with something to find in it.
type Position struct {
	Pattern pattern.Name
	Layout  *minefield.Layout
	View    minefield.View // its flags are all on provable mines

	Numbers     []image.Point // those that make the pattern
	Safe, Mines []image.Point // what they prove; or where nothing is proved, Safe is the good guesses

	Own     bool // it comes from one of the player's games, so other patterns may show in it too
	Shown   bool // the mines are in sight, and any one cell of Safe is to be opened
	ByChord bool // Safe is to be opened with a chord

	Wins map[image.Point]float64 // of a guess, where it is known: how often the best play wins after each cell

	// These are for the drills that are not of one pattern.
	Skill  Name
	From   image.Point      // the move before
	Took   time.Duration    // what the next move took in the player's game
	Target int              // the 3BV that a stretch solves
	Ghost  Run              // an earlier run of it, if there is one
	Fewest []minefield.Move // the shortest way found to open Safe in a patch
}

// Name gives the drill that the position is for.
func (p Position) Name() Name { return cmp.Or(p.Skill, Name(p.Pattern)) }

// Cells yields the places of a small position, row by row.
func Cells() iter.Seq[image.Point] { return grid.All(image.Pt(Side, Side)) }

// Where lists the places that pass a test, row by row.
func Where(passes func(image.Point) bool) []image.Point {
	return slices.DeleteFunc(slices.Collect(Cells()), func(at image.Point) bool { return !passes(at) })
}

// Lay makes a small position of a layout, with each cell covered, flagged or open as look says. Nothing floods.
func Lay(isMine func(image.Point) bool, look func(image.Point) minefield.Cell) Position {
	var mine []bool
	for at := range Cells() {
		mine = append(mine, isMine(at))
	}
	return layOn(minefield.NewLayout(image.Pt(Side, Side), mine), look)
}

// Blank gives a covered board.
func Blank(size image.Point) Position {
	return layOn(minefield.NewLayout(size, make([]bool, size.X*size.Y)), func(image.Point) minefield.Cell { return minefield.Covered })
}

func layOn(layout *minefield.Layout, look func(image.Point) minefield.Cell) Position {
	view := minefield.View{Size: layout.Level().Size, Mines: layout.Level().Mines}
	for at := range grid.All(view.Size) {
		cell := look(at)
		if cell.IsOpen() {
			cell = layout.Cell(at)
		}
		view.Cells = append(view.Cells, cell)
	}
	return Position{Layout: layout, View: view}
}

// Round gives a game by the classic rules that has come as far as the position.
func (p Position) Round() *play.Round {
	rec := replay.OfBoard(p.Layout, nil, edition.DefaultRuleSet())
	round := play.NewRound(rec)
	for at := range grid.All(p.View.Size) {
		switch look := p.View.At(at); {
		case look == minefield.Flagged:
			round.Handle(input.Event{Kind: input.DirectFlag, Pos: rec.Centre(at)})
		case look.IsOpen() && !round.Game.Cell(at).IsOpen():
			round.Handle(input.Event{Kind: input.DirectOpen, Pos: rec.Centre(at)})
		}
	}
	return round
}

// Goal lists the cells that are to be opened or flagged.
func (p Position) Goal() []image.Point { return slices.Concat(p.Safe, p.Mines) }

// Area gives the least rectangle that holds the pattern's numbers and its goal.
func (p Position) Area() (area image.Rectangle) {
	for _, at := range slices.Concat(p.Numbers, p.Goal()) {
		area = area.Union(grid.One(at))
	}
	return area
}

// Answer lists every cell without a flag that can be proved safe, or a mine, by whatever means.
func (p Position) Answer() (safe, mines []image.Point) { return provable(p.View, oddsOf(p.View)) }

func provable(view minefield.View, odds *solve.Odds) (safe, mines []image.Point) {
	isFlagged := func(at image.Point) bool { return view.At(at) == minefield.Flagged }
	return odds.Safe, slices.DeleteFunc(slices.Clone(odds.Mines), isFlagged)
}

// oddsOf takes under a millisecond on the boards of drills, and cannot fail on a view of a real layout.
func oddsOf(view minefield.View) *solve.Odds {
	odds, err := solve.Solve(context.Background(), view, solve.WindowBudget)
	if err != nil {
		panic(err)
	}
	return odds
}

// Turns is how many ways a square can be turned and mirrored. Turn 0 leaves it as it is.
const Turns = 8

// Turned gives a small position as it looks after one of the [Turns], and a whole board as it is.
func (p Position) Turned(turn int) Position {
	if p.Skill.IsWhole() {
		return p
	}
	move := func(at image.Point) image.Point {
		if turn&1 != 0 {
			at.X = Side - 1 - at.X
		}
		if turn&2 != 0 {
			at.Y = Side - 1 - at.Y
		}
		if turn&4 != 0 {
			at.X, at.Y = at.Y, at.X
		}
		return at
	}
	from := map[image.Point]image.Point{}
	for at := range Cells() {
		from[move(at)] = at
	}
	all := func(cells []image.Point) (moved []image.Point) {
		for _, at := range cells {
			moved = append(moved, move(at))
		}
		return moved
	}
	laid := Lay(
		func(at image.Point) bool { return p.Layout.Mine(from[at]) },
		func(at image.Point) minefield.Cell { return p.View.At(from[at]) })
	p.Layout, p.View, p.Numbers, p.Safe, p.Mines = laid.Layout, laid.View, all(p.Numbers), all(p.Safe), all(p.Mines)
	wins, fewest := p.Wins, p.Fewest
	p.Wins, p.Fewest = maps.Clone(wins), nil // chances that are not known stay nil
	clear(p.Wins)
	for at, chance := range wins {
		p.Wins[move(at)] = chance
	}
	for _, m := range fewest {
		p.Fewest = append(p.Fewest, minefield.Move{Action: m.Action, Cell: move(m.Cell)})
	}
	return p
}

// take adds a step's numbers and conclusions to what is to be found.
func (p *Position) take(step pattern.Step) {
	p.Numbers, p.Safe, p.Mines = union(p.Numbers, step.Numbers), union(p.Safe, step.Safe), union(p.Mines, step.Mines)
}

func union(a, b []image.Point) []image.Point {
	return Where(func(at image.Point) bool { return slices.Contains(a, at) || slices.Contains(b, at) })
}
