package cli

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"minesweeper/internal/locale"
)

// alignColumns lays rows out as a table, by the width that a terminal gives each character. The
// first row is the header, and the longest. Columns align right, except those named as text.
func alignColumns(rows [][]string, text ...string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(locale.Plain(cell)))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		var line string
		for i, cell := range row {
			cell = locale.Plain(cell)
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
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
