package cli

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
)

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
	if a.Best != nil {
		x, y := a.Best[0], a.Best[1]
		fmt.Fprintf(&b, "Best move: %d,%d, with a risk of %.4g%%\n", x, y, 100*a.Probability[y][x])
	}
	if !a.Exact {
		b.WriteString("The position is too hard to count: the risks are estimates, and the lists may lack cells.\n")
	}
	return b.String()
}

func (a answer) label(p image.Point) string {
	switch cell, risk := a.view.At(p), a.Probability[p.Y][p.X]; {
	case cell == 0:
		return "."
	case cell.IsOpen():
		return strconv.Itoa(int(cell))
	case risk == 0:
		return "S"
	case risk == 1:
		return "*"
	default: // a doubt must not read as a certainty
		return fmt.Sprintf("%.0f%%", min(max(math.Round(100*risk), 1), 99))
	}
}

func listCells(cells [][2]int) string {
	if len(cells) == 0 {
		return "none"
	}
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = fmt.Sprintf("%d,%d", cell[0], cell[1])
	}
	return strings.Join(texts, " ")
}
