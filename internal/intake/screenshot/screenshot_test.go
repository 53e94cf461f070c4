package screenshot

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomonobold"

	"minesweeper/internal/dev/shots"
	"minesweeper/internal/game/format"
	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/view/board"
	"minesweeper/minefield"
)

func read(t testing.TB, data []byte, looks ...naming.Look) *Reading {
	t.Helper()
	picture, err := raster.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return Read(t.Context(), Source{Picture: picture, Knowledge: naming.Knowledge{Looks: looks}})
}

func doubted(r *Reading) (cells []image.Point) {
	for _, g := range r.Doubts() {
		cells = append(cells, g.Cells...)
	}
	return cells
}

func isRight(r *Reading, want minefield.View) bool {
	return r.View.Size == want.Size && slices.EqualFunc(r.View.Cells, want.Cells, func(got, cell minefield.Cell) bool { return got == format.InPlay(cell) })
}

// wantNoneWrong allows a reading that would be asked about.
func wantNoneWrong(t *testing.T, r *Reading, want minefield.View) {
	t.Helper()
	if r.IsSure() && r.Extent == Whole && !isRight(r, want) {
		t.Errorf("in silence, read\n%v\nfor\n%v", r.View, want)
	}
}

func wantRead(t *testing.T, data []byte, want minefield.View) *Reading {
	t.Helper()
	r := read(t, data)
	if !r.IsSure() || !isRight(r, want) {
		t.Errorf("doubting %v, read\n%v\nfor\n%v", doubted(r), r.View, want)
	}
	if r.View.Mines != want.Mines && r.View.Mines != unknown {
		t.Errorf("read %d mines, want %d", r.View.Mines, want.Mines)
	}
	return r
}

func level(width, height int) minefield.Level {
	return minefield.Level{Size: image.Pt(width, height), Mines: width * height / 6}
}

// madeUp gives a picture in a random look, which may be resampled and a JPEG.
func madeUp(t testing.TB, seed uint64) ([]byte, minefield.View) {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 3))
	view := shots.Played(seed, level(8+r.IntN(12), 8+r.IntN(8)))
	picture := shots.RandomLook(seed).Draw(view)
	if r.IntN(2) == 0 {
		picture = shots.Resampled(picture, 0.75+0.6*r.Float64())
	}
	return shots.File(t, picture, r.IntN(2)*(70+r.IntN(25))), view
}

func TestMostLooksNeverSeenAreReadAndNoneWrongly(t *testing.T) {
	const looks, mostAsked = 60, 6
	var asked []uint64
	for seed := range uint64(looks) {
		data, view := madeUp(t, seed)
		r := read(t, data)
		t.Run(fmt.Sprint(seed), func(t *testing.T) { wantNoneWrong(t, r, view) })
		if !r.IsSure() || r.Extent != Whole {
			asked = append(asked, seed)
		}
	}
	if len(asked) > mostAsked {
		t.Errorf("the looks %v are asked about", asked)
	}
}

func TestAnUnevenPitchIsFollowed(t *testing.T) {
	look, view := shots.PlainLook(), shots.Played(1, level(30, 16))
	look.Border, look.Spare = shots.Gaps, 13
	wantRead(t, shots.File(t, look.Draw(view), 0), view)
}

func TestSmallBoldDigitsOfOneColourAreToldApart(t *testing.T) {
	for seed := range uint64(8) {
		look, view := shots.PlainLook(), shots.Played(seed, level(12, 12))
		look.Font, look.Pitch, look.Height, look.Inks = gomonobold.TTF, 24, 0.33+0.01*float64(seed), [9]color.RGBA(slices.Repeat(look.Inks[:1], 9))
		wantRead(t, shots.File(t, shots.Resampled(look.Draw(view), 23.0/24), 0), view)
	}
}

