// Package keypad names the keys of the number pad, which mean one thing with NumLock and another without.
package keypad

import "strconv"

// Point stands for the decimal point, among the digits 0 to 9.
const Point = 10

// Position spells a key of the pad as [input.Stroke] does, or gives "" for one that means nothing.
// On a system, as [runtime.GOOS] names it, that has no NumLock, the pad always gives digits.
func Position(key int, numLock bool, system string) string {
	switch {
	case !numLock && system != "darwin":
		return [...]string{"Insert", "End", "Down", "PgDn", "Left", "", "Right", "Home", "Up", "PgUp", Point: "Delete"}[key]
	case key == Point:
		return ""
	}
	return strconv.Itoa(key)
}
