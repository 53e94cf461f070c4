package desktop

/*
#cgo LDFLAGS: -lX11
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
*/
import "C"
