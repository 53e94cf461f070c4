// Package screenshot reads a position from a picture of a game: ours in any skin, or another with
// the classic look. It finds places that repeat both ways, fits a grid to the cells' rims there,
// and compares each cell with sprites by the colour and the shape of its ink.
package screenshot

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// MaxPixels is the size of the largest picture, which holds two 4K screens. Its sum of lightness
// fits 32 bits.
const MaxPixels = 16_700_000

// Reading is what a picture shows.
type Reading struct {
	// View has open, covered and flagged cells; a lost game is given as it was before the loss.
	// Its Mines is -1 unless the counter could be read.
	View minefield.View
	// Doubtful lists the cells that may be misread, row by row.
	Doubtful []image.Point
}

const pngMagic, jpegMagic = "\x89PNG\r\n\x1a\n", "\xff\xd8\xff"

// Is reports whether a file begins as a PNG or a JPEG does.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(pngMagic)) || bytes.HasPrefix(data, []byte(jpegMagic))
}

// Read gives the position of the largest board in a PNG or JPEG file.
func Read(data []byte) (Reading, error) {
	rgba, err := decode(data)
	if err != nil {
		return Reading{}, err
	}
	return read(newPicture(rgba))
}

func decode(data []byte) (*image.RGBA, error) {
	measure, unpack := jpeg.DecodeConfig, jpeg.Decode
	if bytes.HasPrefix(data, []byte(pngMagic)) {
		measure, unpack = png.DecodeConfig, png.Decode
	}
	config, err := measure(bytes.NewReader(data))
	if err != nil {
		return nil, locale.M("screenshot.damaged")
	}
	if int64(config.Width)*int64(config.Height) > MaxPixels {
		return nil, locale.M("screenshot.too_large", config.Width, config.Height, MaxPixels/1e6)
	}
	decoded, err := unpack(bytes.NewReader(data))
	if err != nil {
		return nil, locale.M("screenshot.damaged")
	}
	if rgba, is := decoded.(*image.RGBA); is {
		return rgba, nil
	}
	rgba := image.NewRGBA(decoded.Bounds())
	draw.Draw(rgba, rgba.Rect, decoded, rgba.Rect.Min, draw.Src)
	return rgba, nil
}

func read(p *picture) (Reading, error) {
	looks := loadLooks()
	g, reader := findGrid(p, looks)
	if reader == nil {
		return Reading{}, locale.M("screenshot.no_board")
	}
	reading := reader.readAll(g)
	reading.View.Mines = totalMines(p, g, looksLike(p, g, looks), reading.View)
	return reading, nil
}
