package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

// enterSampleFolder makes a folder with a board, a position and a won game the working one.
func enterSampleFolder(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"局面.txt": "..*.\n", "a.mine": "3x1x1\n1HH\n", "bad.txt": "*.\n...\n"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	game := fixture.Recording(fixture.Layout("..*."), fixture.Open(0, 0), fixture.Flag(2, 0), fixture.Open(3, 0))
	game.Player = "Ana\x1b[2J\u009b"
	if err := format.Save("game.msr", game); err != nil {
		t.Fatal(err)
	}
}

func TestAnalyzeGoesOnAfterABadFile(t *testing.T) {
	enterSampleFolder(t)
	o := run(t, "analyze", "局面.txt", "bad.txt", "--json", "a.mine", "game.msr")
	o.wantError(t, exitFailure, "bad.txt", "line 2")
	want := `{"file":"局面.txt","width":4,"height":1,"mines":1,"bv3":2,"openings":1,"islands":1,"zini":2,"hzini":2}
{"file":"a.mine","width":3,"height":1,"mines":1,"bv3":null,"openings":null,"islands":null,"zini":null,"hzini":null}
{"file":"game.msr","width":4,"height":1,"mines":1,"bv3":2,"openings":1,"islands":1,"zini":2,"hzini":2,` +
		`"player":"Ana�[2J�","won":true,"time_ms":2000,"bv3_solved":2,"left":2,"right":1,"chord":0,"started":null,` +
		`"ce":3,"flags":1,"no_flag":false,"path":48,"ioe":0.666667,"correctness":1,"throughput":0.666667,` +
		`"rqp":2,"qg":1.624505,"stnb":null,"estimated_ms":2000}` + "\n"
	if o.stdout != want {
		t.Errorf("got\n%swant\n%s", o.stdout, want)
	}
}

func TestAnalyzeAlignsItsTable(t *testing.T) {
	enterSampleFolder(t)
	want := `File      Board  3BV  Openings  Islands  ZiNi  Result   Time  Solved  3BV/s  Efficiency  Left  Right  Chord  Player
局面.txt  4x1/1    2         1        1     2
a.mine    3x1/1    -         -        -     -
game.msr  4x1/1    2         1        1     2  won     2.000       2   1.00         67%     2      1      0  Ana�[2J�
`
	if o := run(t, "analyze", "局面.txt", "a.mine", "game.msr"); o.stdout != want || o.status != exitOK {
		t.Errorf("status %d with\n%swant\n%s", o.status, o.stdout, want)
	}
}

func TestAnalyzeKeepsTheOrderOfManyFiles(t *testing.T) {
	args, folder := []string{"analyze", "--json"}, t.TempDir()
	const files = 60
	for i := range files {
		path := filepath.Join(folder, fmt.Sprint(i, ".txt"))
		board := strings.Repeat(strings.Repeat(".", i+1)+"\n", 1+i%2*500)
		if err := os.WriteFile(path, []byte(board), 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, path)
	}
	lines := strings.Split(run(t, args...).stdout, "\n")
	for i := range files {
		if !strings.Contains(lines[i], fmt.Sprintf(`"width":%d,`, i+1)) {
			t.Fatalf("line %d is %s", i, lines[i])
		}
	}
}

func TestConvert(t *testing.T) {
	enterSampleFolder(t)
	run(t, "convert", "game.msr", "game.EVF")
	wantFigures(t, "game.EVF", map[string]any{"won": true, "time_ms": 2000.0, "left": 2.0, "right": 1.0})

	if o := run(t, "convert", "game.EVF", "b.txt", "--json"); o.stdout != `{"in":"game.EVF","out":"b.txt"}`+"\n" {
		t.Errorf("printed %q", o.stdout)
	}
	if text, _ := os.ReadFile("b.txt"); string(text) != "# start 0,0\n..*.\n" {
		t.Errorf("b.txt holds %q", text)
	}
	run(t, "convert", "b.txt", "b.evf").wantError(t, exitFailure, "b.evf", "no cell was opened")
	run(t, "convert", "b.txt", "absent/b.mbf").wantError(t, exitFailure, "absent/b.mbf", "no such file")
	run(t, "convert", "bad.txt", "b.mbf").wantError(t, exitFailure, "bad.txt", "line 2")
	run(t, "convert", "b.txt").wantError(t, exitUsage, "OUT is missing")
}

func TestJSONEscapesWhatATerminalWouldObey(t *testing.T) {
	var out strings.Builder
	c := call{Env: Env{Stdout: &out}}
	if err := c.emit("é\x7f\u009b\u202e\u2066"); err != nil || out.String() != `"é\u007f\u009b\u202e\u2066"`+"\n" {
		t.Errorf("printed %q (%v)", out.String(), err)
	}
}
