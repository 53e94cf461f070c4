package race

import (
	"testing"
	"time"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/minefield"
)

func paceOf(seconds ...time.Duration) (pace play.Pace) {
	for _, s := range seconds {
		pace = append(pace, s*time.Second)
	}
	return pace
}

func TestTheLead(t *testing.T) {
	ghost := &format.Challenge{Pace: paceOf(0, 2, 4, 9)}
	for solved, want := range map[int]string{
		0: "3.0 s behind", 1: "1.0 s behind", 2: "Neck and neck", 3: "1.0 s ahead", 4: "6.0 s ahead", 5: "Past the ghost’s end",
	} {
		if got := lead(ghost, solved, 3*time.Second).Error(); got != want {
			t.Errorf("with %d solved: %q, want %q", solved, got, want)
		}
	}
}

func TestWhereARaceWasDecided(t *testing.T) {
	for name, c := range map[string]struct {
		mine, theirs  play.Pace
		lost, stopped bool
		verdict       string
		at            time.Duration
	}{
		"overtaking":         {mine: paceOf(0, 3, 4, 5, 6), theirs: paceOf(0, 1, 2, 8, 9), verdict: "race.won", at: 5},
		"caught up and away": {mine: paceOf(0, 1, 5, 5, 6), theirs: paceOf(0, 2, 7, 8, 9), verdict: "race.won", at: 5},
		"at the last click":  {mine: paceOf(0, 1, 9), theirs: paceOf(0, 2, 8), verdict: "race.lost", at: 8},
		"from the start":     {mine: paceOf(1, 3, 9), theirs: paceOf(0, 0, 2), verdict: "race.lost", at: 0},
		"a tie":              {mine: paceOf(0, 4), theirs: paceOf(0, 4), verdict: "race.tied", at: 4},
		"a mine":             {mine: paceOf(0, 1), theirs: paceOf(0, 4, 5), lost: true, verdict: "race.crashed", at: 1},
		"a ghost that lost":  {mine: paceOf(0, 4, 9), theirs: paceOf(0, 2), stopped: true, verdict: "race.outlasted", at: 2},
	} {
		result := play.Result{State: minefield.Won, Time: c.mine[len(c.mine)-1]}
		if c.lost {
			result.State = minefield.Lost
		}
		f := newFinish(c.mine, result, &format.Challenge{Pace: c.theirs, Time: c.theirs[len(c.theirs)-1], Won: !c.stopped})
		if f.verdict.ID != c.verdict || f.decidedAt != c.at*time.Second {
			t.Errorf("%s: %s at %v", name, f.verdict.ID, f.decidedAt)
		}
	}
}
