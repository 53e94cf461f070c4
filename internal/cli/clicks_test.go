package cli

import (
	"os"
	"testing"
)

func TestClicks(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("b.txt", []byte("...\n.*.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	o := run(t, "clicks", "absent.txt", "b.txt", "--json")
	o.wantError(t, exitFailure, "absent.txt")
	const line = `{"file":"b.txt","clicks":3,"optimal":true,"moves":[{"action":"open","cell":[1,0]},` +
		`{"action":"flag","cell":[1,1]},{"action":"chord","cell":[1,0]}]}` + "\n"
	if o.stdout != line {
		t.Errorf("got %swant %s", o.stdout, line)
	}
	const table = `File   Board  3BV  ZiNi  Clicks  Least possible
b.txt  3x2/1    5     3       3  proved

b.txt
Click  Action  Cell
    1  open    1,0
    2  flag    1,1
    3  chord   1,0
`
	if o := run(t, "clicks", "--moves", "--save", "b.evf", "b.txt"); o.stdout != table {
		t.Errorf("got\n%swant\n%s%s", o.stdout, table, o.stderr)
	}
	wantFigures(t, "b.evf", map[string]any{"won": true, "left": 1.0, "right": 1.0, "chord": 1.0})
	run(t, "clicks", "--save", "b.evf", "b.txt", "b.txt").wantError(t, exitUsage, "one FILE")
}
