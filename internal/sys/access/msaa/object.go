//go:build windows

package msaa

import (
	"image"
	"unsafe"

	"github.com/go-ole/go-ole"
	"golang.org/x/sys/windows"

	"minesweeper/internal/sys/access"
)

// The results of a call.
const (
	done, nothing = 0, 1
	noSuchChild   = ole.E_INVALIDARG
	gone          = 0x80010108 // RPC_E_DISCONNECTED
)

var accessibleID = ole.NewGUID("{618736E0-3C3D-11CF-810C-00AA00389B71}")

// object is an IAccessible. The bridge keeps it from the collector while a reader holds it.
type object struct {
	methods *methods // first, as COM has it
	bridge  *Bridge
	ref     access.Ref
	holders uintptr
}

// methods is IAccessible's, in their order. On 64-bit Windows, a VARIANT that is passed by value comes as a pointer.
type methods [28]uintptr

func newMethods() (m *methods) {
	unsupported := func(*object) uintptr { return ole.E_NOTIMPL }
	text := func(of func(access.Object) string) any {
		return func(o *object, child *ole.VARIANT, out **int16) uintptr { return o.text(child, out, of) }
	}
	m = new(methods)
	for i, method := range [len(m)]any{
		(*object).query, (*object).hold, (*object).release, unsupported, unsupported, unsupported, unsupported,
		(*object).parent, (*object).count, (*object).child,
		text(func(o access.Object) string { return o.Name }), text(func(o access.Object) string { return o.Value }),
		text(func(o access.Object) string { return o.Description }), (*object).role, (*object).state,
		text(func(access.Object) string { return "" }), unsupported, text(func(o access.Object) string { return o.Keys }),
		(*object).focus, unsupported, text(defaultAction), (*object).choose, (*object).location, (*object).navigate, (*object).hitTest,
		(*object).press, unsupported, unsupported,
	} {
		m[i] = windows.NewCallback(method)
	}
	return m
}

// objectOf gives an object that the caller holds.
func (b *Bridge) objectOf(r access.Ref) *object {
	if b.objects[r] == nil {
		b.objects[r] = &object{methods: b.methods(), bridge: b, ref: r}
	}
	b.objects[r].hold()
	return b.objects[r]
}

func (o *object) hold() uintptr {
	o.holders++
	return o.holders
}

func (o *object) release() uintptr {
	o.holders--
	if o.holders == 0 {
		delete(o.bridge.objects, o.ref)
	}
	return o.holders
}

func (o *object) query(id *ole.GUID, out *uintptr) uintptr {
	*out = 0
	if *id != *accessibleID && *id != *ole.IID_IDispatch && *id != *ole.IID_IUnknown {
		return ole.E_NOINTERFACE
	}
	o.hold()
	*out = uintptr(unsafe.Pointer(o))
	return done
}

// with finds what a call is about: the object itself, a child of it, or one that an event has named.
func (o *object) with(child *ole.VARIANT, do func(access.Object) uintptr) uintptr {
	self, found := o.bridge.find(o.ref)
	if !found {
		return gone
	}
	if child != nil && child.VT == ole.VT_I4 {
		if id := int32(child.Val); id > 0 {
			self, found = o.bridge.tree.Child(self, int(id)-1)
		} else if id < 0 {
			self, found = o.bridge.numbered(id)
		}
	}
	if !found {
		return noSuchChild
	}
	return do(self)
}

func (o *object) pointer(r access.Ref) uintptr { return uintptr(unsafe.Pointer(o.bridge.objectOf(r))) }

// give answers with another object, or with the number that stands for this one.
func (o *object) give(out *ole.VARIANT, other access.Object, found bool) uintptr {
	switch {
	case !found:
		return nothing
	case other.Ref == o.ref:
		*out = ole.NewVariant(ole.VT_I4, 0)
	default:
		*out = ole.NewVariant(ole.VT_DISPATCH, int64(o.pointer(other.Ref)))
	}
	return done
}

