package cli

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/shots"
	"minesweeper/internal/game/format"
	"minesweeper/minefield"
)

func pictureFile(t *testing.T, picture image.Image) string {
	t.Helper()
	return positionFile(t, "shot.png", string(shots.File(t, picture, 0)))
}

func TestSolveReadsOurOwnWindowWithItsCounter(t *testing.T) {
	t.Chdir(t.TempDir())
	rows := slices.Repeat([]string{"........."}, 9)
	rows[0], rows[1] = "*........", ".*......."
	if err := format.Save("game.msr", fixture.Recording(fixture.Layout(rows...), fixture.Open(8, 8), fixture.Flag(1, 1))); err != nil {
		t.Fatal(err)
	}
	run(t, "snapshot", "--scale", "2", "game.msr", "shot.png")
	got := run(t, "solve", "--json", "shot.png")
	if want := `"rows":["??1000000","?F1000000","111000000","000000000",`; !strings.Contains(got.stdout, want) || !strings.Contains(got.stdout, `"total":2`) {
		t.Fatalf("got %+v, want %s and a total of 2", got, want)
	}
}

func TestSolveRefusesAPictureWithTheTrueCause(t *testing.T) {
	look, view := shots.PlainLook(), shots.Played(5, minefield.Level{Size: image.Pt(14, 12), Mines: 28})
	picture := look.Draw(view)
	whole, bare := pictureFile(t, picture), pictureFile(t, picture.SubImage(picture.Rect.Inset(shots.Margin)))
	cut := pictureFile(t, picture.SubImage(image.Rect(0, 0, look.Cell(image.Pt(10, 0)).Min.X+12, picture.Rect.Max.Y)))
	run(t, "solve", whole).wantError(t, exitFailure, "how many mines the 14x12 board has", "--part")
	run(t, "solve", "--mines", "1", whole).wantError(t, exitFailure, "no layout fits a total of 1;")
	run(t, "solve", bare).wantError(t, exitFailure, "no clear frame", "--part", "--mines")
	run(t, "solve", "--mines", "28", cut).wantError(t, exitFailure, "cut off at the right", "--part")
	if a, b := run(t, "solve", "--mines", "28", whole), run(t, "solve", "--mines", "28", bare); a.stdout != b.stdout || !strings.Contains(a.stdout, "28 mines") {
		t.Errorf("with a frame %+v, and without %+v", a, b)
	}
	if got := run(t, "solve", "--part", "--json", cut).stdout; !strings.Contains(got, `"probability":null`) || !strings.Contains(got, `"total":null`) {
		t.Errorf("a part gives %s", got)
	}

	blot := look.Cell(image.Pt(3, 4)).Union(look.Cell(image.Pt(5, 4))).Inset(2)
	draw.Draw(picture, blot, image.NewUniform(color.RGBA{255, 255, 120, 255}), image.Point{}, draw.Src)
	run(t, "solve", "--mines", "28", pictureFile(t, picture)).wantError(t, exitFailure, "could not tell", "3,4", "5,4")
	run(t, "solve", pictureFile(t, image.NewGray(image.Rect(0, 0, 99, 99)))).wantError(t, exitFailure, "no board was found")
	run(t, "solve", positionFile(t, "text.png", "1??")).wantError(t, exitFailure, "text.png", "not a PNG")
}

func TestSolveGivesOnlyWhatIsCertainOfAPart(t *testing.T) {
	path := positionFile(t, "part.json", `{"rows": ["3?", "??"]}`) // all mines, if that were the whole board
	if got := run(t, "solve", "--part", "--json", path); got.stdout != `{"safe":[],"mines":[],"probability":null,"exact":true}`+"\n" {
		t.Errorf("got %+v", got)
	}
	path = positionFile(t, "part.json", `{"rows": ["???", "?0?", "???"]}`)
	if got := run(t, "solve", "--part", path); !strings.Contains(got.stdout, "Safe (S):  0,0 1,0 2,0 0,1 2,1 0,2 1,2 2,2") {
		t.Errorf("got %+v", got)
	}
	run(t, "solve", "--part", "--best", path).wantError(t, exitUsage, "--part")
}
