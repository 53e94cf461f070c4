// Package intake reads any file that a player may bring: a board, a position, a replay or a
// screenshot.
package intake

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/minefield"
)

// Content is what a file holds.
type Content struct {
	format.Content
	Reading *screenshot.Reading // of a picture, which may be unsure of the position
}

// Pictured gives the content of a picture.
func Pictured(r *screenshot.Reading) Content {
	return Content{format.Content{Position: r.Position()}, r}
}

// Reader reads pictures with the help of the looks that a store remembers.
type Reader struct {
	Store  *store.Store
	OnShow minefield.View // in the window, if there is one
}

// Read gives what a file holds. The error names the file and the cause.
func (r Reader) Read(ctx context.Context, path string) (Content, error) {
	data, err := format.ReadFile(path)
	if err != nil {
		return Content{}, err
	}
	content, err := r.Decode(ctx, path, data)
	if err != nil {
		return Content{}, format.CannotRead(path, err)
	}
	return content, nil
}

// Decode is [Reader.Read] for the bytes of a file. The error does not name it. A picture is known by its
// content too, as browsers and chats name them freely.
func (r Reader) Decode(ctx context.Context, path string, data []byte) (Content, error) {
	if raster.Is(data) || slices.Contains(raster.Extensions(), strings.ToLower(filepath.Ext(path))) {
		return r.Picture(ctx, data)
	}
	content, err := format.Decode(path, data)
	return Content{Content: content}, err
}

// Picture is [Reader.Decode] for what must be one.
func (r Reader) Picture(ctx context.Context, data []byte) (Content, error) {
	picture, err := raster.Decode(data)
	if err != nil {
		return Content{}, err
	}
	if size := picture[0].Size; min(size[0], size[1]) < lattice.FewestCells*lattice.LeastPitch {
		return Content{}, locale.M("screenshot.too_small", size[0], size[1])
	}
	source := screenshot.Source{Picture: picture, OnShow: r.OnShow}
	source.Looks = looksOf(r.Store.Looks())
	return Pictured(screenshot.Read(ctx, source)), ctx.Err()
}

// Extensions lists, with their dots, the extensions of the files that [Reader.Read] takes.
func Extensions() []string { return slices.Concat(format.Extensions(), raster.Extensions()) }
