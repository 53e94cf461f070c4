package play_test

import (
	"image"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/minefield"
)

func TestAWinWithoutItsAvoidableClicksIsStillAWin(t *testing.T) {
	rng, seen := fixture.Rand(1), map[minefield.Action]int{}
	for range 200 {
		level := minefield.Level{Size: image.Pt(8, 8), Mines: 8}
		layout := minefield.Deal(level, image.Point{}, minefield.Safe, rng)
		game, moves := minefield.NewGame(level, minefield.Rules{}), []minefield.Move(nil)
		for game.Lay(layout); !game.State().Over(); {
			move := minefield.Move{Cell: image.Pt(rng.IntN(8), rng.IntN(8))}
			switch look := game.Cell(move.Cell); {
			case look == minefield.Flagged:
				continue
			case look.IsOpen():
				move.Action = minefield.Chord
			case layout.Mine(move.Cell):
				move.Action = minefield.Flag
			}
			changes := game.Changes()
			if game.Apply(move, 0); game.Changes() > changes {
				moves = append(moves, move)
			}
		}
		rec := fixture.Recording(layout, moves...)
		if clicks := len(play.ClickEvents(rec)); clicks != play.Finish(rec).Result().Clicks.Total() {
			t.Fatalf("%d events for the clicks of %v", clicks, moves)
		}
		for _, click := range play.Avoidable(rec) {
			seen[click.Action]++
			moves = slices.DeleteFunc(moves, func(m minefield.Move) bool { return m == click.Move })
		}
		if lean := fixture.Recording(layout, moves...); play.Finish(lean).Game.State() != minefield.Won {
			t.Fatalf("%v does not clear %v", moves, layout.Rows())
		}
	}
	if len(seen) != 3 {
		t.Errorf("the avoidable clicks were %v", seen)
	}
}
