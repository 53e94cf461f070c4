package ui

import "image"

// ProgressHeight is the height of a progress bar.
const ProgressHeight = 16

// Progress draws a bar of blocks, filled to a share from 0 to 1.
func (u *Context) Progress(r image.Rectangle, share float64) {
	u.edge(r, u.Colors.Shadow, u.Colors.Light)
	inside := r.Inset(2)
	block := max(inside.Dy()*2/3, 2)
	for x := 0; float64(x) < min(share, 1)*float64(inside.Dx()); x += block + 2 {
		u.Fill(image.Rect(x, 0, x+block, inside.Dy()).Add(inside.Min).Intersect(inside), u.Colors.Highlight)
	}
}
