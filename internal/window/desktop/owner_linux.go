package desktop

/*
#cgo LDFLAGS: -lX11
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>

static void addAtom(Display *display, Window window, const char *property, const char *value) {
	Atom atom = XInternAtom(display, value, False);
	XChangeProperty(display, window, XInternAtom(display, property, False), XA_ATOM, 32, PropModePrepend,
		(unsigned char *)&atom, 1);
}

static int unmanaged(void *display) { return XGetSelectionOwner(display, XInternAtom(display, "WM_S0", False)) == None; }

static void keepAbove(void *display, Window dialog) {
	if (unmanaged(display)) XRaiseWindow(display, dialog);
}

static void own(void *display, Window dialog, Window owner, int modal, int resizable) {
	XSetTransientForHint(display, dialog, owner);
	addAtom(display, dialog, "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_DIALOG");
	if (modal) addAtom(display, dialog, "_NET_WM_STATE", "_NET_WM_STATE_MODAL");
	// Motif's hints for what the title bar offers: move and close, and perhaps resize and maximise.
	long functions[5] = {1, 4 | 32 | (resizable ? 2 | 16 : 0)};
	Atom motif = XInternAtom(display, "_MOTIF_WM_HINTS", False);
	XChangeProperty(display, dialog, motif, motif, 32, PropModeReplace, (unsigned char *)functions, 5);
	// Nothing else parts a dialog from the game where no window manager frames it.
	if (unmanaged(display)) XSetWindowBorderWidth(display, dialog, 1);
}

// setBackground has the server itself fill the window with a picture, whose bytes are red, green, blue and unused.
static void setBackground(void *display, Window window, unsigned char *pixels, int width, int height) {
	XWindowAttributes a;
	if (!XGetWindowAttributes(display, window, &a) || a.depth != 24 || a.visual->red_mask != 0xFF0000) return;
	for (unsigned char *p = pixels; p < pixels + 4 * width * height; p += 4) {
		unsigned char red = p[0];
		p[0] = p[2], p[2] = red;
	}
	XImage *image = XCreateImage(display, a.visual, a.depth, ZPixmap, 0, (char *)pixels, width, height, 32, 0);
	image->byte_order = LSBFirst;
	Pixmap pixmap = XCreatePixmap(display, window, width, height, a.depth);
	GC context = XCreateGC(display, pixmap, 0, NULL);
	XPutImage(display, pixmap, context, image, 0, 0, 0, 0, width, height);
	XSetWindowBackgroundPixmap(display, window, pixmap);
	XFreeGC(display, context);
	XFreePixmap(display, pixmap);
	image->data = NULL;
	XDestroyImage(image);
}

static void clearBackground(void *display, Window window) { XSetWindowBackgroundPixmap(display, window, None); }
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/render"
)

// showOwned shows a window above its owner. X11 keeps nothing that is drawn into a hidden window,
// so the first frame is its background until it has appeared.
func showOwned(w, owner *glfw.Window, modal bool, first *render.Frame) {
	display, id := unsafe.Pointer(glfw.GetX11Display()), C.Window(w.GetX11Window())
	C.own(display, id, C.Window(owner.GetX11Window()), map[bool]C.int{true: 1}[modal], C.int(w.GetAttrib(glfw.Resizable)))
	picture := first.Paint()
	C.setBackground(display, id, (*C.uchar)(&picture.Pix[0]), C.int(first.Size.X), C.int(first.Size.Y))
	w.Show()
	C.clearBackground(display, id)
}

// keepAbove does for a dialog what a window manager would, where there is none.
func keepAbove(w *glfw.Window) {
	C.keepAbove(unsafe.Pointer(glfw.GetX11Display()), C.Window(w.GetX11Window()))
}
