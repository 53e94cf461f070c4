package speaker

import "github.com/ebitengine/purego"

// openDevice prefers a sound server. Without one, oto goes to ALSA.
func openDevice() (device, error) {
	if server, err := openPulse(); err == nil {
		return server, nil
	}
	muteALSA()
	return openOto()
}

// muteALSA stops the library from printing to the terminal, as it does for each device that it
// fails to open. oto gets the same copy of it.
func muteALSA() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
