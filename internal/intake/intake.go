// Package intake reads any file that a player may bring: a board, a position, a replay or a
// screenshot.
package intake

import (
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake/screenshot"
)

// Read gives what a file holds. The error names the file and the cause.
func Read(path string) (format.Content, error) {
	data, err := format.ReadFile(path)
	if err != nil {
		return format.Content{}, err
	}
	content, err := Decode(path, data)
	if err != nil {
		return format.Content{}, format.CannotRead(path, err)
	}
	return content, nil
}

// Decode is [Read] for the bytes of a file. The error does not name it. A picture is known by its
// content too, as browsers and chats name them freely.
func Decode(path string, data []byte) (format.Content, error) {
	if !screenshot.Is(data) && !slices.Contains(pictureExtensions(), strings.ToLower(filepath.Ext(path))) {
		return format.Decode(path, data)
	}
	r, err := screenshot.Read(data)
	if err != nil {
		return format.Content{}, err
	}
	position := &format.Position{View: r.View, Stated: r.View.Mines >= 0, Pictured: true, Doubtful: r.Doubtful}
	position.Mines = max(position.Mines, 0)
	return format.Content{Position: position}, nil
}

func pictureExtensions() []string { return []string{".jpeg", ".jpg", ".png"} }

// Extensions lists, with their dots, the extensions of the files that [Read] takes.
func Extensions() []string { return slices.Concat(format.Extensions(), pictureExtensions()) }
