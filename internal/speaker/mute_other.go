//go:build !linux

package speaker

// muteLibraryErrors has nothing to do: only ALSA prints its errors.
func muteLibraryErrors() {}
