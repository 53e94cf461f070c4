package screenshot

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"strings"
	"testing"

	"minesweeper/internal/dev/shots"
	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// onGradient gives a board with no frame, and so many cells' room to its left and right.
func onGradient(look shots.Look, view minefield.View, room int) *image.RGBA {
	picture := look.Draw(view)
	cells := picture.Rect.Inset(shots.Margin)
	window := image.NewRGBA(image.Rect(cells.Min.X-room*look.Pitch, cells.Min.Y, cells.Max.X+room*look.Pitch, cells.Max.Y))
	for at := range grid.Cells(window.Rect) {
		fade := uint8(250 - 100*(at.Y-window.Rect.Min.Y)/window.Rect.Dy())
		window.SetRGBA(at.X, at.Y, color.RGBA{255, fade, fade, 255})
	}
	draw.Draw(window, cells, picture, cells.Min, draw.Src)
	return window
}

func TestWideMarginsAreNotTakenForCells(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			view := shots.Played(seed, level(8, 8))
			source := read(t, shots.File(t, onGradient(shots.RandomLook(seed), view, 3), 0)).Source
			grids := []lattice.Grid{source.Grid.Part(image.Rect(-2, 0, 10, 8)), source.Grid}
			if r := source.bestOf(t.Context(), grids, true); r.IsSure() && !isRight(r, view) {
				t.Errorf("in silence, read\n%v", r.View)
			}
		})
	}
}

func TestAToolbarThatTheGridHasGrownOverIsLeftOut(t *testing.T) {
	look, view, r := shots.PlainLook(), shots.Played(2, level(14, 10)), rand.New(rand.NewPCG(1, 1))
	picture := look.Draw(view)
	for x := range view.Size.X {
		icon := image.Rect(3+r.IntN(6), 3+r.IntN(6), 12+r.IntN(8), 12+r.IntN(8)).Add(look.Cell(image.Pt(x, -1)).Min.Add(image.Pt(0, 1)))
		ink := color.RGBA{uint8(r.IntN(160)), uint8(r.IntN(160)), uint8(r.IntN(160)), 255}
		draw.Draw(picture, icon, image.NewUniform(ink), image.Point{}, draw.Src)
	}
	source := wantRead(t, shots.File(t, picture, 0), view).Source
	if got := source.bestOf(t.Context(), []lattice.Grid{source.Grid.Widened(grid.Top)}, true); !got.IsSure() || !isRight(got, view) {
		t.Errorf("doubting %v, read\n%v", doubted(got), got.View)
	}
}

func TestABoardBehindAnotherWindowIsNotTakenForWhole(t *testing.T) {
	for seed := range uint64(16) {
		look := shots.RandomLook(seed)
		picture := look.Draw(shots.Played(seed, level(18, 12)))
		other := picture.Rect
		other.Min.X = look.Cell(image.Pt(13, 0)).Min.X + look.Pitch*int(seed%4)/4
		draw.Draw(picture, other, image.NewUniform(color.RGBA{110, 60, 90, 255}), image.Point{}, draw.Src)
		if r := read(t, shots.File(t, picture, 0)); r.IsSure() && r.Position().Beyond&grid.Right == 0 {
			t.Errorf("seed %d: a board of %v is taken to end on the right", seed, r.View.Size)
		}
	}
}

func TestNumbersThatNeedMoreCellsOpenTheirSide(t *testing.T) {
	view := minefield.View{Size: image.Pt(10, 6)}
	for _, sign := range "#####10002" + strings.Repeat("#####20003"+"#2###20003", 2) + "#####10002" {
		view.Cells = append(view.Cells, minefield.Cell(strings.IndexRune("012345678#", sign)))
	}
	if r := wantRead(t, shots.File(t, shots.PlainLook().Draw(view), 0), view); r.Extent != Unclear || r.Position().Beyond != grid.Right {
		t.Errorf("extent %d with %v beyond", r.Extent, r.Position().Beyond.Names())
	}
}
