package play

import (
	"image"
	"slices"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Avoidable lists, in order, the effective clicks that the board did not need: those that opened
// only cells which an opening would have opened anyway, and flags that no chord used. A win without
// them is still a win.
func Avoidable(rec *replay.Recording) (avoidable []Waste) {
	type click struct {
		Waste
		opened []image.Point
		solves bool
	}
	var clicks []click
	r := NewRound(rec)
	for !r.Done() {
		move, moves := r.Peek(r.Next())
		if !moves {
			r.Step()
			continue
		}
		opened, solved, opens, mines := r.Game.Targets(move), r.Game.Solved(), r.effort.opens, r.effort.mines
		r.Step()
		if r.effort.opens > opens || r.effort.mines > mines && marks(move.Action) {
			clicks = append(clicks, click{Waste{r.fed - 1, move}, opened, r.Game.Solved() > solved || r.Game.State().Over()})
		}
	}
	rules := r.Game.Rules()
	flagsCount := rules.ExactFlagsWin || rules.LastFlagEnds || rules.FlagChecksNumber
	needed := map[image.Point]bool{} // by a later chord: its number, and the flags around it
	for _, c := range slices.Backward(clicks) {
		isUsed := slices.ContainsFunc(c.opened, func(cell image.Point) bool { return needed[cell] })
		if marks(c.Action) {
			isUsed = flagsCount || needed[c.Cell]
		}
		switch {
		case !c.solves && !isUsed:
			avoidable = append(avoidable, c.Waste)
		case c.Action == minefield.Chord:
			needed[c.Cell] = true
			for cell := range grid.Around(rec.Level.Size, c.Cell) {
				needed[cell] = needed[cell] || r.Game.Layout().Mine(cell)
			}
		}
	}
	slices.Reverse(avoidable)
	return avoidable
}
