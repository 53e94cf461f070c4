package format

import (
	"image"
	"strings"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

const (
	analysisLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
	// analysisSigns gives, for each letter, the cell of a .mine file whose runs it counts. The
	// letters of one cell are the digits of a run's length.
	analysisSigns = "0000000000111111122222333334444555666" + "78" + "IIIIHHHHHHHHHHFFFFFFFF" + "O"
)

// decodeAnalysis reads a JSMinesweeper link: a width, a height, a total, and then runs of cells.
func decodeAnalysis(parts []string) Content {
	code := parts[0]
	if len(code) < 8 {
		return Content{}
	}
	number := func(letters string) (n int) {
		for _, letter := range letters {
			n = n*len(analysisLetters) + strings.IndexRune(analysisLetters, letter)
		}
		return n
	}
	level := minefield.Level{Size: image.Pt(number(code[:2]), number(code[2:4])), Mines: number(code[4:8])}
	if checkLevel(level) != nil {
		return Content{}
	}
	signs := expandRuns(code[8:], level.Size.X*level.Size.Y)
	if signs == "" {
		return Content{}
	}
	rows := make([]row, level.Size.Y)
	for y := range rows {
		rows[y].text = signs[y*level.Size.X:][:level.Size.X]
	}
	view := viewOfRows(rows, "FO")
	view.Mines = level.Mines
	// The link leaves out of each number the mines that it knows of.
	known := markedLayout(rows, "FI")
	for i, cell := range view.Cells {
		if !cell.IsOpen() {
			continue
		}
		if view.Cells[i] += known.Cell(grid.Point(level.Size, i)); !view.Cells[i].IsOpen() {
			return Content{}
		}
	}
	return Content{Position: &Position{View: view, Stated: true}}
}

// expandRuns gives one sign a cell, or "" unless the runs fill exactly that many cells.
func expandRuns(code string, cells int) string {
	var signs strings.Builder
	signOf := func(i int) string { return analysisSigns[strings.IndexByte(analysisLetters, code[i]):][:1] }
	for i := 0; i < len(code); {
		sign, length := signOf(i), 0
		first, base := strings.Index(analysisSigns, sign), strings.Count(analysisSigns, sign)
		for ; i < len(code) && signOf(i) == sign; i++ {
			if length = length*base + strings.IndexByte(analysisLetters, code[i]) - first; base == 1 {
				length++ // a cell with a single letter repeats it
			}
			if signs.Len()+length > cells {
				return ""
			}
		}
		signs.WriteString(strings.Repeat(sign, length))
	}
	if signs.Len() < cells {
		return ""
	}
	return signs.String()
}
