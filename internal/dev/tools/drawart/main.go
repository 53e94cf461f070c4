// Drawart draws the sheets of the built-in skins and the application icon.
// Its argument is the images folder.
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"minesweeper/internal/skin/art"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: drawart FOLDER")
	}
	for name, picture := range art.Pictures() {
		if err := write(filepath.Join(os.Args[1], name), picture); err != nil {
			log.Fatal(err)
		}
	}
}

func write(path string, picture image.Image) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}
