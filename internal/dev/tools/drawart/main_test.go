package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"minesweeper/internal/skin/art"
)

func TestCommittedPicturesAreUpToDate(t *testing.T) {
	for name, want := range art.Pictures() {
		// Sheets are integer arithmetic. The icon's floats may round otherwise on another processor.
		var tolerance uint32
		if strings.HasPrefix(name, "icon/") {
			tolerance = 0x300
		}
		if !alike(committed(t, name), want, tolerance) {
			t.Errorf("%s is out of date; run go generate ./images", name)
		}
	}
}

func committed(t *testing.T, name string) image.Image {
	t.Helper()
	data, err := os.ReadFile("../../../../images/" + name)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func alike(a, b image.Image, tolerance uint32) bool {
	if a.Bounds() != b.Bounds() {
		return false
	}
	apart := func(m, n uint32) uint32 { return max(m, n) - min(m, n) }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, a1 := a.At(x, y).RGBA()
			r2, g2, b2, a2 := b.At(x, y).RGBA()
			if max(apart(r1, r2), apart(g1, g2), apart(b1, b2), apart(a1, a2)) > tolerance {
				return false
			}
		}
	}
	return true
}
