//go:build cgo

package desktop

/*
#include <stdlib.h>
#ifdef __GLIBC__
#include <malloc.h>
static void trim(void) { malloc_trim(0); }
#else
static void trim(void) {}
#endif
*/
import "C"

import "runtime/debug"

// trimHeap gives back what starting has left behind: the garbage of reading the catalogues, and what
// the driver's shader compiler has freed, which glibc would keep.
func trimHeap() {
	C.trim()
	debug.FreeOSMemory()
}
