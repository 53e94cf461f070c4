package watching

import (
	"sort"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/minefield"
)

// needless is the clicks of a game that did no good: the wasted ones, and those that were avoidable.
type needless struct{ wasted, avoidable []play.Waste }

func needlessOf(rec *replay.Recording) needless {
	wasted, end := play.Wasted(rec), play.Finish(rec)
	if last := len(wasted) - 1; last >= 0 && end.Game.State() == minefield.Lost && wasted[last].Event == end.Fed()-1 {
		wasted = wasted[:last] // the click that lost has a mark of its own
	}
	return needless{wasted, play.Avoidable(rec)}
}

// between gives the clicks from one event up to another.
func between(clicks []play.Waste, from, to int) []play.Waste {
	index := func(event int) int {
		return sort.Search(len(clicks), func(i int) bool { return clicks[i].Event >= event })
	}
	return clicks[index(from):index(to)]
}

func (n needless) mark(p *board.Picture, game *minefield.Game, from, to int) {
	for _, click := range between(n.wasted, from, to) {
		if game.Holds(click.Cell) {
			p.Mark(board.Wasted, click.Cell)
		}
	}
	for _, click := range between(n.avoidable, from, to) {
		p.Mark(board.Avoidable, click.Cell)
	}
}

// legend counts the marks so far. It has a line for each kind that the game has at all, so that the pane holds still.
func (n needless) legend(words *locale.Catalog, fed int) (lines []string) {
	if len(n.wasted) > 0 {
		lines = append(lines, words.Text("replay.wasted", len(between(n.wasted, 0, fed))))
	}
	if len(n.avoidable) > 0 {
		lines = append(lines, words.Text("replay.avoidable", len(between(n.avoidable, 0, fed))))
	}
	return lines
}
