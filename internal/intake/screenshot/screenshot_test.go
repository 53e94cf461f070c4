package screenshot

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/draw"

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

// onDesktop puts a window on a wallpaper, among chequers and tables that repeat as a board does.
func onDesktop(window *image.RGBA, size, at image.Point) *image.RGBA {
	desktop := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			c := color.RGBA{uint8(x / 16), uint8(y / 9), uint8(128 + x*y/4096%64), 255}
			switch {
			case y < size.Y/5 && (x/15+y/15)%2 == 0:
				c = color.RGBA{204, 204, 204, 255}
			case y < size.Y/5, x > size.X*4/5 && x%20 > 0 && y%20 > 0:
				c = color.RGBA{255, 255, 255, 255}
			case x > size.X*4/5:
				c = color.RGBA{212, 212, 212, 255}
			}
			desktop.SetRGBA(x, y, c)
		}
	}
	draw.Draw(desktop, window.Rect.Add(at), window, image.Point{}, draw.Src)
	return desktop
}

func resampled(picture *image.RGBA, times float64) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, int(float64(picture.Rect.Dx())*times), int(float64(picture.Rect.Dy())*times)))
	draw.BiLinear.Scale(out, out.Rect, picture, picture.Rect, draw.Src, nil)
	return out
}

// file gives a JPEG of that quality, or for 0 a PNG.
func file(t testing.TB, picture image.Image, quality int) []byte {
	t.Helper()
	var data bytes.Buffer
	var err error
	if quality > 0 {
		err = jpeg.Encode(&data, picture, &jpeg.Options{Quality: quality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

// misread gives the cells that are read wrongly, and those of them that are not called doubtful.
func misread(t *testing.T, data []byte, want position) (r Reading, wrong, silent []image.Point) {
	t.Helper()
	r, err := Read(data)
	if err != nil || r.View.Size != want.Size {
		t.Fatalf("read a board of %v, %v; want %v", r.View.Size, err, want.Size)
	}
	for i, cell := range r.View.Cells {
		if at := image.Pt(i%want.Size.X, i/want.Size.X); cell != meaning(want.Cells[i]) {
			if wrong = append(wrong, at); !slices.Contains(r.Doubtful, at) {
				silent = append(silent, at)
			}
		}
	}
	if r.View.Mines != want.Mines && r.View.Mines != unknown {
		t.Errorf("read %d mines, want %d", r.View.Mines, want.Mines)
	}
	return r, wrong, silent
}

func wantRead(t *testing.T, data []byte, want position) Reading {
	t.Helper()
	r, wrong, _ := misread(t, data, want)
	if len(wrong)+len(r.Doubtful) > 0 {
		t.Errorf("misread %v, doubted %v", wrong, r.Doubtful)
	}
	return r
}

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
					picture = resampled(picture, c.times)
				}
				hasLights := name != "sand" && name != "pebbles"
				if r := wantRead(t, file(t, picture, c.quality), p); hasLights && c.quality == 0 && c.times == 1 && r.View.Mines != p.Mines {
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
			desktop := onDesktop(window(t, board.Picture{Cells: p}, "classic", cellsOf(13)), image.Pt(1024, 600), image.Pt(301, 157))
			if r := wantRead(t, file(t, desktop, 0), p); r.View.Mines != p.Mines {
				t.Errorf("read %d mines, want %d", r.View.Mines, p.Mines)
			}
		})
	}
}

func TestAGridOfBlankCellsIsNoBoardAtAnyPitch(t *testing.T) {
	blank := position{minefield.View{Size: image.Pt(30, 16), Cells: make([]minefield.Cell, 30*16)}}
	if r, err := Read(file(t, window(t, board.Picture{Cells: blank}, "classic", cellsOf(24)), 80)); err == nil {
		t.Errorf("read a board of %v", r.View.Size)
	}
}

func TestABareGridIsReadWithNoTotal(t *testing.T) {
	p := played(5, 9, 9, 0.6)
	grid := window(t, board.Picture{Cells: p}, "classic", board.Classic(1)).SubImage(image.Rect(12, 75, 12+144, 75+144))
	if r := wantRead(t, file(t, grid, 0), p); r.View.Mines != unknown {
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
			wantRead(t, file(t, picture.SubImage(picture.Rect.Inset(8).Add(image.Pt(0, 70))), 0), p)
		})
	}
}

