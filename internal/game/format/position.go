package format

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strings"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/atomicfile"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// PositionExtension is that of the files that [PositionText] fills.
const PositionExtension = ".mine"

// Position is what a player sees of a game: its cells are open, covered or flagged.
type Position struct {
	minefield.View
	Stated bool       // the source gave the total of mines, which is otherwise 0
	Beyond grid.Sides // where cells may go on; then no total is stated
}

// InPlay gives what a cell was while its game was in play, which is all that a position holds.
func InPlay(c minefield.Cell) minefield.Cell {
	switch {
	case c.IsOpen():
		return c
	case c == minefield.Flagged, c == minefield.WrongFlag:
		return minefield.Flagged
	}
	return minefield.Covered
}

// StandardMines gives the total of the standard level that has a size, lying or standing.
func StandardMines(size image.Point) (mines int, ok bool) {
	if size == image.Pt(8, 8) { // the beginner level of Windows 3.1, and of ranked play
		size = image.Pt(9, 9)
	}
	for _, name := range edition.Standard() {
		if level := edition.Default().Level(name, nil); level.Size == size || level.Size == image.Pt(size.Y, size.X) {
			return level.Mines, true
		}
	}
	return 0, false
}

// PositionText writes a position as JSMinesweeper does.
func PositionText(view minefield.View) string {
	text := strings.NewReplacer("#", "H", "?", "H").Replace(view.String())
	if strings.Count(text, "F") == view.Mines { // which would claim that the flags are the mines
		text = strings.ReplaceAll(text, "F", "O")
	}
	return fmt.Sprintf("%dx%dx%d\n%s\n", view.Size.X, view.Size.Y, view.Mines, text)
}

// SavePosition is [Save] for a position.
func SavePosition(path string, view minefield.View) error {
	if err := atomicfile.Write(path, []byte(PositionText(view))); err != nil {
		return locale.M("file.cannot_write", path, err)
	}
	return nil
}

var sizeLine = regexp.MustCompile(`^(\d{1,9})[xX](\d{1,9})[xX/](\d{1,9})$`)

func isSizeLine(r row) bool { return sizeLine.MatchString(r.text) }

// parsePosition reads a .mine file, which may lack its size line but is never a text board.
func parsePosition(text string) (Content, error) {
	if err := checkLines(text, mostLines); err != nil {
		return Content{}, err
	}
	all, err := rowsOf(unmangle(text))
	if err != nil {
		return Content{}, err
	}
	if slices.ContainsFunc(all, isSizeLine) {
		return parseSizedPosition(all)
	}
	c, err := parseGrid(all)
	if c.Recording != nil || len(surestRows(all, positionSigns)) == 0 {
		return Content{}, locale.M("position.no_header")
	}
	return c, err
}

// parseSizedPosition reads the rows under a size line. If they mark every mine, they are a board too.
func parseSizedPosition(all []row) (Content, error) {
	at := slices.IndexFunc(all, isSizeLine)
	parts := sizeLine.FindStringSubmatch(all[at].text)
	level := minefield.Level{Size: image.Pt(atoi(parts[1]), atoi(parts[2])), Mines: atoi(parts[3])}
	if err := checkLevel(level); err != nil {
		return Content{}, locale.M("file.at_line", all[at].number, err)
	}
	rows, err := cutRows(all[at:], level.Size)
	if err != nil {
		return Content{}, err
	}
	var c Content
	if layout := markedLayout(rows, "FfMm?*"); layout.Level() == level {
		c.Recording, _ = boardOf(layout, nil) // the level has been checked
	}
	if c.unclear = checkBlanks(rows, "."+squareSigns); c.unclear != nil && c.Recording == nil {
		return Content{}, c.unclear
	} else if c.unclear == nil {
		c.Position = &Position{View: viewOfRows(rows, flagSigns+"Oo"), Stated: true}
		c.Position.Mines = level.Mines
	}
	return c, nil
}

// cutRows gives the rows that a heading, the first of all, has promised. A note may follow them,
// but no further row.
func cutRows(all []row, size image.Point) ([]row, error) {
	var rows []row
	for _, r := range all[1:] {
		if len(rows) == size.Y {
			if r.only(positionSigns) && (r.width() == size.X || r.width() > 3 && r.only(signsOf(rows))) {
				return nil, locale.M("position.surplus_row", r.number, size.Y)
			}
			break
		}
		if spaced := (line{text: r.written}); r.width() < size.X && spaced.width() == size.X {
			r.text = r.written // its spaces are cells
		} else if len(rows) == size.Y-1 {
			r.text = gridLook{width: size.X, used: signsOf(rows) + digitSigns + "FH"}.withoutRemark(r.text)
		}
		if r.width() != size.X {
			return nil, locale.M("position.row_width", r.number, r.width(), size.X)
		}
		rows = append(rows, r)
	}
	if len(rows) < size.Y {
		return nil, locale.M("position.few_rows", all[len(all)-1].number, size.Y)
	}
	return rows, nil
}

// parseTypedPosition reads rows with no size line, and so with no total.
func parseTypedPosition(all []row) (Content, error) {
	rows := cutGrid(slices.DeleteFunc(slices.Clone(all), func(r row) bool { return startComment.MatchString(r.text) }), positionSigns)
	const known = "012345678" + mineSigns + flagSigns + coveredSigns + blankSigns // an O may be a flag or a zero
	if err := checkRows(rows, known, "position.bad_symbol"); err != nil {
		return Content{}, err
	}
	if err := checkBlanks(rows, blankSigns); err != nil {
		return Content{}, err
	}
	return Content{Position: &Position{View: viewOfRows(rows, flagSigns)}}, nil
}

// checkBlanks refuses a blank that stands beside another sign for covered cells, as one of the two
// may well be an open zero.
func checkBlanks(rows []row, blanks string) error {
	var covered []rune
	for _, r := range rows {
		for _, sign := range r.text {
			if !strings.ContainsRune("012345678Oo*"+flagSigns, sign) && !slices.Contains(covered, sign) && len(covered) < 2 {
				covered = append(covered, sign)
			}
		}
	}
	for _, r := range rows {
		if at := strings.IndexAny(r.text, blanks); at >= 0 && len(covered) > 1 {
			return locale.M("position.unclear", r.number, spell([]rune(r.text[at:])[0]))
		}
	}
	return nil
}

// viewOfRows takes all but digits and flags for covered cells, known mines too.
func viewOfRows(rows []row, flags string) minefield.View {
	view := minefield.View{Size: sizeOf(rows)}
	view.Cells = make([]minefield.Cell, 0, view.Size.X*view.Size.Y)
	for _, r := range rows {
		for _, sign := range r.text {
			cell := minefield.Covered
			if sign >= '0' && sign <= '8' {
				cell = minefield.Cell(sign - '0')
			} else if strings.ContainsRune(flags, sign) {
				cell = minefield.Flagged
			}
			view.Cells = append(view.Cells, cell)
		}
	}
	return view
}
