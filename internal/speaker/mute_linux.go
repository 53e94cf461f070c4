package speaker

import "github.com/ebitengine/purego"

// muteLibraryErrors stops ALSA from printing to the terminal, as it does for each device that it
// fails to open. oto tries ALSA when there is no PulseAudio server, and shares this copy of it.
func muteLibraryErrors() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