func TestAMarkOfAnotherShapeIsNoFlag(t *testing.T) {
	look, view := shots.PlainLook(), shots.Played(1, level(12, 12))
	flag := slices.Index(view.Cells, minefield.Flagged)
	view.Cells[flag] = minefield.Covered
	picture, cell := look.Draw(view), look.Cell(grid.Point(view.Size, flag))
	for _, bar := range [...]image.Rectangle{image.Rect(6, 7, 19, 10), image.Rect(6, 15, 19, 18)} {
		draw.Draw(picture, bar.Add(cell.Min), image.Black, image.Point{}, draw.Src)
	}
	wantRead(t, shots.File(t, picture, 0), view)
}

func TestAnsweringEachDoubtOnceTeachesTheLook(t *testing.T) {
	look, view, next := shots.PlainLook(), shots.Played(2, level(14, 12)), shots.Played(3, level(9, 9))
	look.Dots = true
	r, asked := read(t, shots.File(t, look.Draw(view), 0)), 0
	for ; len(r.Doubts()) > 0 && asked <= len(r.Groups); asked++ {
		g, source := r.Doubts()[0], r.Source
		source.Answers = slices.Concat(source.Answers, g.Named(view.At(g.Cells[0])))
		r = source.Read(t.Context())
	}
	if asked == 0 || !r.IsSure() || !isRight(r, view) {
		t.Fatalf("after %d answers it reads\n%v", asked, r.View)
	}
	looks := naming.Learn(naming.Learn(nil, r.Groups), r.Groups)
	look.Pitch = 33
	if r := read(t, shots.File(t, look.Draw(next), 90), looks...); len(looks) != 1 || !r.IsSure() || !isRight(r, next) {
		t.Errorf("with %d looks, doubting %v, it reads\n%v", len(looks), doubted(r), r.View)
	}
}

func TestAGridLaidByHandSnapsToTheBoard(t *testing.T) {
	look, view := shots.PlainLook(), shots.Played(4, level(13, 10))
	source := read(t, shots.File(t, look.Draw(view), 0)).Source
	for exact, count := range map[bool]image.Point{false: {9, 9}, true: view.Size} {
		source.Grid = lattice.Grid{
			lattice.Over(raster.Span{From: shots.Margin - 4, Length: 13*24 + 7}, count.X),
			lattice.Over(raster.Span{From: shots.Margin + 3, Length: 10*24 - 1}, count.Y),
		}
		if r := source.Snap(t.Context(), exact); !r.IsSure() || !isRight(r, view) {
			t.Errorf("from %v cells it reads\n%v", count, r.View)
		}
	}
}

func TestTheExtentFollowsTheFrameAndTheSize(t *testing.T) {
	look, view := shots.PlainLook(), shots.Played(5, level(14, 12))
	picture, corner := look.Draw(view), look.Cell(image.Point{}).Min
	for name, c := range map[string]struct {
		crop   image.Rectangle
		extent Extent
		beyond grid.Sides
	}{
		"framed":   {picture.Rect, Whole, 0},
		"no frame": {picture.Rect.Inset(shots.Margin), Unclear, grid.AllSides},
		"cut":      {image.Rect(0, 0, corner.X+10*24+12, picture.Rect.Max.Y), Part, grid.Right},
		"at lines": {image.Rect(0, 0, corner.X+10*24, corner.Y+7*24), Unclear, grid.Right | grid.Bottom},
	} {
		r := read(t, shots.File(t, picture.SubImage(c.crop), 0))
		if !r.IsSure() || r.Extent != c.extent || r.Position().Beyond != c.beyond {
			t.Errorf("%s: extent %d with %v beyond, doubting %v", name, r.Extent, r.Position().Beyond.Names(), doubted(r))
		}
	}
}

