package board

import (
	"image"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Place names a cell as a spreadsheet does: its column from A, and its row from 1.
func Place(at image.Point) string {
	name := strconv.Itoa(at.Y + 1)
	for column := at.X + 1; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return name
}

// Message gives what a mark says.
func (k Kind) Message() locale.Message {
	return locale.M([...]string{
		Start: "mark.start", Safe: "mark.safe", Danger: "mark.danger", Guess: "mark.guess", Proof: "mark.proof", Doubt: "mark.doubt",
		Fatal: "mark.move", Shaded: "mark.green", Shared: "mark.shaded", IfMine: "mark.if_mine", IfSafe: "mark.if_safe", Mute: "mark.mute",
		TossUp: "mark.toss_up", Conflict: "mark.conflict", Area: "mark.area", Reviewed: "mark.move", Pointed: "mark.pointed",
		Wasted: "mark.wasted", Avoidable: "mark.avoidable",
	}[k])
}

// Content names what a cell shows.
func (s Snapshot) Content(cell minefield.Cell) string {
	switch {
	case s.Hidden:
		return s.Words.Text("cell.hidden")
	case cell == 0 && !s.zeros:
		return s.Words.Text("cell.empty")
	case cell.IsOpen():
		return strconv.Itoa(int(cell))
	}
	return s.Words.Text([...]string{
		minefield.Covered: "cell.covered", minefield.Flagged: "cell.flag", minefield.Questioned: "cell.question",
		minefield.Mine: "cell.mine", minefield.HitMine: "cell.hit", minefield.WrongFlag: "cell.wrong_flag",
	}[cell])
}

// Name gives a cell's content first, as that matters most, then its place and whatever lies over it.
func (s Snapshot) Name(at image.Point) string {
	cell := s.At(at)
	parts := []string{s.Content(cell)}
	if s.Place || s.Hidden {
		parts = append(parts, Place(at))
	}
	for _, kind := range s.kinds[at] {
		parts = append(parts, s.Words.Say(kind.Message()))
	}
	switch {
	case s.Hidden:
	case s.odds != nil && (cell.CanOpen() || cell == minefield.Flagged && s.odds.RiskAt(at) == 0):
		parts = append(parts, s.risk(s.odds.RiskAt(at)))
	case s.Needs && s.IsUnfinished(at):
		need, covered := s.Need(at)
		parts = append(parts, s.Words.Text("cell.needs", need, len(covered)))
	}
	return strings.Join(parts, s.Words.Text("widget.pause"))
}

func (s Snapshot) risk(risk float64) string {
	switch risk {
	case 0:
		return s.Words.Text("cell.no_risk")
	case 1:
		return s.Words.Text("cell.certain")
	}
	return s.Words.Text("cell.risk", locale.WholePercent(risk))
}

// Need gives how many mines around an open cell have no flag and do not show, and its covered neighbours.
func (s Snapshot) Need(at image.Point) (need int, covered []image.Point) {
	need = int(s.At(at))
	for p := range grid.Around(s.Size, at) {
		switch cell := s.At(p); {
		case cell.CanOpen():
			covered = append(covered, p)
		case !cell.IsOpen() && cell != minefield.WrongFlag:
			need--
		}
	}
	return need, covered
}

// IsUnfinished reports whether a cell is a number beside a covered cell with no flag.
func (s Snapshot) IsUnfinished(at image.Point) bool {
	if cell := s.At(at); cell == 0 || !cell.IsOpen() {
		return false
	}
	for p := range grid.Around(s.Size, at) {
		if s.At(p).CanOpen() {
			return true
		}
	}
	return false
}
