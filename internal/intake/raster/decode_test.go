package raster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"minesweeper/internal/dev/shots"
)

// halves is 32 by 16 pixels, white on the left and black on the right.
func halves() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 32, 16))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.Black), image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, 16, 16), image.NewUniform(color.White), image.Point{}, draw.Src)
	return picture
}

func TestEachKindOfFileIsDecoded(t *testing.T) {
	var asBMP, asGIF bytes.Buffer
	asWebP, err := os.ReadFile("testdata/halves.webp")
	if err != nil || bmp.Encode(&asBMP, halves()) != nil || gif.Encode(&asGIF, halves(), nil) != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{
		"png": shots.File(t, halves(), 0), "jpeg": shots.File(t, halves(), 90), "bmp": asBMP.Bytes(), "gif": asGIF.Bytes(), "webp": asWebP,
	} {
		r, err := Decode(data)
		if !Is(data) || err != nil || r[0].Size != [2]int{32, 16} || Pixel(r[0].RGBA, 4, 8)[0] < 230 || Pixel(r[0].RGBA, 28, 8)[0] > 25 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAJPEGIsTurnedAsItsTagSays(t *testing.T) {
	const turnRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	r, err := Decode(slices.Insert(shots.File(t, halves(), 90), 2, []byte(turnRight)...))
	if err != nil || r[0].Size != [2]int{16, 32} || Pixel(r[0].RGBA, 8, 4)[0] < 230 {
		t.Errorf("the white half is not on top: %v", err)
	}
}

// claiming gives the start of a PNG that claims a size.
func claiming(t *testing.T, width, height uint32) []byte {
	t.Helper()
	data := shots.File(t, halves(), 0)[:33]
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

func TestABadPictureIsRefusedWithItsCause(t *testing.T) {
	for says, data := range map[string][]byte{
		"60000×60000, and the most is 16.7 million pixels": claiming(t, 60000, 60000),
		"damaged or cut short":                             claiming(t, 600, 600),
		"is damaged":                                       shots.File(t, halves(), 80)[:300],
		"not a PNG, JPEG":                                  []byte("1??"),
	} {
		if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%v, want %q", err, says)
		}
	}
}
