package clipboard

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"runtime"
	"time"
	"unsafe"

	"golang.org/x/image/bmp"
	"golang.org/x/sys/windows"
)

// The forms that Windows has numbers for.
const bitmapForm, textForm = 8, 13

// call gives 0 for a failure, as each of the functions used here does.
func call(dll, name string, args ...uintptr) uintptr {
	result, _, _ := windows.NewLazySystemDLL(dll + ".dll").NewProc(name).Call(args...)
	return result
}

func opened(ctx context.Context, do func() error) error {
	runtime.LockOSThread() // the thread that opens the clipboard must close it
	defer runtime.UnlockOSThread()
	for call("user32", "OpenClipboard", 0) == 0 { // another program has it open
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
	defer call("user32", "CloseClipboard")
	return do()
}

// read gives nil if the clipboard has nothing in that form.
func read(ctx context.Context, form uintptr, limit uintptr) (content []byte, err error) {
	err = opened(ctx, func() error {
		handle := call("user32", "GetClipboardData", form)
		address := call("kernel32", "GlobalLock", handle)
		if address == 0 {
			return nil
		}
		defer call("kernel32", "GlobalUnlock", handle)
		content = make([]byte, min(call("kernel32", "GlobalSize", handle), limit))
		return windows.ReadProcessMemory(windows.CurrentProcess(), address, unsafe.SliceData(content), uintptr(len(content)), nil)
	})
	return content, err
}

func readText(ctx context.Context) (string, error) {
	text, err := read(ctx, textForm, 2*most)
	return windows.UTF16ToString(unsafe.Slice((*uint16)(unsafe.Pointer(unsafe.SliceData(text))), len(text)/2)), err
}

// readPicture needs one form only, as Windows makes a bitmap of any other of its own.
func readPicture(ctx context.Context) ([]byte, error) {
	bitmap, err := read(ctx, bitmapForm, 2*most)
	return bitmapFile(bitmap), err
}

func writePicture(ctx context.Context, data []byte) error {
	var file bytes.Buffer
	picture, err := png.Decode(bytes.NewReader(data))
	if err == nil {
		err = bmp.Encode(&file, picture)
	}
	if err != nil {
		return err
	}
	bitmap := file.Bytes()[fileHeader:]
	return opened(ctx, func() error {
		const movable = 2
		handle := call("kernel32", "GlobalAlloc", movable, uintptr(len(bitmap)))
		err := windows.WriteProcessMemory(windows.CurrentProcess(), call("kernel32", "GlobalLock", handle), &bitmap[0], uintptr(len(bitmap)), nil)
		call("kernel32", "GlobalUnlock", handle)
		if err != nil || call("user32", "EmptyClipboard") == 0 || call("user32", "SetClipboardData", bitmapForm, handle) == 0 {
			call("kernel32", "GlobalFree", handle)
			return errors.New("clipboard: the picture was refused")
		}
		return nil
	})
}
