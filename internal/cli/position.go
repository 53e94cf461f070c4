package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"iter"
	"math"
	"slices"
	"unicode/utf8"

	"minesweeper/internal/sys/textfile"
	"minesweeper/minefield"
)

const (
	maxLineMiB = 64
	wholeFile  = 0 // as a source's line
)

// source is the text of one JSON position, or why it could not be had.
type source struct {
	line int // from 1
	text []byte
	err  error
}

// jsonLines yields each line that is not blank. It never reads ahead, so that a program can wait
// for one answer before it sends the next line. Only LF ends a line, so that it gets just one
// answer. A failure to read is the last source.
func jsonLines(r io.Reader) iter.Seq[source] {
	return func(yield func(source) bool) {
		reader := bufio.NewReaderSize(r, 64<<10)
		for line := 1; ; line++ {
			line += skipLineEnds(reader)
			s, err := readLine(reader)
			if s.line = line; err != nil && !errors.Is(err, io.EOF) {
				s.err = err
			}
			if (s.err != nil || len(s.text) > 0) && !yield(s) || err != nil {
				return
			}
		}
	}
}

// skipLineEnds passes over the empty lines that have already been read, and counts them.
func skipLineEnds(reader *bufio.Reader) int {
	ahead, _ := reader.Peek(reader.Buffered()) // neither call can fail on what is in the buffer
	count, _ := reader.Discard(len(ahead) - len(bytes.TrimLeft(ahead, "\n")))
	return count
}

// readLine reads to the end of a line however long, and keeps it only if it is within the limit.
func readLine(reader *bufio.Reader) (s source, err error) {
	for err = bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var part []byte
		if part, err = reader.ReadSlice('\n'); s.err != nil {
			continue
		}
		if s.text = append(s.text, part...); len(s.text) > maxLineMiB<<20 {
			s = source{err: fmt.Errorf("the line is longer than %d MiB", maxLineMiB)}
		}
	}
	s.text = bytes.Trim(s.text, " \t\r\n\ufeff\x1a") // files joined by cat have marks inside
	return s, err
}

// jsonPositions yields the positions of a file: one a line if its first line is one by itself,
// and otherwise the whole file as one.
func jsonPositions(data []byte) iter.Seq[source] {
	data = textfile.UTF8(data)
	for _, end := range []string{"\r\n", "\r"} {
		data = bytes.ReplaceAll(data, []byte(end), []byte("\n"))
	}
	whole := source{line: wholeFile, err: errors.New("the file is empty")}
	for first := range jsonLines(bytes.NewReader(data)) {
		if json.Valid(first.text) {
			return func(yield func(source) bool) { jsonLines(bytes.NewReader(data))(yield) } // from the start each time
		}
		whole.text, whole.err = bytes.TrimRight(data, "\n"), nil
		break
	}
	return slices.Values([]source{whole})
}

// view reads the position. A total that is not nil stands in for the position's own.
func (s source) view(total *int) (minefield.View, error) {
	if s.err != nil {
		return minefield.View{}, s.err
	}
	var position struct {
		Mines any      `json:"mines"`
		Rows  []string `json:"rows"`
	}
	err := json.Unmarshal(s.text, &position)
	wrongType, _ := errors.AsType[*json.UnmarshalTypeError](err)
	mines, isNumber := position.Mines.(float64) // some writers give 99 as 99.0
	if total != nil {
		mines, isNumber = float64(*total), true
	}
	isWhole := isNumber && mines == math.Trunc(mines) && math.Abs(mines) <= math.MaxInt32
	switch syntax, _ := errors.AsType[*json.SyntaxError](err); {
	case syntax != nil:
		return minefield.View{}, s.describe(syntax)
	case wrongType != nil && wrongType.Field == "":
		return minefield.View{}, errors.New("a position must be a JSON object with “mines” and “rows”")
	case !isWhole:
		return minefield.View{}, errors.New("“mines” must be the board's total, as a whole number without quotes")
	case len(position.Rows) == 0, err != nil:
		return minefield.View{}, errors.New("“rows” must be a list of strings, one for each row")
	}
	return viewOf(int(mines), position.Rows)
}

func (s source) describe(syntax *json.SyntaxError) error {
	if s.line == wholeFile {
		return fmt.Errorf("line %d: not valid JSON: %w", 1+bytes.Count(s.text[:syntax.Offset], []byte("\n")), syntax)
	}
	return fmt.Errorf("not valid JSON at byte %d: %w", syntax.Offset, syntax)
}

// locate puts the line, if the position has one, before a failure.
func (s source) locate(err error) error {
	if err == nil || s.line == wholeFile {
		return err
	}
	return fmt.Errorf("line %d: %s", s.line, explain(err))
}

func checkMines(view minefield.View) error {
	if cells := view.Size.X * view.Size.Y; view.Mines < 0 || view.Mines > cells {
		return &minefield.RangeError{Part: "mines", Value: view.Mines, Max: cells}
	}
	return nil
}

func viewOf(mines int, rows []string) (minefield.View, error) {
	view := minefield.View{Size: image.Pt(utf8.RuneCountInString(rows[0]), len(rows)), Mines: mines}
	if err := minefield.CheckSize(view.Size); err != nil {
		return view, err
	}
	if err := checkMines(view); err != nil {
		return view, err
	}
	view.Cells = make([]minefield.Cell, 0, view.Size.X*view.Size.Y)
	for y, row := range rows {
		if width := utf8.RuneCountInString(row); width != view.Size.X {
			return view, fmt.Errorf("row %d has %d cells, but row 0 has %d", y, width, view.Size.X)
		}
		for x, symbol := range row {
			switch {
			case symbol >= '0' && symbol <= '8':
				view.Cells = append(view.Cells, minefield.Cell(symbol-'0'))
			case symbol == '?':
				view.Cells = append(view.Cells, minefield.Covered)
			case symbol == 'F', symbol == 'f':
				view.Cells = append(view.Cells, minefield.Flagged)
			default:
				return view, fmt.Errorf("cell %d,%d is “%c”, not 0 to 8, ? or F", x, y, symbol)
			}
		}
	}
	return view, nil
}
