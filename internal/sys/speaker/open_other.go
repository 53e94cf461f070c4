//go:build !linux

package speaker

func openDevice() (device, error) { return openOto() }