func TestNoCropPassesForAFramedBoardOrIsMisread(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(40) {
		look, view := shots.RandomLook(seed), shots.Played(seed, level(14, 12))
		picture := look.Draw(view)
		crop := image.Rect(r.IntN(3*look.Pitch), r.IntN(3*look.Pitch), (7+r.IntN(6))*look.Pitch, (6+r.IntN(5))*look.Pitch)
		reading := read(t, shots.File(t, picture.SubImage(crop), 0))
		if !reading.IsSure() {
			continue
		}
		if lacking := grid.Right | grid.Bottom; reading.Unseen&lacking != lacking {
			t.Errorf("seed %d: cells may go on only at %v", seed, reading.Unseen.Names())
		}
		for row := range strings.Lines(reading.View.String()) {
			if !strings.Contains(view.String(), strings.TrimSpace(row)) {
				t.Errorf("seed %d: the board has no row %q", seed, row)
			}
		}
	}
}

func TestOurOwnWindowOnTheScreenIsPassedOver(t *testing.T) {
	ours, theirs := shots.Played(6, level(16, 16)), shots.Played(7, level(9, 9))
	screen := shots.OnDesktop(window(t, board.Picture{Cells: position{ours}}, "classic", cellsOf(20)), image.Pt(900, 700), image.Pt(20, 160))
	alone := read(t, shots.File(t, screen, 0)).Source
	other := shots.PlainLook().Draw(theirs)
	draw.Draw(screen, other.Rect.Add(image.Pt(410, 200)), other, image.Point{}, draw.Src)
	both := read(t, shots.File(t, screen, 0))
	source := both.Source
	source.OnShow, alone.OnShow = ours, ours
	if !isRight(both, ours) || !isRight(Read(t.Context(), source), theirs) || !isRight(Read(t.Context(), alone), ours) {
		t.Error("the wrong board was taken")
	}
}

func TestADitheredPictureIsRead(t *testing.T) {
	view := shots.Played(8, level(16, 16))
	var data bytes.Buffer
	if err := gif.Encode(&data, window(t, board.Picture{Cells: position{view}}, "classic", cellsOf(24)), nil); err != nil {
		t.Fatal(err)
	}
	wantRead(t, data.Bytes(), view)
}

func TestWhatIsNoBoardIsNotRead(t *testing.T) {
	blank := position{minefield.View{Size: image.Pt(30, 16), Cells: make([]minefield.Cell, 30*16)}}
	for name, picture := range map[string]image.Image{
		"empty cells": window(t, board.Picture{Cells: blank}, "classic", cellsOf(24)),
		"a desktop":   shots.OnDesktop(&image.RGBA{}, image.Pt(800, 600), image.Point{}),
		"one pixel":   image.NewGray(image.Rect(0, 0, 1, 1)),
	} {
		if r := read(t, shots.File(t, picture, 80)); r.IsSure() {
			t.Errorf("%s: read a board of %v", name, r.View.Size)
		}
	}
}

func FuzzRead(f *testing.F) {
	picture := window(f, board.Picture{Cells: played(1, 5, 4, 0.6)}, "classic", cellsOf(12))
	f.Add(shots.File(f, picture, 0))
	f.Add(shots.File(f, picture, 50))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := raster.Decode(data); err != nil {
			return
		}
		if r := read(t, data); len(r.View.Cells) != r.View.Size.X*r.View.Size.Y {
			t.Errorf("%d cells in %v", len(r.View.Cells), r.View.Size)
		}
	})
}

// BenchmarkRead4K reads an expert game on a 4K desktop, beside the decoding that is part of it.
func BenchmarkRead4K(b *testing.B) {
	for _, cell := range []int{16, 64} {
		expert := window(b, board.Picture{Cells: position{shots.Played(1, level(30, 16))}}, "classic", cellsOf(cell))
		data := shots.File(b, shots.OnDesktop(expert, image.Pt(3840, 2160), image.Pt(700, 500)), 0)
		b.Run(fmt.Sprint("decode/cell=", cell), func(b *testing.B) {
			for b.Loop() {
				if _, err := raster.Decode(data); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("all/cell=", cell), func(b *testing.B) {
			for b.Loop() {
				if !read(b, data).IsSure() {
					b.Fatal("the board was not read")
				}
			}
		})
	}
}
