package images_test

import (
	"image"
	"testing"

	"minesweeper/images"
)

func TestIconComesInTheSizeAskedOrTheNextUp(t *testing.T) {
	for size, want := range map[int]int{
		16: 16, 32: 32, 48: 48, 64: 64, 128: 128, 256: 256, -1: 16, 24: 32, 129: 256, 1024: 256,
	} {
		if got := images.Icon(size).Bounds(); got != image.Rect(0, 0, want, want) {
			t.Errorf("Icon(%d) covers %v, want %d square", size, got, want)
		}
	}
}
