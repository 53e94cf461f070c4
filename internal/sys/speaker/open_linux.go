package speaker

import "github.com/ebitengine/purego"

// openDevice prefers a sound server. Without one, oto goes to ALSA.
func openDevice() (device, error) {
	if server, err := openPulse(); err == nil {
		return server, nil
	}
	mute("libasound.so.2", "snd_lib_error_set_handler")
	mute("libjack.so.0", "jack_set_error_function") // ALSA tries JACK too, where that is installed
	return openOto()
}

// mute stops a library from printing to the terminal, as it does for each device that it fails to
// open. oto gets the same copy of it.
func mute(name, setErrorHandler string) {
	library, err := purego.Dlopen(name, purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if set, err := purego.Dlsym(library, setErrorHandler); err == nil {
		purego.SyscallN(set, purego.NewCallback(func() {}))
	}
}
