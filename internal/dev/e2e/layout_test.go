//go:build linux

package e2e

import (
	"strings"
	"testing"

	"minesweeper/internal/store/stats"
)

// Keys are given by their X key codes, which are positions: xdotool would find a name on any layout.
func TestKeysDoWhatTheirLabelsSay(t *testing.T) {
	const shift, one, two = "50", "10", "11"
	for name, keys := range map[string]struct{ layout, n, z, plus string }{
		"AZERTY":  {"fr", "57", "25", shift + "+21"},
		"QWERTZ":  {"de", "57", "29", "35"},
		"Dvorak":  {"us -variant dvorak", "46", "61", shift + "+35"},
		"Russian": {"ru", "57", "52", shift + "+21"}, // no Latin labels, so letters go by position
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, "setxkbmap")
			d.Run("setxkbmap", strings.Fields("-layout "+keys.layout)...)
			g := d.start(d.boardFile(small()...))
			g.xdotool("%s key %s", g.over(7, 2), keys.z)
			g.wantBegun()
			g.keys(keys.n)
			g.wantBoard(covered(9, 9)...)
			g.wantHistory(stats.Abandoned)
			g.keys(two)
			g.wantBoard(covered(16, 16)...)
			g.keys(one)
			g.wantBoard(covered(9, 9)...)
			g.keys(keys.plus)
			want(t, "the cell", g.pitch, 40)
		})
	}
}

func TestKeysFollowALayoutChosenInMidGame(t *testing.T) {
	g := newDesk(t, "setxkbmap").begun()
	g.Run("setxkbmap", "-layout", "fr")
	g.xdotool("%s key 25", g.over(0, 0))
	g.wantBoard("1##10000", "#2110000", "#1000000")
}
