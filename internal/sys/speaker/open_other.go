//go:build !linux && !windows

package speaker

func openDevice() (device, error) { return openOto() }
