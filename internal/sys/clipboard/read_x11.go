//go:build !windows && !darwin

package clipboard

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"golang.org/x/text/encoding/charmap"
)

// linger is how long a request stays open, even if the caller has given up. An owner that wakes and
// answers to a window that is gone gets an error, which ends some programs.
const linger = time.Minute

var silence = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

// requestor asks the clipboard's owner for its content, over a connection of its own.
type requestor struct {
	conn   *xgb.Conn
	window xproto.Window
	err    error // the first
}

// connect gives a window that nobody sees, and the function that ends its connection and any wait on that.
func connect() (r *requestor, hangUp func(), err error) {
	silence()
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, nil, err
	}
	r = &requestor{conn: conn}
	r.window, r.err = xproto.NewWindowId(conn)
	xproto.CreateWindow(conn, 0, r.window, xproto.Setup(conn).DefaultScreen(conn).Root, 0, 0, 1, 1, 0,
		xproto.WindowClassInputOnly, 0, xproto.CwEventMask, []uint32{xproto.EventMaskPropertyChange})
	return r, sync.OnceFunc(conn.Close), nil
}

// read gives the content in the first of some forms that its owner has, or nil.
func read(forms ...string) (content []byte, form string, err error) {
	r, hangUp, err := connect()
	if err != nil {
		return nil, "", err
	}
	defer hangUp()
	defer time.AfterFunc(linger, hangUp).Stop()
	for _, form = range forms {
		if content = r.fetch(form); content != nil || r.err != nil {
			break
		}
	}
	return content, form, r.err
}

func readText(context.Context) (string, error) {
	text, form, err := read("UTF8_STRING", "STRING")
	if form == "STRING" {
		text, _ = charmap.ISO8859_1.NewDecoder().Bytes(text) // every byte is a letter
	}
	return string(text), err
}

func readPicture(context.Context) ([]byte, error) {
	picture, _, err := read(pngForm, "image/bmp", "image/jpeg", "image/webp", "image/gif")
	return picture, err
}

func (r *requestor) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(r.conn, false, uint16(len(name)), name).Reply()
	if err != nil || reply == nil {
		r.fail(err)
		return xproto.AtomNone
	}
	return reply.Atom
}

func (r *requestor) fail(err error) {
	r.err = cmp.Or(r.err, err, errors.New("clipboard: the connection is closed"))
}

// fetch gives the content in one form, or nil if the owner has none such. A long one comes in parts.
func (r *requestor) fetch(form string) []byte {
	selection, inParts, wanted := r.atom("CLIPBOARD"), r.atom("INCR"), r.atom(form)
	ofForm := func(kind xproto.Atom, content []byte) []byte {
		if kind != wanted && strings.HasPrefix(form, "image/") { // some owners answer with whatever they have
			return nil
		}
		return content
	}
	xproto.ConvertSelection(r.conn, r.window, selection, wanted, selection, xproto.TimeCurrentTime)
	if await(r, func(xproto.SelectionNotifyEvent) bool { return true }).Property == xproto.AtomNone {
		return nil
	}
	kind, content := r.take(selection)
	if kind != inParts {
		return ofForm(kind, content)
	}
	for content = nil; r.err == nil && len(content) < most; {
		await(r, func(e xproto.PropertyNotifyEvent) bool { return e.State == xproto.PropertyNewValue })
		var part []byte
		kind, part = r.take(selection)
		if len(part) == 0 {
			break
		}
		content = append(content, part...)
	}
	return ofForm(kind, content)
}

// take reads a property and deletes it, which asks for the next part.
func (r *requestor) take(property xproto.Atom) (kind xproto.Atom, value []byte) {
	reply, err := xproto.GetProperty(r.conn, true, r.window, property, xproto.GetPropertyTypeAny, 0, most/4+1).Reply()
	if err != nil || reply == nil {
		r.fail(err)
		return xproto.AtomNone, nil
	}
	return reply.Type, reply.Value
}

// await gives the next event that is wanted, or after an error, the zero one.
func await[E xgb.Event](r *requestor, wanted func(E) bool) (none E) {
	for r.err == nil {
		event, err := r.conn.WaitForEvent()
		if e, is := event.(E); is && wanted(e) {
			return e
		} else if event == nil {
			r.fail(err)
		}
	}
	return none
}
