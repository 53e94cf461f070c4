//go:build windows

// Package msaa serves the accessibility tree to screen readers on Windows, through Microsoft Active Accessibility.
// All of it runs on the window's thread, to which the system brings the readers' calls. Events wait for nobody.
package msaa

import (
	"sync"
	"unsafe"

	"github.com/go-ole/go-ole"
	"golang.org/x/sys/windows"

	"minesweeper/internal/sys/access"
)

const (
	windowObject = 0
	clientObject = -4

	// A cell or an announcement has no number in the tree, so the last few are given one, from here down.
	firstPassing = -1 << 30
	mostPassing  = 256
	// announcement stands for a cell in the reference to one, whose text is its name.
	announcement = -1
)

var (
	user   = windows.NewLazySystemDLL("user32.dll")
	oleacc = windows.NewLazySystemDLL("oleacc.dll")

	callWindowProc = user.NewProc("CallWindowProcW")
	notifyWinEvent = user.NewProc("NotifyWinEvent")
)

// Bridge answers for the program's windows while a screen reader runs.
type Bridge struct {
	host      access.Host
	listening bool
	tree      *access.Tree

	procedure uintptr             // ours, for every window
	before    map[uintptr]uintptr // each window's own
	methods   func() *methods
	objects   map[access.Ref]*object // that a reader holds
	passing   map[int32]access.Ref
	passed    int32
}

// Start begins to watch for a screen reader, through the messages of the main window.
func Start(window uintptr, host access.Host) *Bridge {
	b := &Bridge{
		host: host, tree: &access.Tree{}, before: map[uintptr]uintptr{}, objects: map[access.Ref]*object{}, passing: map[int32]access.Ref{},
		methods: sync.OnceValue(func() *methods {
			_ = ole.CoInitializeEx(0, ole.COINIT_APARTMENTTHREADED) // it fails only if that has been done
			return newMethods()
		}),
	}
	b.procedure = windows.NewCallback(b.message)
	b.attach(window)
	b.look()
	return b
}

// look asks the system whether a reader runs. That a window is asked for its objects says nothing, as a touch keyboard asks too.
func (b *Bridge) look() {
	const getScreenReader = 0x46
	var flag int32
	_, _, _ = user.NewProc("SystemParametersInfoW").Call(getScreenReader, 0, uintptr(unsafe.Pointer(&flag)), 0) // the flag then stays off
	narrator, err := windows.OpenMutex(windows.SYNCHRONIZE, false, windows.StringToUTF16Ptr("NarratorRunning")) // which does not set it
	if err == nil {
		_ = windows.CloseHandle(narrator)
	}
	if on := flag != 0 || err == nil; on != b.listening {
		b.listening = on
		b.host.Post(func() { b.host.Listen(on) })
	}
}

func (b *Bridge) attach(window uintptr) {
	field := -4 // GWLP_WNDPROC
	if _, has := b.before[window]; !has {
		b.before[window], _, _ = user.NewProc("SetWindowLongPtrW").Call(window, uintptr(field), b.procedure) // it cannot fail on a window of our own
	}
}

func (b *Bridge) message(window, message, first, second uintptr) uintptr {
	const settingChange, activateApp, getObject, lastMessage, keyDown = 0x1A, 0x1C, 0x3D, 0x82, 0x100
	before := b.before[window]
	switch message {
	case settingChange, activateApp:
		b.look()
	case keyDown:
		if b.listening { // Narrator leaves without a word
			b.look()
		}
	case lastMessage:
		delete(b.before, window)
	case getObject:
		b.look()
		if root, found := b.rootOf(window); found && int32(second) == clientObject {
			o := b.objectOf(root)
			defer o.release()
			result, _, _ := oleacc.NewProc("LresultFromObject").Call(uintptr(unsafe.Pointer(accessibleID)), first, uintptr(unsafe.Pointer(o)))
			return result
		}
	}
	result, _, _ := callWindowProc.Call(before, window, message, first, second)
	return result
}

func (b *Bridge) rootOf(window uintptr) (access.Ref, bool) {
	for _, r := range b.tree.Windows {
		if root, _ := b.tree.Find(r); root.Window.Handle == window {
			return r, true
		}
	}
	return access.Ref{}, false
}

// Publish hands over the latest tree, and what to announce after it, if anything.
func (b *Bridge) Publish(tree *access.Tree, news string) {
	const alert, focus, stateChange, nameChange, valueChange = 0x2, 0x8005, 0x800A, 0x800C, 0x800E
	old := b.tree
	b.tree = tree
	for _, c := range tree.Changes(old) {
		switch {
		case c.What == access.Opened:
			b.attach(c.Window.Handle)
		case c.What == access.Focused:
			b.notify(focus, c.Object)
		case c.What == access.Restated:
			b.notify(stateChange, c.Object)
		case c.IsQuiet():
		case c.What == access.Renamed:
			b.notify(nameChange, c.Object)
		case c.What == access.Valued:
			b.notify(valueChange, c.Object)
		}
	}
	if said, found := b.find(access.Ref{Node: tree.Active.Node, Cell: announcement, Called: news}); found && news != "" {
		b.notify(alert, said)
	}
}

// notify names the object by a number below 0, which a reader takes back to the window's own object.
func (b *Bridge) notify(event uintptr, o access.Object) {
	id, kind := -o.Ref.Node, clientObject
	if o.Cell != 0 {
		b.passed++
		id = firstPassing - b.passed
		b.passing[id] = o.Ref
		delete(b.passing, id+mostPassing)
	}
	_, _, _ = notifyWinEvent.Call(event, o.Window.Handle, uintptr(kind), uintptr(id)) // it has no result
}

func (b *Bridge) numbered(id int32) (access.Object, bool) {
	if id <= firstPassing {
		return b.find(b.passing[id])
	}
	return b.find(access.Ref{Node: -id})
}

func (b *Bridge) find(r access.Ref) (access.Object, bool) {
	if r.Cell != announcement {
		return b.tree.Find(r)
	}
	window, found := b.tree.Find(access.Ref{Node: r.Node})
	return access.Object{Node: &access.Node{Name: r.Called}, Ref: r, Window: window.Window, Parent: window.Ref}, found
}
