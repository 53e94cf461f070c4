package filesystem

import (
	"io/fs"
	"syscall"

	"golang.org/x/sys/windows"
)

// ShellExpands is whether the system's shells turn wildcards into names before a program sees them.
const ShellExpands = false

// Drives lists the roots of the drives. It asks none of them, so a lost network costs no time.
func Drives() (roots []string) {
	letters, _ := windows.GetLogicalDrives() // with none, a path can still be typed
	for letter := 'A'; letter <= 'Z'; letter++ {
		if letters>>(letter-'A')&1 != 0 {
			roots = append(roots, string(letter)+`:\`)
		}
	}
	return roots
}

// isProtected reports whether an entry is the system's own, such as the junctions that refuse to be opened.
func isProtected(entry fs.DirEntry) bool {
	const protected = syscall.FILE_ATTRIBUTE_HIDDEN | syscall.FILE_ATTRIBUTE_SYSTEM
	info, err := entry.Info() // it came with the listing
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&protected == protected
}
