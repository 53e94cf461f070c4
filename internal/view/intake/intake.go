// Package intake reads any file that a player may bring: a board, a position or a replay.
package intake

import "minesweeper/internal/game/format"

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

// Decode is [Read] for the bytes of a file. The error does not name it.
func Decode(path string, data []byte) (format.Content, error) { return format.Decode(path, data) }

// Extensions lists, with their dots, the extensions of the files that [Read] takes.
func Extensions() []string { return format.Extensions() }