func (o *object) parent(out *uintptr) uintptr {
	*out = 0
	return o.with(nil, func(self access.Object) uintptr {
		if self.Parent != (access.Ref{}) {
			*out = o.pointer(self.Parent)
			return done
		}
		result, _, _ := oleacc.NewProc("CreateStdAccessibleObject").Call(
			self.Window.Handle, windowObject, uintptr(unsafe.Pointer(ole.IID_IDispatch)), uintptr(unsafe.Pointer(out)))
		return result
	})
}

func (o *object) count(out *int32) uintptr {
	return o.with(nil, func(self access.Object) uintptr {
		*out = int32(self.Count())
		return done
	})
}

func (o *object) child(child *ole.VARIANT, out *uintptr) uintptr {
	*out = 0
	return o.with(child, func(found access.Object) uintptr {
		*out = o.pointer(found.Ref)
		return done
	})
}

func (o *object) text(child *ole.VARIANT, out **int16, of func(access.Object) string) uintptr {
	*out = nil
	return o.with(child, func(found access.Object) uintptr {
		if of(found) == "" {
			return nothing
		}
		*out = ole.SysAllocString(of(found))
		return done
	})
}

func defaultAction(o access.Object) string {
	if o.CanPress() {
		return "Press" // readers put it in their own words
	}
	return ""
}

func (o *object) role(child, out *ole.VARIANT) uintptr {
	return o.with(child, func(found access.Object) uintptr {
		*out = ole.NewVariant(ole.VT_I4, roleOf(found.Node))
		return done
	})
}

func (o *object) state(child, out *ole.VARIANT) uintptr {
	return o.with(child, func(found access.Object) uintptr {
		*out = ole.NewVariant(ole.VT_I4, statesOf(found.Node, found.Ref == o.bridge.tree.Focus))
		return done
	})
}

func (o *object) focus(out *ole.VARIANT) uintptr {
	*out = ole.VARIANT{}
	tree := o.bridge.tree
	focused, found := tree.Find(tree.Focus)
	above := focused
	for found && above.Ref != o.ref {
		above, found = tree.Find(above.Parent)
	}
	return o.give(out, focused, found)
}

func (o *object) request(child *ole.VARIANT, press bool) uintptr {
	return o.with(child, func(found access.Object) uintptr {
		host, r := o.bridge.host, found.Ask(press)
		host.Post(func() { host.Request(r) })
		return done
	})
}

func (o *object) choose(_ uintptr, child *ole.VARIANT) uintptr { return o.request(child, false) }
func (o *object) press(child *ole.VARIANT) uintptr             { return o.request(child, true) }

func (o *object) location(left, top, width, height *int32, child *ole.VARIANT) uintptr {
	return o.with(child, func(found access.Object) uintptr {
		box := found.Box.Add(found.Window.Origin)
		*left, *top, *width, *height = int32(box.Min.X), int32(box.Min.Y), int32(box.Dx()), int32(box.Dy())
		return done
	})
}

func (o *object) navigate(way uintptr, child, out *ole.VARIANT) uintptr {
	const next, previous, first, last = 5, 6, 7, 8
	*out = ole.VARIANT{}
	return o.with(child, func(from access.Object) uintptr {
		parent, index, found := from, 0, true
		switch int32(way) {
		case first:
		case last:
			index = from.Count() - 1
		case next, previous:
			parent, found = o.bridge.tree.Find(from.Parent)
			index = from.Index + map[int32]int{next: 1, previous: -1}[int32(way)]
		default:
			found = false
		}
		if !found {
			return nothing
		}
		to, found := o.bridge.tree.Child(parent, index)
		return o.give(out, to, found)
	})
}

func (o *object) hitTest(x, y uintptr, out *ole.VARIANT) uintptr {
	*out = ole.VARIANT{}
	return o.with(nil, func(self access.Object) uintptr {
		pixel := image.Pt(int(int32(x)), int(int32(y))).Sub(self.Window.Origin)
		if under, found := o.bridge.tree.Under(self, pixel); found {
			return o.give(out, under, true)
		}
		return o.give(out, self, pixel.In(self.Box))
	})
}
