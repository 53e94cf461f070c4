package raster

import (
	"bytes"
	"errors"
	"image"
	"image/draw"

	"github.com/disintegration/imaging" // which brings PNG, JPEG, GIF, BMP and TIFF
	_ "golang.org/x/image/webp"         // for image.Decode

	"minesweeper/internal/locale"
)

// MaxPixels is the size of the largest picture, which holds two 4K screens.
const MaxPixels = 16_700_000

// Extensions lists, with their dots, those of the files that [Decode] takes.
func Extensions() []string {
	return []string{".bmp", ".gif", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
}

// Is reports whether a file begins as a picture does.
func Is(data []byte) bool {
	_, _, err := image.DecodeConfig(bytes.NewReader(data))
	return !errors.Is(err, image.ErrFormat)
}

// Decode reads a picture, and turns it upright if it says that it is not.
func Decode(data []byte) (Raster, error) {
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case errors.Is(err, image.ErrFormat):
		return nil, locale.M("screenshot.unknown_kind")
	case err != nil || config.Width < 1 || config.Height < 1:
		return nil, locale.M("screenshot.damaged")
	case int64(config.Width)*int64(config.Height) > MaxPixels:
		return nil, locale.M("screenshot.too_large", config.Width, config.Height, MaxPixels/1e6)
	}
	decoded, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil || decoded.Bounds().Empty() {
		return nil, locale.M("screenshot.damaged")
	}
	rgba, is := decoded.(*image.RGBA)
	if !is {
		rgba = image.NewRGBA(image.Rectangle{Max: decoded.Bounds().Size()})
		draw.Draw(rgba, rgba.Rect, decoded, decoded.Bounds().Min, draw.Src)
	}
	return New(rgba), nil
}
