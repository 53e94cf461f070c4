package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode/utf32"

	"golang.org/x/text/encoding/unicode"
)

const (
	countDecides       = `{"mines": 1, "rows": ["F1??"], "note": "ignored"}`
	countDecidesAnswer = `{"safe":[[3,0]],"mines":[],"probability":[[0.5,0,0.5,0]],"exact":true}` + "\n"
)

func positionFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestSolveReadsEveryFormOfAFile(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(countDecides + "\r\n")
	widest, _ := utf32.UTF32(utf32.BigEndian, utf32.UseBOM).NewEncoder().String(countDecides + "\n")
	if got := runIn("", widest, "solve", "-"); got != (outcome{stdout: countDecidesAnswer}) {
		t.Errorf("a stream in UTF-32: %+v", got)
	}
	for name, content := range map[string]string{
		"widest.json": widest,
		"mac.json":    "\r" + countDecides + "\r\r",
		"line.json":   countDecides,
		"pretty.json": "\ufeff{\r\n \"mines\": 1.0,\r\n \"rows\": [\r\n \"F1??\"\r\n ]\r\n}\r\n",
		"wide.json":   wide,
		"game.MINE":   "4x1x1\nF1HH\n",
	} {
		if got := run(t, "solve", positionFile(t, name, content), "--json"); got != (outcome{stdout: countDecidesAnswer}) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestSolveForPeople(t *testing.T) {
	got := run(t, "solve", "--best", positionFile(t, "p.json", `{"mines": 2, "rows": ["01???1?"]}`))
	want := `       0   1   2   3   4   5   6
    ----------------------------
  0|   .   1   *   S 50%   1 50%

Safe (S):  3,0
Mines (*): 2,0
Best move: 3,0, with a risk of 0%
The best play wins 100% of the time.

`
	if got != (outcome{stdout: want}) {
		t.Errorf("got %+v, want\n%s", got, want)
	}
}

func TestSolveNamesTheFileAndLineOfAFailure(t *testing.T) {
	path := positionFile(t, "two.jsonl", countDecides+"\n\n"+`{"mines": 1, "rows": ["?2?"]}`+"\n"+countDecides)
	got := run(t, "solve", "--json", path)
	got.wantError(t, exitFailure, "two.jsonl", "line 3", "no layout")
	if want := countDecidesAnswer + `{"error":"line 3: no layout of mines fits this position"}` + "\n" + countDecidesAnswer; got.stdout != want {
		t.Errorf("printed %q, want %q", got.stdout, want)
	}
	run(t, "solve", positionFile(t, "empty.json", "")).wantError(t, exitFailure, "empty.json", "is empty")
	run(t, "solve", positionFile(t, "comma.json", "{\n\"mines\": 1,\n}\n")).wantError(t, exitFailure, "line 3: not valid JSON")
	run(t, "solve", positionFile(t, "cut.mine", "4x2x1\nF1HH")).wantError(t, exitFailure, "cut.mine")
	run(t, "solve", "missing.json").wantError(t, exitFailure, "missing.json", "no such file")
}

func TestSolveStreamGoesOnAfterABadLine(t *testing.T) {
	for line, cause := range map[string]string{
		`{"mines": 1, "rows": ["?1"`:                               "not valid JSON at byte 26",
		`[1, 2]`:                                                   "a JSON object",
		`{"rows": ["?1"]}`:                                         "“mines” must be",
		`{"mines": 1.5, "rows": ["?1"]}`:                           "“mines” must be",
		`{"mines": -1, "rows": ["?1"]}`:                            "from 0 to 2, not -1",
		`{"mines": 1, "rows": []}`:                                 "“rows” must be",
		`{"mines": 1, "rows": ["?1", 2]}`:                          "“rows” must be",
		`{"mines": 1, "rows": ["?1", "?"]}`:                        "row 1 has 1 cells",
		`{"mines": 1, "rows": ["?\u001b"]}`:                        "cell 1,0 is “\ufffd”",
		`{"mines": 1, "rows": ["?3"]}`:                             "no layout",
		`{"mines":1,"rows":["` + strings.Repeat("?", 1001) + `"]}`: "from 1 to 1000, not 1001",
		strings.Repeat("x", maxLineMiB<<20+1):                      "longer than 64 MiB",
	} {
		got := runIn("", "\ufeff"+line+"\r\n\r\n"+countDecides, "solve", "-")
		failure, next, _ := strings.Cut(got.stdout, "\n")
		if got.status != exitOK || !strings.HasPrefix(failure, `{"error":"line 1: `) || !strings.Contains(failure, cause) || next != countDecidesAnswer {
			t.Errorf("%.40s: got %+v, want an error with %q and then an answer", line, got, cause)
		}
	}
}

func TestSolveStreamAnswersBeforeTheNextLine(t *testing.T) {
	stdin, ask := io.Pipe()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		status <- Run(Env{Stdin: stdin, Stdout: stdout, Stderr: io.Discard}, []string{"solve", "--best", "-"})
	}()
	reader := bufio.NewReader(answers)
	for position, ending := range map[string]string{
		countDecides:                   `"best":[3,0],"win_chance":1}`,
		`{"mines": 1, "rows": ["?1"]}`: `"exact":true}`, // nothing is left to open
	} {
		if _, err := io.WriteString(ask, position+"\n"); err != nil {
			t.Fatal(err)
		}
		if got, err := reader.ReadString('\n'); err != nil || !strings.HasSuffix(got, ending+"\n") {
			t.Errorf("answer %q, error %v; want it to end in %s", got, err, ending)
		}
	}
	if err := ask.Close(); err != nil || <-status != exitOK {
		t.Error("the stream did not end well")
	}
}

func FuzzSolveStream(f *testing.F) {
	f.Add([]byte(countDecides + "\n" + `{"mines":3,"rows":["?2??","?3F?","1???"]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		got := runIn("", string(data), "solve", "--best", "-")
		if got.status != exitOK || strings.Count(got.stdout, "\n") > bytes.Count(data, []byte("\n"))+1 {
			t.Errorf("got %+v", got)
		}
		for line := range strings.Lines(got.stdout) {
			if !json.Valid([]byte(line)) {
				t.Errorf("not JSON: %s", line)
			}
		}
	})
}

func TestSolveTakesATotalFromTheFlagOrTheLevel(t *testing.T) {
	for name, content := range map[string]string{"typed.txt": "> F 1 ? ?\n", "typed": "F1##", "no-total.json": `{"rows": ["F1??"]}`, "other.mine": "4x1x2\nF1HH"} {
		if got := run(t, "solve", positionFile(t, name, content), "--json", "--mines", "1"); got != (outcome{stdout: countDecidesAnswer}) {
			t.Errorf("%s: %+v", name, got)
		}
	}
	typed := positionFile(t, "typed.txt", "F1??")
	run(t, "solve", typed).wantError(t, exitFailure, "typed.txt", "give the total with --mines")
	run(t, "solve", typed, "--mines", "5").wantError(t, exitFailure, "from 0 to 4, not 5")
	beginner := run(t, "solve", "--json", positionFile(t, "beginner.txt", "1????????\n"+strings.Repeat("?????????\n", 8)))
	if nineIn77 := ",0.116883"; !strings.Contains(beginner.stdout, nineIn77) {
		t.Errorf("got %+v, want the odds of 10 mines", beginner)
	}
}

func TestSolveGivesNoOddsForAnUnclearFile(t *testing.T) {
	for content, cause := range map[string]string{
		"4x3x2\n.1??\n.1??\n.1??\n":   "line 2 has “.”",
		"3x1x1\n.1?\n":                "line 2 has “.”", // it is a sound board all the same
		"5x3x3\nHHHHH\nH0HH\nHHHHH\n": "line 3 has 4 cells",
	} {
		run(t, "solve", positionFile(t, "a.mine", content)).wantError(t, exitFailure, "a.mine", cause)
	}
	run(t, "solve", positionFile(t, "a.txt", "*..\n...\n")).wantError(t, exitFailure, "a whole board")
}
