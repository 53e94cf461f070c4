package screenshot

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

	"minesweeper/internal/dev/shots"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/minefield"
)

// position is a game half played, which a scene can draw.
type position struct{ minefield.View }

func (p position) Level() minefield.Level             { return minefield.Level{Size: p.Size, Mines: p.Mines} }
func (p position) Cell(at image.Point) minefield.Cell { return p.At(at) }
func (p position) Changes() int                       { return 0 }
func (p position) MinesLeft() int                     { return p.Mines - strings.Count(p.String(), "F") }

// played gives a position whose mines grow denser to the right, so that every number comes up. That
// share of it is open, in patches.
func played(seed uint64, width, height int, opened float64) position {
	r := rand.New(rand.NewPCG(seed, 1))
	p := position{minefield.View{Size: image.Pt(width, height), Cells: make([]minefield.Cell, width*height)}}
	mines, patches := map[image.Point]bool{}, map[image.Point]bool{}
	for i := range p.Cells {
		at := image.Pt(i%width, i/width)
		if patches[at] = r.Float64() < opened; r.Float64() < 0.8*float64(at.X*at.X)/float64(width*width) {
			mines[at] = true
		}
	}
	for i := range p.Cells {
		switch at := image.Pt(i%width, i/width); {
		case !patches[at.Div(3)]:
			p.Cells[i] = minefield.Covered
		case mines[at]:
			p.Cells[i] = minefield.Covered + minefield.Cell(r.IntN(2))
		default:
			for n := range 9 {
				if mines[at.Add(image.Pt(n%3-1, n/3-1))] {
					p.Cells[i]++
				}
			}
		}
	}
	p.Mines = len(mines)
	return p
}

func window(t testing.TB, p board.Picture, skinName string, sizes board.Sizes) *image.RGBA {
	t.Helper()
	look, err := skin.Load(skinName)
	if err != nil {
		t.Fatal(err)
	}
	s := scene.Scene{Board: board.Board{Camera: &board.Camera{}}, Skin: look, Words: locale.Load(locale.English, ""), Sizes: sizes, Picture: p}
	s.Strip.Say(scene.Status, "Some words, as a status strip has them.")
	return s.Paint(image.Pt(8192, 8192))
}

func cellsOf(pixels int) board.Sizes { return board.Sizes{Cell: pixels, Text: 100} }

func TestEverySkinIsReadAtAnySizeAndInAnyCopy(t *testing.T) {
	copies := []struct {
		sizes   board.Sizes
		times   float64
		quality int
	}{
		{cellsOf(12), 1, 0}, {board.Classic(1), 1, 75}, {cellsOf(23), 1, 60},
		{board.Classic(1), 1.37, 0}, {board.Classic(2), 0.59, 85}, {cellsOf(71), 1, 0},
	}
	for i, name := range skin.Names() {
		for j, c := range copies {
			t.Run(fmt.Sprint(name, c), func(t *testing.T) {
				t.Parallel()
				p := played(uint64(10*i+j), 14, 9, 0.7)
				picture := window(t, board.Picture{Cells: p, Zeros: name == "sand"}, name, c.sizes)
				if c.times != 1 {
					picture = shots.Resampled(picture, c.times)
				}
				hasLights := name != "sand" && name != "pebbles"
				if r := wantRead(t, shots.File(t, picture, c.quality), p.View); hasLights && c.quality == 0 && c.times == 1 && r.View.Mines != p.Mines {
					t.Errorf("read %d mines, want %d", r.View.Mines, p.Mines)
				}
			})
		}
	}
}

func TestABoardIsFoundOnADesktop(t *testing.T) {
	for name, p := range map[string]position{
		"half played": played(1, 30, 16, 0.5), "covered": played(2, 9, 9, 0), "all open": played(3, 16, 16, 1), "low": played(4, 20, 3, 0.5),
	} {
		t.Run(name, func(t *testing.T) {
			desktop := shots.OnDesktop(window(t, board.Picture{Cells: p}, "classic", cellsOf(13)), image.Pt(1024, 600), image.Pt(301, 157))
			if r := wantRead(t, shots.File(t, desktop, 0), p.View); r.View.Mines != p.Mines {
				t.Errorf("read %d mines, want %d", r.View.Mines, p.Mines)
			}
		})
	}
}

func TestABareGridIsReadWithNoTotal(t *testing.T) {
	p := played(5, 9, 9, 0.6)
	grid := window(t, board.Picture{Cells: p}, "classic", board.Classic(1)).SubImage(image.Rect(12, 75, 12+144, 75+144))
	if r := wantRead(t, shots.File(t, grid, 0), p.View); r.View.Mines != unknown {
		t.Errorf("read %d mines with no counter", r.View.Mines)
	}
}

func TestALostGameIsReadAsItWasBeforeTheLoss(t *testing.T) {
	for _, name := range skin.Names() {
		p := played(6, 12, 9, 0.7)
		ends := []minefield.Cell{minefield.Mine, minefield.HitMine, minefield.Questioned, minefield.Mine, minefield.WrongFlag}
		for i, cell := range p.Cells {
			if cell == minefield.Covered && i%2 == 0 {
				p.Cells[i] = ends[i%len(ends)]
			}
		}
		p.Mines = unknown
		picture := window(t, board.Picture{Cells: p}, name, cellsOf(20))
		t.Run(name, func(t *testing.T) {
			wantRead(t, shots.File(t, picture.SubImage(picture.Rect.Inset(8).Add(image.Pt(0, 70))), 0), p.View)
		})
	}
}

func TestWhatIsHiddenOrRuinedIsDoubted(t *testing.T) {
	for i, name := range skin.Names() {
		p := played(uint64(i), 14, 9, 0.8)
		picture := window(t, board.Picture{Cells: p}, name, board.Classic(1))
		t.Run(name+" ruined", func(t *testing.T) {
			wantNoneWrong(t, read(t, shots.File(t, shots.Resampled(picture, 0.77), 50)), p.View)
		})
		t.Run(name+" hidden", func(t *testing.T) {
			tooltip := image.Rect(12+5*16+3, 75+3*16+2, 12+8*16-3, 75+4*16-1)
			draw.Draw(picture, tooltip, image.NewUniform(color.RGBA{255, 255, 160, 255}), image.Point{}, draw.Src)
			if doubted := doubted(read(t, shots.File(t, picture, 0))); !slices.Contains(doubted, image.Pt(5, 3)) || !slices.Contains(doubted, image.Pt(7, 3)) {
				t.Errorf("doubted %v", doubted)
			}
		})
	}
}
