package cli

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestDrillAnswersAreWhatSolveProves(t *testing.T) {
	drills := run(t, "drill", "--count", "12", "--seed", "1", "--json").stdout
	answers := strings.Split(runIn(t.TempDir(), drills, "solve", "-").stdout, "\n")
	patterns := map[string]bool{}
	for i, line := range strings.Split(strings.TrimSpace(drills), "\n") {
		var p drillPosition
		var solved struct{ Safe, Mines [][2]int }
		if json.Unmarshal([]byte(line), &p) != nil || json.Unmarshal([]byte(answers[i]), &solved) != nil {
			t.Fatalf("%s was answered with %s", line, answers[i])
		}
		unflagged := slices.DeleteFunc(solved.Mines, func(at [2]int) bool { return p.Rows[at[1]][at[0]] == 'F' })
		if len(solved.Safe)+len(unflagged) == 0 || !slices.Equal(p.Answer.Safe, solved.Safe) || !slices.Equal(p.Answer.Mines, unflagged) {
			t.Errorf("%s was answered with %s", line, answers[i])
		}
		patterns[string(p.Pattern)] = true
	}
	if len(patterns) < 4 || drills != run(t, "drill", "--count", "12", "--seed", "1", "--json").stdout {
		t.Errorf("the mix has only %v, or the seed does not decide it", patterns)
	}
}

func TestDrillTakesOnePattern(t *testing.T) {
	if got := run(t, "drill", "--pattern", "Guess", "--json").stdout; !strings.Contains(got, `"answer":{"safe":[],"mines":[],"guesses":[[`) {
		t.Errorf("got %s", got)
	}
	text, line := run(t, "drill", "--pattern", "count", "--seed", "1").stdout, run(t, "drill", "--pattern", "count", "--seed", "1", "--json").stdout
	if got := run(t, "solve", "--json", positionFile(t, "drill.txt", text)); got != runIn(t.TempDir(), line, "solve", "-") || !strings.Contains(text, "# safe: ") {
		t.Errorf("solve answers %+v to\n%s", got, text)
	}
	run(t, "drill", "--pattern", "1-3").wantError(t, exitUsage, "--pattern", "1-3", "1-2-2-1")
}
