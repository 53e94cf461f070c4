// Package table writes rows for a terminal or a spreadsheet. Text from users or files stays text.
package table

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"minesweeper/internal/locale"
)

// Align lays rows out as a table, by the width that a terminal gives each character. The
// first row is the header, and the longest. Columns align right, except those named as text.
// It makes each cell plain text in place.
func Align(rows [][]string, text ...string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			row[i] = locale.Plain(cell)
			widths[i] = max(widths[i], widthOf(row[i]))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		var line string
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-widthOf(cell))
			if slices.Contains(text, rows[0][i]) {
				line += cell + padding + "  "
			} else {
				line += padding + cell + "  "
			}
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}

func widthOf(cell string) int {
	if len(cell) == utf8.RuneCountInString(cell) { // ASCII, as nearly all are, and far quicker to measure
		return len(cell)
	}
	return uniseg.StringWidth(cell)
}

// WriteCSV writes a row for each item, under a heading of keys. A key that is absent or nil gets an empty cell.
func WriteCSV[T any](w io.Writer, heading []string, items []T, rowOf func(T) map[string]any) error {
	// A spreadsheet may start a cell after a semicolon too, where that is its region's separator.
	formula := regexp.MustCompile(`(^|;)([\pZ"]*[-=+@＝＋－＠])`)
	out, cells := csv.NewWriter(w), make([]string, len(heading))
	_ = out.Write(heading) // the writer keeps its error for the end
	for _, item := range items {
		row := rowOf(item)
		for i, key := range heading {
			switch value := row[key].(type) {
			case nil:
				cells[i] = ""
			case string:
				cells[i] = formula.ReplaceAllString(locale.Plain(value), "$1'$2")
			case float64:
				cells[i] = strconv.FormatFloat(value, 'f', -1, 64)
			default:
				cells[i] = fmt.Sprint(value)
			}
		}
		_ = out.Write(cells)
	}
	out.Flush()
	return out.Error()
}

// JSON gives the same row as an object, with the keys that it has in the order of the heading.
func JSON(heading []string, row map[string]any) ([]byte, error) {
	object, comma := append(make([]byte, 0, 32*len(row)), '{'), ""
	for _, key := range heading {
		if value, has := row[key]; has {
			text, err := json.Marshal(value)
			if err != nil {
				return nil, err
			}
			object, comma = append(append(object, comma+`"`+key+`":`...), text...), ","
		}
	}
	return append(object, '}'), nil
}
