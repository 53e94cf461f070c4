package cli

import (
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

var update = flag.Bool("update", false, "write the golden pictures instead of comparing with them")

func boardFile(t *testing.T, rows ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(path, []byte(strings.Join(rows, "\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func readPicture(t *testing.T, path string) *image.RGBA {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture.(*image.RGBA)
}

func TestGoldenPictures(t *testing.T) {
	rows := []string{"***......", "*.*..*...", "***..**..", ".........", "*.......*"}
	board, game := boardFile(t, rows...), filepath.Join(t.TempDir(), "game.msr")
	if err := format.Save(game, fixture.Recording(fixture.Layout(rows...), fixture.Open(8, 0), fixture.Flag(6, 2), fixture.Open(0, 0))); err != nil {
		t.Fatal(err)
	}
	const moves = " --open 8,0 --open 1,1 --open 4,4 --flag 6,2 --flag 3,0"
	for name, c := range map[string][2]string{
		"covered":  {board, "--scale 1"},
		"playing":  {board, "--scale 2" + moves},
		"lost":     {board, "--scale 3 --lang es" + moves + " --open 0,0"},
		"mooncake": {board, "--edition mooncake --lang zh-Hans" + moves + " --open 0,0"},
		"replay":   {game, "--at 1500 --skin dark --lang zh-Hant --scale 1"},
	} {
		golden := filepath.Join("testdata", "golden", name+".png")
		out := filepath.Join(t.TempDir(), "out.png")
		if *update {
			out = golden
		}
		if result := run(t, append([]string{"snapshot", c[0], out}, strings.Fields(c[1])...)...); result.status != exitOK {
			t.Fatalf("%s: %+v", name, result)
		}
		if got, want := readPicture(t, out), readPicture(t, golden); got.Rect != want.Rect || string(got.Pix) != string(want.Pix) {
			t.Errorf("%s differs; run the test with -update and look at the change", golden)
		}
	}
}

func TestASnapshotOfAHugeBoardScrolls(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out.png")
	result := run(t, "--json", "snapshot", boardFile(t, strings.Repeat(".", 1000)), out)
	if width := readPicture(t, out).Rect.Dx(); width != snapshotSide || !strings.Contains(result.stdout, `"width":8192`) {
		t.Errorf("%d wide: %+v", width, result)
	}
}

func TestASnapshotTakesAnyCell(t *testing.T) {
	board, out := boardFile(t, strings.Repeat(".", 20)), filepath.Join(t.TempDir(), "out.png")
	result := run(t, "snapshot", board, out, "--cell", "23")
	if width, margin := readPicture(t, out).Rect.Dx(), 17; width != 20*23+2*margin {
		t.Errorf("%d wide: %+v", width, result)
	}
	run(t, "snapshot", board, out, "--cell", "11").wantError(t, exitUsage, "--cell", "12 to 128")
	run(t, "snapshot", board, out, "--cell", "23", "--scale", "2").wantError(t, exitUsage, "--cell", "--scale")
}

func TestSnapshotRefusals(t *testing.T) {
	board, out := boardFile(t, "*.."), filepath.Join(t.TempDir(), "out.png")
	run(t, "snapshot", board).wantError(t, exitUsage, "OUT.png is missing")
	run(t, "snapshot", board, board).wantError(t, exitUsage, ".png")
	run(t, "snapshot", board, out, "--open", "3,0").wantError(t, exitUsage, "0,0 to 2,0")
	run(t, "snapshot", board, out, "--at", "-1").wantError(t, exitUsage, "--at", "from 0")
	run(t, "snapshot", board, filepath.Join(out, "out.png")).wantError(t, exitFailure, "cannot write", "no such file")
}
