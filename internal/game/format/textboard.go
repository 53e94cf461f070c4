package format

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

func writeTextBoard(layout *minefield.Layout, start *image.Point) ([]byte, error) {
	var text []byte
	if start != nil {
		text = fmt.Appendf(text, "# start %d,%d\n", start.X, start.Y)
	}
	return fmt.Appendln(text, strings.Join(layout.Rows(), "\n")), nil
}

func parseTextBoard(all []row) (Content, error) {
	start, err := startOf(all)
	if err != nil {
		return Content{}, err
	}
	isComment := func(r row) bool { return r.text[0] == '#' }
	rows := slices.DeleteFunc(slices.Clone(all), isComment)
	if len(rows) == 0 {
		return Content{}, locale.M("board.no_rows")
	}
	rows = cutGrid(rows, boardSigns)
	for _, r := range all {
		if isComment(r) && !r.isRuler() && r.only(boardSigns+"#") && r.width() == rows[0].width() {
			return Content{}, locale.M("board.hash_row", r.number)
		}
	}
	layout, err := layoutOfRows(rows)
	if err != nil {
		return Content{}, err
	}
	return recorded(boardOf(layout, start))
}

// parseBoardWithBlanks reads a grid of mines and blanks. It is a board if the blanks can be its
// zeros, or if it has no numbers. Otherwise they are the covered cells of a lost game.
func parseBoardWithBlanks(all []row, hasNumbers bool) (Content, error) {
	safe := '.'
	if hasNumbers {
		safe = '0'
	}
	filled := slices.Clone(all)
	for i, r := range filled {
		if !r.isRuler() || r.text[0] != '#' {
			filled[i].text = strings.Map(func(sign rune) rune {
				if strings.ContainsRune(blankSigns, sign) {
					return safe
				}
				return sign
			}, r.text)
		}
	}
	board, err := parseTextBoard(filled)
	if err != nil && hasNumbers {
		return parseTypedPosition(all)
	}
	return board, err
}

// startOf gives the start cell, if a comment names one.
func startOf(all []row) (start *image.Point, err error) {
	for _, r := range all {
		if parts := startComment.FindStringSubmatch(r.text); parts != nil && start != nil {
			return nil, locale.M("board.second_board", r.number)
		} else if parts != nil {
			start = &image.Point{X: atoi(parts[1]), Y: atoi(parts[2])}
		}
	}
	return start, nil
}

func sizeOf(rows []row) image.Point { return image.Pt(rows[0].width(), len(rows)) }

func layoutOfRows(rows []row) (*minefield.Layout, error) {
	if err := checkRows(rows, boardSigns, "board.bad_symbol"); err != nil {
		return nil, err
	}
	if used := signsOf(rows); strings.Trim(used, mineSigns) == "" {
		return nil, allMines(used)
	}
	layout := markedLayout(rows, mineSigns)
	return layout, checkDigits(rows, layout)
}

// markedLayout puts a mine wherever rows of one width have one of the signs.
func markedLayout(rows []row, signs string) *minefield.Layout {
	size := sizeOf(rows)
	mine := make([]bool, 0, size.X*size.Y)
	for _, r := range rows {
		for _, sign := range r.text {
			mine = append(mine, strings.ContainsRune(signs, sign))
		}
	}
	return minefield.NewLayout(size, mine)
}

func checkDigits(rows []row, layout *minefield.Layout) error {
	for y, r := range rows {
		for x, sign := range []rune(r.text) {
			written, actual := int(sign-'0'), int(layout.Cell(image.Pt(x, y)))
			if written >= 0 && written <= 9 && written != actual {
				return locale.M("board.wrong_digit", r.number, x+1, written, actual)
			}
		}
	}
	return nil
}

// allMines is for a board with no safe cell. If it has two signs, one was surely meant for those.
func allMines(signs string) error {
	if len(signs) == 1 {
		return locale.M("board.all_mines", signs)
	}
	return locale.M("board.two_mine_signs", signs[:1], signs[1:2])
}
