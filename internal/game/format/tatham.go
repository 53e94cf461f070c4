package format

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"hash"
	"image"
	"strconv"
	"strings"

	"minesweeper/minefield"
)

// decodeTatham reads a game id of Simon Tatham's Mines: a size, perhaps a start, whether the
// bitmap is masked, and the bitmap.
func decodeTatham(parts []string) Content {
	size, code := image.Pt(atoi(parts[0]), atoi(parts[1])), parts[5]
	cells := size.X * size.Y
	if minefield.CheckSize(size) != nil || len(code) != (cells+3)/4 {
		return Content{}
	}
	bitmap, _ := hex.DecodeString(code + strings.Repeat("0", len(code)%2))
	if strings.EqualFold(parts[4], "m") {
		front, back := bitmap[:len(bitmap)/2], bitmap[len(bitmap)/2:]
		unmask(back, front)
		back[len(back)-1] &= 0xff << (8*len(bitmap) - cells)
		unmask(front, back)
	}
	var start *image.Point
	if parts[2] != "" {
		start = &image.Point{X: atoi(parts[2]), Y: atoi(parts[3])}
	}
	return boardOfBits(size, bitmap, 8, start)
}

// unmask takes from one half of a bitmap the mask that the other half seeds: the hashes of the
// seed followed by 0, by 1, and so on.
func unmask(half, seed []byte) {
	seeded := sha1.New()
	seeded.Write(seed)
	for count := 0; len(half) > 0; count++ {
		block, _ := seeded.(hash.Cloner).Clone() // SHA-1 can always be cloned
		block.Write([]byte(strconv.Itoa(count)))
		half = half[subtle.XORBytes(half, half, block.Sum(nil)):]
	}
}
