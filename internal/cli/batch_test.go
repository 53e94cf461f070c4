package cli

import (
	"encoding/json"
	"image"
	"math"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

func TestGenerateIsTheSameForAnyWorkers(t *testing.T) {
	generate := func(args ...string) string {
		return run(t, append([]string{"generate", "--json", "--no-guess", "--level", "16x8/30", "--start", "15,2", "--count", "20"}, args...)...).stdout
	}
	boards := generate("--seed", "1", "--workers", "1")
	if boards != generate("--seed", "1", "--workers", "7") || boards == generate("--seed", "2") {
		t.Error("the seed alone should decide the boards")
	}
	if unseeded := generate(); unseeded == generate() {
		t.Error("two runs without a seed dealt the same boards")
	}
	seen := map[string]bool{}
	for line := range strings.Lines(boards) {
		var board struct {
			Rows  []string
			Start [2]int
		}
		if err := json.Unmarshal([]byte(line), &board); err != nil {
			t.Fatal(err)
		}
		layout := fixture.Layout(board.Rows...)
		if seen[line] = true; layout.Level().String() != "16x8/30" || board.Start != [2]int{15, 2} || layout.Cell(image.Pt(15, 2)) != 0 {
			t.Errorf("wrong board %s", line)
		}
	}
	if len(seen) != 20 {
		t.Errorf("%d different boards, want 20", len(seen))
	}
}

// Scripts rely on a seed's boards, which are the same on every platform.
func TestGenerateWritesATextBoardThatASeedFixes(t *testing.T) {
	got := run(t, "generate", "--level", "6x3/4", "--seed", "1", "--start", "0,0", "--no-guess")
	if want := "# 6x3/4, seed 1\n# start 0,0\n...***\n......\n..*...\n"; got != (outcome{stdout: want}) {
		t.Errorf("got %#v, want %q", got, want)
	}
	if read := run(t, "analyze", positionFile(t, "board.txt", got.stdout)); !strings.Contains(read.stdout, "6x3/4") {
		t.Errorf("read back as %+v", read)
	}
}

func TestBatchesRefuse(t *testing.T) {
	run(t, "generate", "--start", "30,0").wantError(t, exitUsage, "--start", "0 to 29", "0 to 15")
	run(t, "generate", "--start", "3").wantError(t, exitUsage, "--start", "such as 3,3")
	run(t, "generate", "--level", "9x9/81").wantError(t, exitUsage, "from 1 to 80")
	run(t, "generate", "--level", "9x9/73", "--no-guess", "--count", "99").wantError(t, exitFailure, "no board")
	run(t, "autoplay", "--games", "0").wantError(t, exitUsage, "--games", "from 1 to")
	run(t, "autoplay", "--workers", "0").wantError(t, exitUsage, "--workers", "from 1 to")
}

func TestAutoplayIsTheSameForAnyWorkers(t *testing.T) {
	play := func(workers string) (result map[string]float64) {
		got := run(t, "autoplay", "--json", "--level", "10x10/20", "--games", "300", "--seed", "1", "--workers", workers)
		if err := json.Unmarshal([]byte(got.stdout), &result); err != nil {
			t.Fatalf("%v in %+v", err, got)
		}
		return result
	}
	one, many := play("1"), play("5")
	rate := one["wins"] / 300
	if one["wins"] != many["wins"] || one["games"] != 300 || one["win_rate"] != rate || rate < 0.4 || rate > 0.7 ||
		math.Abs(one["ci95"]-0.056) > 0.003 {
		t.Errorf("one worker gave %v and five gave %v", one, many)
	}
}

func TestAutoplayClaimsNoCertainty(t *testing.T) {
	got := run(t, "autoplay", "--level", "2x1/1", "--games", "100")
	if !strings.Contains(got.stdout, "100 of 100") || !strings.Contains(got.stdout, "100.00% ± 3.00") {
		t.Errorf("got %+v", got)
	}
}

func TestAGeneratedBoardReadsBackWithItsStartCell(t *testing.T) {
	path := boardFile(t, run(t, "generate", "--level", "beginner", "--no-guess", "--start", "2,7").stdout)
	if rec, err := format.Open(path); err != nil || rec.Start == nil || *rec.Start != image.Pt(2, 7) {
		t.Errorf("read back as %+v, %v", rec, err)
	}
	path = boardFile(t, run(t, "generate", "--level", "beginner", "--count", "2").stdout)
	run(t, "analyze", path).wantError(t, exitFailure, "line 14", "second board")
}
