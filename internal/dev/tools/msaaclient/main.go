//go:build windows

// Msaaclient stands in for a screen reader on Windows. It starts a program, and prints the focus and the
// alerts of its windows. At the first alert it prints that window's tree, and presses the object of a name.
//
// Usage: msaaclient NAME PROGRAM [ARGUMENT...]
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"unsafe"

	"github.com/go-ole/go-ole"
	"golang.org/x/sys/windows"
)

// The places of some methods of IAccessible.
const (
	query, release, childCount, child, name, value, role, state, press = 0, 2, 8, 9, 10, 11, 13, 14, 25
)

var (
	user   = windows.NewLazySystemDLL("user32.dll")
	oleacc = windows.NewLazySystemDLL("oleacc.dll")

	accessibleID = ole.NewGUID("{618736E0-3C3D-11CF-810C-00AA00389B71}")
)

type accessible struct{ methods *[28]uintptr }

// call reports whether a method succeeded. Events come in meanwhile and may move the stack, so no argument may point into it.
//
//go:uintptrescapes
func (a *accessible) call(method int, args ...uintptr) bool {
	result, _, _ := syscall.SyscallN(a.methods[method], append([]uintptr{uintptr(unsafe.Pointer(a))}, args...)...)
	return result == 0
}

// ask calls a method that takes a child.
func (a *accessible) ask(method int, id int32, out unsafe.Pointer) bool {
	which := ole.NewVariant(ole.VT_I4, int64(id))
	return a.call(method, uintptr(unsafe.Pointer(&which)), uintptr(out))
}

func (a *accessible) text(method int) string {
	var text *uint16
	a.ask(method, 0, unsafe.Pointer(&text))
	return ole.BstrToString(text)
}

func (a *accessible) number(method int) int32 {
	var number ole.VARIANT
	a.ask(method, 0, unsafe.Pointer(&number))
	return int32(number.Val)
}

func (a *accessible) String() string {
	return fmt.Sprintf("role=%#x state=%#x %q %q", a.number(role), a.number(state), a.text(name), a.text(value))
}

// with runs a function on a child, if there is one of that number.
func (a *accessible) with(id int32, do func(*accessible)) {
	var dispatch, found *accessible
	if !a.ask(child, id, unsafe.Pointer(&dispatch)) {
		return
	}
	defer dispatch.call(release)
	if dispatch.call(query, uintptr(unsafe.Pointer(accessibleID)), uintptr(unsafe.Pointer(&found))) {
		do(found)
		found.call(release)
	}
}

func (a *accessible) walk(depth int, toPress string) {
	fmt.Printf("tree %s%s\n", strings.Repeat(" ", depth), a)
	if a.text(name) == toPress {
		a.ask(press, 0, nil)
	}
	var count int32
	a.call(childCount, uintptr(unsafe.Pointer(&count)))
	for id := range count {
		a.with(id+1, func(each *accessible) { each.walk(depth+1, toPress) })
	}
}

func main() {
	const setScreenReader, alert, focus, clientObject = 0x47, 0x2, 0x8005, -4
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: msaaclient NAME PROGRAM [ARGUMENT...]")
	}
	runtime.LockOSThread()
	_ = ole.CoInitialize(0)
	setFlag := func(on uintptr) { _, _, _ = user.NewProc("SystemParametersInfoW").Call(setScreenReader, on, 0, 1) }
	setFlag(1)

	events, walked := make(chan func(), 1000), false
	heard := windows.NewCallback(func(_, event, window, object, id, _, _ uintptr) uintptr {
		kind := map[uint32]string{alert: "alert", focus: "focus"}[uint32(event)]
		if kind == "" || int32(object) != clientObject || int32(id) >= 0 {
			return 0
		}
		events <- func() { // not here, as a call to the program lets the next event in
			var root *accessible
			_, _, _ = oleacc.NewProc("AccessibleObjectFromWindow").Call(window, object, uintptr(unsafe.Pointer(accessibleID)), uintptr(unsafe.Pointer(&root)))
			if root == nil {
				return
			}
			root.with(int32(id), func(a *accessible) { fmt.Println(kind, a) })
			if kind == "alert" && !walked {
				walked = true
				root.walk(0, os.Args[1])
			}
		}
		_, _, _ = user.NewProc("PostMessageW").Call(0, 0, 0, 0) // wakes the loop
		return 0
	})
	_, _, _ = user.NewProc("SetWinEventHook").Call(alert, focus, 0, heard, 0, 0, 0)

	program := exec.Command(os.Args[2], os.Args[3:]...)
	if err := program.Start(); err != nil {
		log.Fatal(err)
	}
	go func() {
		_ = program.Wait()
		setFlag(0)
		os.Exit(0)
	}()
	for {
		var message [8]uintptr
		_, _, _ = user.NewProc("GetMessageW").Call(uintptr(unsafe.Pointer(&message)), 0, 0, 0)
		_, _, _ = user.NewProc("DispatchMessageW").Call(uintptr(unsafe.Pointer(&message)))
		for len(events) > 0 {
			(<-events)()
		}
	}
}
