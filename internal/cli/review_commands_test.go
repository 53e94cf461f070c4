package cli

import (
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

func TestReview(t *testing.T) {
	enterSampleFolder(t)
	lost := fixture.Recording(fixture.Layout("*..*."), fixture.Open(1, 0), fixture.Open(2, 0), fixture.Open(3, 0))
	lost.RuleSet.Edition = "mooncake"
	won := fixture.Recording(fixture.Layout("..*"), fixture.Open(0, 0))
	proved := fixture.Recording(fixture.Layout("..*."), fixture.Open(0, 0), fixture.Flag(2, 0), fixture.Open(3, 0))
	if format.Save("proved.msr", proved) != nil || format.Save("lost.msr", lost) != nil || format.Save("won.evf", won) != nil {
		t.Fatal("cannot save the games")
	}
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"won.evf"}, "The game was won.\nNo move was a guess.\n"},
		{[]string{"won.evf", "--json"}, `{"verdict":"won","guesses":[],"survival":1,"complete":true}` + "\n"},
		{[]string{"proved.msr", "--json", "--moves"}, `{"verdict":"won","guesses":[],"survival":1,"complete":true,"moves":[` +
			`{"time_ms":0,"cell":[0,0],"action":"open","pause_ms":0,"family":"guess","pattern":"guess","proof":[]},` +
			`{"time_ms":1000,"cell":[2,0],"action":"flag","pause_ms":1000,"family":"one","pattern":"one","proof":[[1,0]]},` +
			`{"time_ms":2000,"cell":[3,0],"action":"open","pause_ms":1000,"family":"one","pattern":"one","proof":[]}]}` + "\n"},
		{[]string{"proved.msr", "--moves"}, `The game was won.
No move was a guess.

 Time  Pause  Action  Cell  Pattern  Proof
0.000  0.000  open    0,0   guess
1.000  1.000  flag    2,0   one      1,0
2.000  1.000  open    3,0   one
`},
		{[]string{"lost.msr"}, `The numbers showed that this cell was a mooncake.
1 guess. The chance of surviving it was 50%.

 Time  Cell  Move
1.000  2,0   No cell was sure to be safe. That guess had a risk of 50%.
2.000  3,0   The numbers showed that this cell was a mooncake.
`},
		{[]string{"--json", "lost.msr"}, `{"verdict":"certain_mine","fatal":{"cell":[3,0],"risk":1,"safest_risk":0,"exact":true,"unavoidable":false},` +
			`"guesses":[{"time_ms":1000,"cell":[2,0],"risk":0.5,"forced":true,"unavoidable":false},` +
			`{"time_ms":2000,"cell":[3,0],"risk":1,"forced":false,"unavoidable":false}],` +
			`"survival":0,"complete":true}` + "\n"},
	} {
		if o := run(t, append([]string{"review"}, c.args...)...); o.stdout != c.want {
			t.Errorf("%v printed\n%s%swant\n%s", c.args, o.stdout, o.stderr, c.want)
		}
	}
	run(t, "review", "局面.txt").wantError(t, exitFailure, "局面.txt", "not a replay")
	run(t, "review", "absent.avf").wantError(t, exitFailure, "absent.avf", "no such file")
}
