package format

import (
	"errors"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// maxTitleLines is how many lines of other text may stand above a grid.
const maxTitleLines = 100

var positionHeader = regexp.MustCompile(`^(\d{1,9})[xX×](\d{1,9})[xX×/](\d{1,9})$`)

// OnlyPositionError is the cause when a .mine file is sound but does not say where every mine lies.
type OnlyPositionError struct{ Level minefield.Level }

func (e OnlyPositionError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the cause as a message.
func (e OnlyPositionError) Unwrap() error { return locale.M("position.no_layout") }

func isOnlyPosition(err error) bool { return errors.As(err, new(OnlyPositionError)) }

// ReadPosition reads a JSMinesweeper .mine file as a player would see it: the mines that the
// file knows of are covered cells. The error names the line but not the file; see [CannotRead].
func ReadPosition(data []byte) (minefield.View, error) {
	level, symbols, err := readPositionSymbols(data)
	if err != nil {
		return minefield.View{}, err
	}
	view := minefield.View{Size: level.Size, Mines: level.Mines, Cells: make([]minefield.Cell, len(symbols))}
	for i, symbol := range symbols {
		switch {
		case symbol >= '0' && symbol <= '8':
			view.Cells[i] = minefield.Cell(symbol - '0')
		case symbol == 'F', symbol == 'O':
			view.Cells[i] = minefield.Flagged
		default:
			view.Cells[i] = minefield.Covered
		}
	}
	return view, nil
}

// readPositionBoard reads a .mine file that marks every mine, as a board.
func readPositionBoard(data []byte) (*replay.Recording, error) {
	level, symbols, err := readPositionSymbols(data)
	if err != nil {
		return nil, err
	}
	mine := make([]bool, len(symbols))
	for i, symbol := range symbols {
		mine[i] = strings.ContainsRune("F?M", symbol)
	}
	layout := minefield.NewLayout(level.Size, mine)
	if layout.Level() != level {
		return nil, OnlyPositionError{level}
	}
	return boardOf(layout, nil)
}

// readPositionSymbols gives the header and one upper-case character a cell.
func readPositionSymbols(data []byte) (minefield.Level, []rune, error) {
	text, err := decodeText(data)
	if err != nil {
		return minefield.Level{}, nil, err
	}
	var head []line // enough for a title, a header and the tallest grid, double spaced
	for l := range lines(text) {
		if head = append(head, l); len(head) > maxTitleLines+2*minefield.MaxSide {
			break
		}
	}
	level, rest, err := cutPositionHeader(head)
	if err != nil {
		return level, nil, err
	}
	rows := positionRows(rest, level.Size)
	if len(rows) < level.Size.Y {
		return level, nil, locale.M("position.few_rows", len(head), level.Size.Y)
	}
	symbols := slices.Repeat([]rune{'H'}, level.Size.X*level.Size.Y)
	for y, row := range rows[:level.Size.Y] {
		if cells := utf8.RuneCountInString(row.text); cells > level.Size.X {
			return level, nil, locale.M("position.long_row", row.number, cells, level.Size.X)
		}
		copy(symbols[y*level.Size.X:], []rune(strings.ToUpper(row.text)))
	}
	return level, symbols, nil
}

// cutPositionHeader finds the header, and gives the lines after it.
func cutPositionHeader(all []line) (minefield.Level, []line, error) {
	for i, l := range all {
		parts := positionHeader.FindStringSubmatch(l.squeezed())
		if parts == nil {
			continue
		}
		level := minefield.Level{Size: image.Pt(atoi(parts[1]), atoi(parts[2])), Mines: atoi(parts[3])}
		if err := checkLevel(level); err != nil {
			return level, nil, locale.M("file.at_line", l.number, err)
		}
		return level, all[i+1:], nil
	}
	return minefield.Level{}, nil, locale.M("position.no_header")
}

// positionRows drops spaces and blank lines where that leaves a full grid. Otherwise they stand
// for covered cells, as any unknown character does.
func positionRows(all []line, size image.Point) []line {
	var full, asWritten []line
	for _, l := range all {
		cells := l.squeezed()
		if utf8.RuneCountInString(cells) == size.X {
			full = append(full, line{l.number, cells})
		} else if cells != "" && !strings.HasPrefix(cells, "#") {
			break
		}
	}
	if len(full) >= size.Y {
		return full
	}
	for _, l := range all {
		asWritten = append(asWritten, line{l.number, strings.TrimRightFunc(l.text, unicode.IsSpace)})
	}
	return asWritten
}

// atoi reads digits that a pattern has matched and kept short.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
