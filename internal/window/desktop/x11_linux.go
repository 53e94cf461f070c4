package desktop

/*
#cgo LDFLAGS: -lX11
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xproto.h>

static XErrorHandler endProgram;

// GLFW answers the window that drags a file or asks for the clipboard, which may have gone by then.
// Xlib's own handler would end the program with nothing saved.
static int excuseGoneWindows(Display *display, XErrorEvent *error) {
	int isAnswer = error->request_code == X_SendEvent || error->request_code == X_ChangeProperty;
	return error->error_code == BadWindow && isAnswer ? 0 : endProgram(display, error);
}

__attribute__((constructor)) static void setHandler(void) { endProgram = XSetErrorHandler(excuseGoneWindows); }

// rootNumbers copies up to most numbers from a property of the root window, and gives how many.
static int rootNumbers(void *display, const char *name, long *numbers, int most) {
	Atom type;
	int format = 0;
	unsigned long count = 0, left;
	unsigned char *data = NULL;
	XGetWindowProperty(display, DefaultRootWindow(display), XInternAtom(display, name, False), 0, most, False,
		XA_CARDINAL, &type, &format, &count, &left, &data);
	if (format != 32) count = 0;
	for (unsigned long i = 0; i < count; i++) numbers[i] = ((long *)data)[i];
	XFree(data);
	return count;
}
*/
import "C"

import (
	"image"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// workArea does without GetWorkarea, which crashes on a monitor that has just gone off
// (x11_monitor.c, GetMonitorWorkarea). The mode of such a monitor is its last, or empty.
func workArea(m *glfw.Monitor) image.Rectangle {
	mode := m.GetVideoMode()
	if mode == nil {
		return image.Rectangle{}
	}
	whole := image.Rect(0, 0, mode.Width, mode.Height).Add(image.Pt(m.GetPos()))
	areas, desktop := rootNumbers("_NET_WORKAREA"), rootNumbers("_NET_CURRENT_DESKTOP")
	if len(desktop) == 0 || desktop[0] < 0 || 4*int(desktop[0]+1) > len(areas) {
		return whole
	}
	area := areas[4*desktop[0]:] // x, y, width and height
	free := image.Rect(0, 0, int(area[2]), int(area[3])).Add(image.Pt(int(area[0]), int(area[1])))
	if !free.Overlaps(whole) { // some window managers describe only the primary monitor
		return whole
	}
	return whole.Intersect(free)
}

func rootNumbers(property string) []C.long {
	name := []byte(property + "\x00")
	var numbers [256]C.long
	count := C.rootNumbers(unsafe.Pointer(glfw.GetX11Display()), (*C.char)(unsafe.Pointer(&name[0])), &numbers[0], C.int(len(numbers)))
	return numbers[:count]
}
