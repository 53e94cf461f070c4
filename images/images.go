// Package images holds the game's skins and its application icon.
package images

import (
	"bytes"
	"embed"
	"fmt"
	"image"
	"image/png"
	"io/fs"
)

//go:generate go run minesweeper/internal/dev/tools/drawart .

//go:embed skins icon
var files embed.FS

// Skins gives a folder for each skin, which holds sheet.png and palette.toml.
func Skins() fs.FS {
	skins, _ := fs.Sub(files, "skins") // fails only for an invalid path
	return skins
}

// Icon gives the application icon, which is drawn at 16, 32, 48, 64, 128 and 256 pixels square.
// Any other size gets the next one up, or else the largest.
func Icon(size int) image.Image {
	drawn := 256
	for _, s := range []int{128, 64, 48, 32, 16} {
		if s >= size {
			drawn = s
		}
	}
	data, err := files.ReadFile(fmt.Sprintf("icon/%d.png", drawn))
	var icon image.Image
	if err == nil {
		icon, err = png.Decode(bytes.NewReader(data))
	}
	if err != nil {
		panic(fmt.Sprintf("images: icon %d: %v", drawn, err))
	}
	return icon
}
