package cli

import (
	"bytes"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake"
	"minesweeper/internal/sys/textfile"
)

// isJSON reports whether solve should read a file as JSON: one that is named so, or begins so.
func isJSON(path string, data []byte) bool {
	extension := strings.ToLower(filepath.Ext(path))
	start := bytes.TrimLeft(textfile.UTF8(data), " \t\r\n"+textfile.Mark)
	return strings.HasPrefix(extension, ".json") || extension != format.PositionExtension && bytes.HasPrefix(start, []byte("{"))
}

// readPosition takes a file of no known extension for text, as a name is all that it lacks.
func readPosition(path string, data []byte) (*format.Position, error) {
	if !slices.Contains(intake.Extensions(), strings.ToLower(filepath.Ext(path))) {
		path = ".txt"
	}
	content, err := intake.Decode(path, data)
	if err != nil {
		return nil, err
	}
	return content.AsPosition()
}

func doubtError(cells []image.Point) error {
	const most = 40
	list := listCells(cells[:min(len(cells), most)])
	if len(cells) > most {
		list += fmt.Sprintf(" and %d more", len(cells)-most)
	}
	return fmt.Errorf("these cells are hard to read: %s; take a sharper picture, or open this one in the window and correct them", list)
}
