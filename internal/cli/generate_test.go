package cli

import (
	"encoding/json"
	"image"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve/noguess"
)

func generated(t *testing.T, args ...string) (boards []dealtBoard) {
	t.Helper()
	for line := range strings.Lines(run(t, append([]string{"generate", "--json"}, args...)...).stdout) {
		var board dealtBoard
		if err := json.Unmarshal([]byte(line), &board); err != nil {
			t.Fatal(err)
		}
		layout := fixture.Layout(board.Rows...)
		grade := noguess.Grade(t.Context(), layout, image.Pt(board.Start[0], board.Start[1]))
		if board.BV3 != layout.Measures().BV3 || board.Grade != "" && board.Grade != grade {
			t.Errorf("%s has 3BV %d and grade %q", line, layout.Measures().BV3, grade)
		}
		boards = append(boards, board)
	}
	if len(boards) == 0 {
		t.Fatalf("%v dealt nothing", args)
	}
	return boards
}

func TestGenerateKeepsToAGradeAndARange(t *testing.T) {
	for _, board := range generated(t, "--grade", "hard", "--bv3", "150-160", "--count", "5", "--seed", "1") {
		if board.Grade != "hard" || board.BV3 < 150 || board.BV3 > 160 {
			t.Errorf("grade %q and 3BV %d", board.Grade, board.BV3)
		}
	}
	plain, fair := generated(t, "--level", "9x9/2")[0], generated(t, "--no-guess")[0]
	if plain.Grade != "" || fair.Grade == "" {
		t.Errorf("a plain board has grade %q, and a no-guess one %q", plain.Grade, fair.Grade)
	}
}

func TestGenerateDealsARunOfDailyBoards(t *testing.T) {
	var got []string
	for _, board := range generated(t, "--daily", "2027-01-31", "--count", "2") {
		got = append(got, board.Date+" "+string(board.Grade))
	}
	if want := "2027-01-31 evil, 2027-02-01 easy"; strings.Join(got, ", ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestGenerateRefusesWhatItCannotDeal(t *testing.T) {
	run(t, "generate", "--daily", "2027-02-30").wantError(t, exitUsage, "--daily", "not a date")
	run(t, "generate", "--daily", "2027-02-01", "--level", "expert").wantError(t, exitUsage, "--level", "date alone")
	run(t, "generate", "--grade", "tough").wantError(t, exitUsage, "--grade", "easy, medium, hard, evil")
	run(t, "generate", "--bv3", "400-500").wantError(t, exitFailure, "400", "at most 381")
}
