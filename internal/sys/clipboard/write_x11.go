//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"context"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

const pngForm = "image/png"

// writePicture hands the picture out until another window takes the clipboard.
func writePicture(_ context.Context, png []byte) error {
	r, hangUp, err := connect()
	if err != nil {
		return err
	}
	selection, forms, picture := r.atom("CLIPBOARD"), r.atom("TARGETS"), r.atom(pngForm)
	if err := cmp.Or(r.err, xproto.SetSelectionOwnerChecked(r.conn, r.window, selection, xproto.TimeCurrentTime).Check()); err != nil {
		hangUp()
		return err
	}
	go func() {
		defer hangUp()
		for {
			// An error by itself is about a window that asked and has gone.
			switch event, err := r.conn.WaitForEvent(); e := event.(type) {
			case xproto.SelectionRequestEvent:
				r.serve(e, forms, picture, png)
			case xproto.SelectionClearEvent:
				return
			case nil:
				if err == nil {
					return
				}
			}
		}
	}()
	return nil
}

func (r *requestor) serve(e xproto.SelectionRequestEvent, forms, picture xproto.Atom, png []byte) {
	const mostInRequest = 64 << 10
	property := cmp.Or(e.Property, e.Target)
	switch e.Target {
	case forms:
		list := make([]byte, 8)
		xgb.Put32(list, uint32(forms))
		xgb.Put32(list[4:], uint32(picture))
		xproto.ChangeProperty(r.conn, xproto.PropModeReplace, e.Requestor, property, xproto.AtomAtom, 32, 2, list)
	case picture:
		mode := byte(xproto.PropModeReplace)
		for part := range slices.Chunk(png, mostInRequest) {
			xproto.ChangeProperty(r.conn, mode, e.Requestor, property, picture, 8, uint32(len(part)), part)
			mode = xproto.PropModeAppend
		}
	default:
		property = xproto.AtomNone
	}
	reply := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: property}
	xproto.SendEvent(r.conn, false, e.Requestor, xproto.EventMaskNoEvent, string(reply.Bytes()))
}
