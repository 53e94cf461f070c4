package format

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"unicode/utf8"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const (
	mineSymbols = "*xXmM"
	cellSymbols = mineSymbols + ".oO0123456789"
)

var startComment = regexp.MustCompile(`^#(?i:start):?(\d{1,4}),(\d{1,4})$`)

func writeTextBoard(layout *minefield.Layout, start *image.Point) ([]byte, error) {
	var text []byte
	if start != nil {
		text = fmt.Appendf(text, "# start %d,%d\n", start.X, start.Y)
	}
	return fmt.Appendln(text, strings.Join(layout.Rows(), "\n")), nil
}

func readTextBoard(data []byte) (*replay.Recording, error) {
	text, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	all, start, err := contentLines(text)
	if err != nil {
		return nil, err
	}
	if len(all) == 0 {
		return nil, locale.M("board.no_rows")
	}
	layout, err := layoutOfRows(dropTitle(all))
	if err != nil {
		return nil, err
	}
	return boardOf(layout, start)
}

// contentLines gives the squeezed lines that are neither blank nor comments, and the start cell
// if a comment names one. The fence that a chat puts around a grid counts as a comment.
func contentLines(text string) (content []line, start *image.Point, err error) {
	for l := range lines(text) {
		switch l.text = l.squeezed(); {
		case l.text == "", strings.HasPrefix(l.text, "```"):
		case l.text[0] == '#':
			if parts := startComment.FindStringSubmatch(l.text); parts != nil && start != nil {
				return nil, nil, locale.M("board.second_board", l.number)
			} else if parts != nil {
				start = &image.Point{X: atoi(parts[1]), Y: atoi(parts[2])}
			}
		case len(content) == maxTitleLines+minefield.MaxSide:
			return nil, nil, locale.M("board.many_rows", l.number, minefield.MaxSide)
		default:
			// Word processors make an ellipsis of three safe cells.
			l.text = strings.ReplaceAll(l.text, "…", "...")
			content = append(content, l)
		}
	}
	return content, start, nil
}

// dropTitle cuts off the lines above the grid. A row with a mistake in it must not pass for a
// title, or the board would silently lose it, so a line stays if it resembles those below.
func dropTitle(all []line) []line {
	first := len(all) - 1
	width := utf8.RuneCountInString(all[first].text)
	used := [utf8.RuneSelf]bool{'.': true, '*': true}
	for i := first; i >= 0; i-- {
		text := all[i].text
		if i == first || resemblesRow(text, width, &used) {
			first = i
			for _, symbol := range cellSymbols {
				used[symbol] = used[symbol] || strings.ContainsRune(text, symbol)
			}
		}
	}
	return all[first:]
}

func resemblesRow(text string, width int, used *[utf8.RuneSelf]bool) bool {
	length, familiar := 0, 0
	for _, r := range text {
		length++
		if r < utf8.RuneSelf && used[r] {
			familiar++
		}
	}
	switch {
	case strings.TrimLeft(text, cellSymbols) == "":
		return length == width || familiar > 0
	case length == width:
		return 2*familiar >= length
	default:
		return 4*familiar >= 3*length
	}
}

func layoutOfRows(rows []line) (*minefield.Layout, error) {
	size := image.Pt(len(rows[0].text), len(rows))
	for _, row := range rows {
		if rest := strings.TrimLeft(row.text, cellSymbols); rest != "" {
			symbol, _ := utf8.DecodeRuneInString(rest)
			return nil, locale.M("board.bad_symbol", row.number, string(symbol))
		}
		if len(row.text) > minefield.MaxSide {
			return nil, locale.M("board.long_row", row.number, minefield.MaxSide)
		}
		if len(row.text) != size.X {
			return nil, locale.M("board.ragged", row.number, len(row.text), rows[0].number, size.X)
		}
	}
	if err := minefield.CheckSize(size); err != nil {
		return nil, err
	}
	mine := make([]bool, 0, size.X*size.Y)
	for _, row := range rows {
		for _, symbol := range row.text {
			mine = append(mine, strings.ContainsRune(mineSymbols, symbol))
		}
	}
	layout := minefield.NewLayout(size, mine)
	return layout, checkDigits(rows, layout)
}

func checkDigits(rows []line, layout *minefield.Layout) error {
	for y, row := range rows {
		for x, symbol := range row.text {
			written, actual := int(symbol-'0'), int(layout.Cell(image.Pt(x, y)))
			if written >= 0 && written <= 9 && written != actual {
				return locale.M("board.wrong_digit", row.number, x+1, written, actual)
			}
		}
	}
	return nil
}
