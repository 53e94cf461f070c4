package clipboard

import (
	"context"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

func read(ctx context.Context) (string, error) {
	const unicodeText = 13
	user, kernel := windows.NewLazySystemDLL("user32.dll"), windows.NewLazySystemDLL("kernel32.dll")
	call := func(dll *windows.LazyDLL, name string, args ...uintptr) uintptr {
		result, _, _ := dll.NewProc(name).Call(args...) // each of these fails by giving 0
		return result
	}
	runtime.LockOSThread() // the thread that opens the clipboard must close it
	defer runtime.UnlockOSThread()
	for call(user, "OpenClipboard", 0) == 0 { // another program has it open
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
	defer call(user, "CloseClipboard")
	handle := call(user, "GetClipboardData", unicodeText)
	address := call(kernel, "GlobalLock", handle)
	if address == 0 {
		return "", nil
	}
	defer call(kernel, "GlobalUnlock", handle)
	text := make([]uint16, min(call(kernel, "GlobalSize", handle)/2, most)+1)
	err := windows.ReadProcessMemory(windows.CurrentProcess(), address, (*byte)(unsafe.Pointer(&text[0])), uintptr(2*(len(text)-1)), nil)
	return windows.UTF16ToString(text), err
}
