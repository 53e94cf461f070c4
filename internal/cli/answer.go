package cli

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// answer is all that solve says of one position.
type answer struct {
	*solve.Odds
	view     minefield.View
	advice   autoplay.Advice // empty unless it was asked for
	pictured bool            // the view was read from a picture, so the answer shows it
}

func (a answer) isOfPart() bool { return a.Risk == nil }

// jsonLine writes the answer itself, as most risks are alike and encoding/json would take half as
// long as the solver to spell each out.
func (a answer) jsonLine() []byte {
	line := make([]byte, 0, 12*len(a.Risk))
	line = appendList(append(line, `{"safe":`...), a.Safe, appendCell)
	line = appendList(append(line, `,"mines":`...), a.Mines, appendCell)
	last, spelt := 0.0, []byte("0")
	appendRisk := func(line []byte, risk float64) []byte {
		if risk != last {
			last, spelt = risk, strconv.AppendFloat(spelt[:0], risk, 'g', -1, 64)
		}
		return append(line, spelt...)
	}
	line = append(line, `,"probability":`...)
	if a.isOfPart() {
		line = append(line, "null"...)
	} else {
		line = appendList(line, slices.Collect(slices.Chunk(a.Risk, a.Size.X)), func(line []byte, row []float64) []byte {
			return appendList(line, row, appendRisk)
		})
	}
	line = strconv.AppendBool(append(line, `,"exact":`...), a.Exact)
	if a.pictured {
		rows := strings.Fields(strings.ReplaceAll(a.view.String(), "#", "?"))
		line = appendList(append(line, `,"rows":`...), rows, strconv.AppendQuote)
		total := strconv.Itoa(a.view.Mines)
		if a.isOfPart() {
			total = "null"
		}
		line = append(line, `,"total":`+total...)
	}
	if a.advice.HasBest {
		line = appendCell(append(line, `,"best":`...), a.advice.Best)
	}
	if a.advice.HasBest && a.advice.Searched {
		line = strconv.AppendFloat(append(line, `,"win_chance":`...), a.advice.WinChance, 'g', -1, 64)
	}
	return append(line, "}\n"...)
}

func appendList[T any](line []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	line = append(line, '[')
	for i, item := range items {
		if i > 0 {
			line = append(line, ',')
		}
		line = appendItem(line, item)
	}
	return append(line, ']')
}

func appendCell(line []byte, p image.Point) []byte {
	line = strconv.AppendInt(append(line, '['), int64(p.X), 10)
	return append(strconv.AppendInt(append(line, ','), int64(p.Y), 10), ']')
}

// String draws the answer for people: the board with a risk on each covered cell, then the lists.
func (a answer) String() string {
	var b strings.Builder
	b.WriteString("    ")
	for x := range a.view.Size.X {
		fmt.Fprintf(&b, "%4d", x)
	}
	b.WriteString("\n    " + strings.Repeat("-", 4*a.view.Size.X))
	for y := range a.view.Size.Y {
		fmt.Fprintf(&b, "\n%3d|", y)
		for x := range a.view.Size.X {
			fmt.Fprintf(&b, "%4s", a.label(image.Pt(x, y)))
		}
	}
	fmt.Fprintf(&b, "\n\nSafe (S):  %s\nMines (*): %s\n", listCells(a.Safe), listCells(a.Mines))
	if best := a.advice.Best; a.advice.HasBest {
		fmt.Fprintf(&b, "Best move: %d,%d, with a risk of %.4g%%\n", best.X, best.Y, 100*a.RiskAt(best))
	}
	if a.advice.HasBest && a.advice.Searched {
		fmt.Fprintf(&b, "The best play wins %.4g%% of the time.\n", 100*a.advice.WinChance)
	}
	if a.isOfPart() {
		b.WriteString("This is certain whatever the total, and whatever lies beyond. The cells marked ? could be either.\n")
	} else if a.pictured {
		fmt.Fprintf(&b, "The board was read from a picture, and taken to have %d mines in all.\n", a.view.Mines)
	}
	if !a.Exact {
		b.WriteString("The position is too hard to count: any risks are estimates, and the lists may lack cells.\n")
	}
	return b.String()
}

func (a answer) label(p image.Point) string {
	switch cell := a.view.At(p); {
	case cell == 0:
		return "."
	case cell.IsOpen():
		return strconv.Itoa(int(cell))
	case lists(a.Safe, p):
		return "S"
	case lists(a.Mines, p):
		return "*"
	case a.isOfPart():
		return "?"
	default:
		return fmt.Sprintf("%d%%", locale.WholePercent(a.RiskAt(p)))
	}
}

// lists takes cells that are in order, row by row.
func lists(cells []image.Point, p image.Point) bool {
	_, found := slices.BinarySearchFunc(cells, p, grid.Compare)
	return found
}

func listCells(cells []image.Point) string {
	if len(cells) == 0 {
		return "none"
	}
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = fmt.Sprintf("%d,%d", cell.X, cell.Y)
	}
	return strings.Join(texts, " ")
}
