// Package skin loads the looks of the game. A skin is data: a folder under images/skins with a
// sprite sheet and a palette. All sheets have one layout, whose rectangles this package gives.
package skin

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"minesweeper/images"
	"minesweeper/internal/locale"
)

// Skin is one look of the game.
type Skin struct {
	Name    string
	Sheet   *image.RGBA
	Palette Palette
}

// description is a palette.toml.
type description struct {
	Order  int
	Title  map[locale.Language]string
	Colors map[string]string
}

// descriptions is for menus. Load does without it, so that a start reads only one skin.
var descriptions = sync.OnceValue(func() map[string]description {
	all := map[string]description{}
	for _, name := range folders() {
		d, err := describe(images.Skins(), name)
		if err != nil {
			panic(fmt.Sprintf("skin: %s: %v", name, err))
		}
		all[name] = d
	}
	return all
})

// Names lists the skins in menu order.
func Names() []string {
	all := descriptions()
	return slices.SortedFunc(maps.Keys(all), func(a, b string) int {
		return cmp.Or(cmp.Compare(all[a].Order, all[b].Order), cmp.Compare(a, b))
	})
}

// Title gives what a menu in that language calls the skin, or the name where there is no title.
func Title(name string, l locale.Language) string {
	return cmp.Or(descriptions()[name].Title[l], name)
}

// Load gives the skin of that name.
func Load(name string) (*Skin, error) {
	if !slices.Contains(folders(), name) {
		return nil, locale.M("choice.skin", name, locale.List(Names()))
	}
	s, err := read(images.Skins(), name)
	if err != nil {
		return nil, fmt.Errorf("skin %s: %w", name, err)
	}
	return s, nil
}

func folders() []string {
	entries, _ := fs.ReadDir(images.Skins(), ".") // the folder is embedded
	var names []string
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names
}

func read(skins fs.FS, name string) (*Skin, error) {
	d, err := describe(skins, name)
	if err != nil {
		return nil, err
	}
	palette, err := parsePalette(d.Colors)
	if err != nil {
		return nil, err
	}
	sheet, err := readSheet(skins, name)
	if err != nil {
		return nil, err
	}
	return &Skin{Name: name, Sheet: sheet, Palette: palette}, nil
}

func describe(skins fs.FS, name string) (description, error) {
	var d description
	data, err := fs.ReadFile(skins, name+"/palette.toml")
	if err == nil {
		err = toml.Unmarshal(data, &d)
	}
	return d, err
}

func readSheet(skins fs.FS, name string) (*image.RGBA, error) {
	data, err := fs.ReadFile(skins, name+"/sheet.png")
	if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	sheet := image.NewRGBA(image.Rect(0, 0, SheetWidth, SheetHeight))
	if size := decoded.Bounds().Size(); size != sheet.Rect.Size() {
		return nil, fmt.Errorf("the sheet must be %d×%d, not %d×%d", SheetWidth, SheetHeight, size.X, size.Y)
	}
	draw.Draw(sheet, sheet.Rect, decoded, image.Point{}, draw.Src)
	return sheet, nil
}