func TestWhatIsHiddenOrRuinedIsDoubted(t *testing.T) {
	for i, name := range skin.Names() {
		p := played(uint64(i), 14, 9, 0.8)
		picture := window(t, board.Picture{Cells: p}, name, board.Classic(1))
		t.Run(name+" ruined", func(t *testing.T) {
			if _, _, silent := misread(t, file(t, resampled(picture, 0.77), 50), p); len(silent) > 0 {
				t.Errorf("misread %v in silence", silent)
			}
		})
		t.Run(name+" hidden", func(t *testing.T) {
			tooltip := image.Rect(12+5*16+3, 75+3*16+2, 12+8*16-3, 75+4*16-1)
			draw.Draw(picture, tooltip, image.NewUniform(color.RGBA{255, 255, 160, 255}), image.Point{}, draw.Src)
			if r, _, _ := misread(t, file(t, picture, 0), p); !slices.Contains(r.Doubtful, image.Pt(5, 3)) || !slices.Contains(r.Doubtful, image.Pt(7, 3)) {
				t.Errorf("doubted %v", r.Doubtful)
			}
		})
	}
}

func TestAnyCropIsRefusedOrReadAsAPartOfTheBoard(t *testing.T) {
	p, r := played(7, 9, 9, 0.6), rand.New(rand.NewPCG(1, 1))
	picture := window(t, board.Picture{Cells: p}, "classic", board.Classic(1))
	for range 40 {
		corner := image.Pt(r.IntN(60), 60+r.IntN(60))
		crop := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1+r.IntN(110), 1+r.IntN(110)))}
		reading, err := Read(file(t, picture.SubImage(crop), 0))
		if err != nil {
			continue
		}
		for row := range strings.Lines(reading.View.String()) {
			if row = strings.TrimSpace(row); !strings.Contains(p.String(), row) {
				t.Errorf("%v has the row %q, which the board has not", crop, row)
			}
		}
	}
}

// claiming gives the start of a PNG that claims a size.
func claiming(t *testing.T, width, height uint32) []byte {
	t.Helper()
	data := file(t, image.NewRGBA(image.Rect(0, 0, 1, 1)), 0)[:33]
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

func TestABadPictureIsRefusedWithItsCause(t *testing.T) {
	empty := onDesktop(&image.RGBA{}, image.Pt(800, 600), image.Point{})
	for name, c := range map[string]struct {
		data []byte
		says string
	}{
		"too large": {claiming(t, 60000, 60000), "60000×60000, and the most is 16.7 million pixels"},
		"cut short": {claiming(t, 600, 600), "damaged"},
		"half":      {file(t, empty, 80)[:2000], "damaged"},
		"no board":  {file(t, empty, 0), "no board"},
		"one pixel": {file(t, image.NewGray(image.Rect(0, 0, 1, 1)), 0), "no board"},
	} {
		if _, err := Read(c.data); !Is(c.data) || err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: %v, want %q", name, err, c.says)
		}
	}
}

func FuzzRead(f *testing.F) {
	picture := window(f, board.Picture{Cells: played(1, 5, 4, 0.6)}, "classic", cellsOf(12))
	f.Add(file(f, picture, 0))
	f.Add(file(f, picture, 50))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := Read(data); err == nil && len(r.View.Cells) != r.View.Size.X*r.View.Size.Y {
			t.Errorf("%d cells in %v", len(r.View.Cells), r.View.Size)
		}
	})
}

// BenchmarkRead4K reads an expert game on a 4K desktop, beside the decoding that is part of it.
func BenchmarkRead4K(b *testing.B) {
	for _, cell := range []int{16, 64} {
		expert := window(b, board.Picture{Cells: played(1, 30, 16, 0.6)}, "classic", cellsOf(cell))
		data := file(b, onDesktop(expert, image.Pt(3840, 2160), image.Pt(700, 500)), 0)
		for name, work := range map[string]func() error{
			"decode": func() error { _, err := decode(data); return err },
			"all":    func() error { _, err := Read(data); return err },
		} {
			b.Run(fmt.Sprint(name, "/cell=", cell), func(b *testing.B) {
				for b.Loop() {
					if err := work(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
