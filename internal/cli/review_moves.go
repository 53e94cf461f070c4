package cli

import (
	"fmt"
	"image"
	"strings"

	"minesweeper/internal/locale/table"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

type moveJSON struct {
	TimeMS  int64         `json:"time_ms"`
	Cell    [2]int        `json:"cell"`
	Action  string        `json:"action"`
	PauseMS int64         `json:"pause_ms"`
	Family  *string       `json:"family"`
	Pattern *pattern.Name `json:"pattern"`
	Proof   [][2]int      `json:"proof"`
}

// reviewedAction names a move. Taking a flag off is the same click as putting it on.
func reviewedAction(m pattern.Move) string {
	return [...]string{minefield.Open: "open", minefield.Flag: "flag", minefield.Mark: "flag", minefield.Chord: "chord"}[m.Action]
}

func movesJSONOf(moves []pattern.Move) []moveJSON {
	out := make([]moveJSON, len(moves))
	for i, m := range moves {
		out[i] = moveJSON{
			TimeMS: m.Time.Milliseconds(), Cell: [2]int{m.Cell.X, m.Cell.Y}, Action: reviewedAction(m), PauseMS: m.Pause.Milliseconds(),
		}
		if name := m.Proof.Name; name != "" {
			out[i].Family, out[i].Pattern, out[i].Proof = new(name.Family().String()), &name, [][2]int{}
		}
		for _, p := range m.Proof.Numbers() {
			out[i].Proof = append(out[i].Proof, [2]int{p.X, p.Y})
		}
	}
	return out
}

func movesText(moves []pattern.Move) string {
	place := func(p image.Point) string { return fmt.Sprintf("%d,%d", p.X, p.Y) }
	rows := [][]string{{"Time", "Pause", "Action", "Cell", "Pattern", "Proof"}}
	for _, m := range moves {
		var proof []string
		for _, p := range m.Proof.Numbers() {
			proof = append(proof, place(p))
		}
		rows = append(rows, []string{
			fmt.Sprintf("%.3f", m.Time.Seconds()), fmt.Sprintf("%.3f", m.Pause.Seconds()),
			reviewedAction(m), place(m.Cell), string(m.Proof.Name), strings.Join(proof, " "),
		})
	}
	return table.Align(rows, "Action", "Cell", "Pattern", "Proof")
}
