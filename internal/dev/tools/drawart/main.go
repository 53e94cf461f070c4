// Drawart draws the sheets of the built-in skins and the application icon.
// Its argument is the images folder.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: drawart FOLDER")
	}
	for name, picture := range pictures() {
		if err := write(filepath.Join(os.Args[1], name), picture); err != nil {
			log.Fatal(err)
		}
	}
}

// pictures gives every picture by its path in the images folder.
func pictures() map[string]*image.NRGBA {
	all := map[string]*image.NRGBA{}
	for name, s := range styles() {
		all["skins/"+name+"/sheet.png"] = s.sheet()
	}
	for _, size := range []int{16, 32, 48, 64, 128, 256} {
		all[fmt.Sprintf("icon/%d.png", size)] = icon(size)
	}
	return all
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
