//go:build !windows

package locale

// portable has work to do only on Windows.
func portable(err error) error { return err }
