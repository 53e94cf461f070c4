package speaker

import (
	"unsafe"

	"golang.org/x/sys/windows"

	"minesweeper/internal/sys/sound"
)

// waveDevice plays through PlaySound, which has a stream open only while a sound lasts. oto's never
// stops, and an open stream keeps a PC from sleeping. A new sound cuts the last one short.
type waveDevice struct {
	playSound *windows.LazyProc
	files     map[sound.Sound][]byte // Windows reads them after the call has returned
}

func openDevice() (device, error) {
	playSound := windows.NewLazySystemDLL("winmm.dll").NewProc("PlaySoundW")
	return waveDevice{playSound, map[sound.Sound][]byte{}}, playSound.Find()
}

func (waveDevice) Suspend() error { return nil }

func (waveDevice) Resume() error { return nil }

func (d waveDevice) play(what sound.Sound) {
	const async, noDefault, inMemory = 1, 2, 4
	if d.files[what] == nil {
		d.files[what] = what.Wave()
	}
	_, _, _ = d.playSound.Call(uintptr(unsafe.Pointer(&d.files[what][0])), 0, async|noDefault|inMemory) // a sound that fails is dropped
}
