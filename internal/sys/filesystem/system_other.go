//go:build !windows

package filesystem

import "io/fs"

// ShellExpands is whether the system's shells turn wildcards into names before a program sees them.
const ShellExpands = true

// Drives lists none, as all files are under one root.
func Drives() []string { return nil }

func isProtected(fs.DirEntry) bool { return false }
