//go:build cgo

package desktop

import (
	"image"

	"minesweeper/internal/sys/access"
)

// reader is the screen reader, if one listens.
type reader struct {
	bridge
	listens bool
	tree    *access.Tree
}

// watchForReader is called once the first frame is up, so that the start never waits for it.
func (d *desk) watchForReader(post func(func())) {
	d.reader.tree = &access.Tree{}
	d.reader.start(handleOf(d.game.Window), access.Host{Post: post, Listen: d.listen, Request: d.request})
}

func (d *desk) listen(on bool) {
	r := &d.reader
	r.listens, r.tree = on, r.tree.Next(nil)
	r.Publish(r.tree, "")
	d.app.Listen(on)
}

func (d *desk) surfaces() []*surface {
	all := []*surface{d.game}
	for _, w := range d.dialogs {
		all = append(all, w.surface)
	}
	return all
}

func (d *desk) tellReader() {
	r := &d.reader
	if !r.listens {
		return
	}
	var windows []access.Window
	for _, s := range d.surfaces() {
		s.client.Frame() // which makes the nodes
		w := s.client.Describe()
		w.Handle, w.Active, w.Origin = handleOf(s.Window), s.focused, image.Pt(s.GetPos())
		windows = append(windows, w)
	}
	news := d.app.News(windows)
	r.tree = r.tree.Next(windows)
	r.Publish(r.tree, news)
}

func (d *desk) request(r access.Request) {
	for _, s := range d.surfaces() {
		if handleOf(s.Window) == r.Window {
			s.client.Request(r)
		}
	}
}
