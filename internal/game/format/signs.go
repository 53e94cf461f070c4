package format

import (
	"slices"
	"strings"
)

// The signs that people write cells with.
const (
	digitSigns   = "0123456789"
	mineSigns    = "*xXmM"
	safeSigns    = ".oO"
	flagSigns    = "Ff"
	coveredSigns = "?Hh#Uu"
	// A blank stands for a covered cell with some writers, and for an open zero with others.
	squareSigns = "⬜⬛🟦🟩◻◼◽◾□■▢🔲🔳"
	blankSigns  = "._-" + squareSigns

	boardSigns    = digitSigns + mineSigns + safeSigns
	positionSigns = boardSigns + flagSigns + coveredSigns + blankSigns
)

// parseGrid reads a board or a position, whichever its signs say that it is.
func parseGrid(all []row) (Content, error) {
	board, boardErr := parseTextBoard(all)
	if boardErr == nil && board.Recording.Level.Mines > 0 && !hasCoveredRow(all, board.Recording.Level.Size.X) {
		return board, nil
	}
	sure := surestRows(slices.DeleteFunc(slices.Clone(all), isSizeLine), positionSigns)
	used := signsOf(slices.DeleteFunc(slices.Clone(sure), row.isRuler))
	has := func(signs string) bool { return strings.ContainsAny(used, signs) }
	switch {
	case has("*") && has(safeSigns):
		return board, boardErr
	case slices.ContainsFunc(all, isSizeLine):
		return parseSizedPosition(all)
	case has(".") && has("12345678") && !has(mineSigns+"oO"): // its numbers need mines, which can only be under the dots
		return parseTypedPosition(all)
	case strings.TrimLeft(signsOf(sure), boardSigns) == "":
		return board, boardErr
	case has(mineSigns) && !has(flagSigns+coveredSigns):
		return parseBoardWithBlanks(all, has(digitSigns))
	case has(mineSigns) && !has(digitSigns):
		return board, boardErr
	default:
		return parseTypedPosition(all)
	}
}

// hasCoveredRow reports whether a line that a board would drop as a title is a row of a position.
func hasCoveredRow(all []row, width int) bool {
	return slices.ContainsFunc(all, func(r row) bool {
		return r.width() == width && r.only(positionSigns) && !r.only(boardSigns) && !r.isRuler()
	})
}
