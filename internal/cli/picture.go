package cli

import (
	"errors"
	"fmt"
	"strings"

	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/locale"
)

// checkReading refuses a picture that the window would ask about, and one that is cut off unless --part allows that.
func (s solver) checkReading(r *screenshot.Reading) error {
	size := fmt.Sprintf("%dx%d", r.View.Size.X, r.View.Size.Y)
	switch doubts := r.Doubts(); {
	case r.Groups == nil:
		return errors.New("no board was found in the picture; open it in the window, and drag the grid's corners onto the board")
	case len(doubts) > 0:
		return fmt.Errorf("could not tell what these cells of the %s board are: %s; open the picture in the window, "+
			"which asks and then remembers", size, listGroups(doubts))
	case !r.Agrees:
		return fmt.Errorf("the numbers that were read on the %s board cannot all be true; open the picture in the window and check it", size)
	case s.part, r.Extent == screenshot.Whole:
		return nil
	case r.Extent == screenshot.Part:
		return fmt.Errorf("the picture shows only part of a board, which is cut off at the %s; use --part for what is certain there",
			locale.List(r.Cut.Names()))
	case s.mines == nil:
		return fmt.Errorf("the picture has no clear frame round its %s cells, so it may be part of a board; "+
			"use --part, or if it is whole, give its total with --mines", size)
	}
	return nil
}

func listGroups(groups []*naming.Group) string {
	const mostGroups, mostCells = 8, 3
	var texts []string
	for _, g := range groups[:min(len(groups), mostGroups)] {
		text := listCells(g.Cells[:min(len(g.Cells), mostCells)])
		if more := len(g.Cells) - mostCells; more > 0 {
			text += fmt.Sprintf(" and %d like them", more)
		}
		texts = append(texts, text)
	}
	if more := len(groups) - mostGroups; more > 0 {
		texts = append(texts, fmt.Sprintf("other kinds: %d", more))
	}
	return strings.Join(texts, " / ")
}
