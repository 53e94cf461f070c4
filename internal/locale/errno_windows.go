package locale

import (
	"errors"
	"syscall"

	"golang.org/x/sys/windows"
)

// portable gives the Unix error for a Windows one that Go does not match to it.
func portable(err error) error {
	switch code, _ := errors.AsType[syscall.Errno](err); code {
	case windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL:
		return syscall.ENOSPC
	case windows.ERROR_WRITE_PROTECT:
		return syscall.EROFS
	}
	return err
}
