//go:build linux

package e2e

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"testing"

	"minesweeper/internal/dev/shots"
	"minesweeper/minefield"
)

// clipped gives the width of the clipboard's picture in some form, or 0.
func (d *desk) clipped(form string) int {
	data, _ := d.Command("xclip", "-selection", "clipboard", "-out", "-target", form).Output() // which fails until it is there
	config, _, _ := image.DecodeConfig(bytes.NewReader(data))
	return config.Width
}

// answersAPicture pastes a screenshot that another program holds in some form, and takes the hint back in that form.
func (d *desk) answersAPicture(form string, encode func(io.Writer, image.Image) error, start func() *game) {
	d.t.Helper()
	var file bytes.Buffer
	shot := shots.PlainLook().Draw(shots.Played(5, minefield.Level{Size: image.Pt(14, 12), Mines: 28}))
	d.Check(encode(&file, shot))
	owner := d.Command("xclip", "-selection", "clipboard", "-quiet", "-target", form)
	owner.Stdin = &file
	d.Launch(owner)
	want(d.t, "the screenshot's width", func() int { return d.clipped(form) }, shot.Rect.Dx())
	g := start()
	before := g.size()
	g.keys("ctrl+v")
	want(d.t, "the editor is open", func() bool { return g.size() != before }, true)
	want(d.t, "the hint is copied", func() bool {
		if d.clipped(form) > 14*32 {
			return true
		}
		g.keys("ctrl+shift+c") // until the hint has been found
		return false
	}, true)
}

func TestAPictureIsPastedAndItsHintCopied(t *testing.T) {
	d := newDesk(t, "xclip")
	d.answersAPicture("image/png", png.Encode, func() *game { return d.start() })
}
