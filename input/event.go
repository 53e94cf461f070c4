// Package input turns a player's timed button and key events into moves and commands. It knows
// nothing of windows or of pixels on a screen.
package input

import (
	"image"
	"time"
)

// Kind is what an [Event] reports. Recordings store these values, so they never change.
type Kind uint8

// The kinds of event.
const (
	Motion Kind = iota
	LeftDown
	LeftUp
	RightDown
	RightUp
	MiddleDown
	MiddleUp
	BothDown   // left and right at once, as some replay formats record a chord
	Cancel     // every held button is let go with no effect
	DirectFlag // flags the cell with no button: the flag key, or a flag set before a recording
	DirectOpen // opens or chords the cell with no button
)

// Mods is a set of modifier keys.
type Mods uint8

// The modifier keys. Ctrl stands for Cmd too on macOS.
const (
	Shift Mods = 1 << iota
	Ctrl
	Alt
)

// Extras is a set of options that widen the ranked mouse rules. Each event carries the ones in
// force, so a recording plays the same whatever the viewer has chosen.
type Extras uint8

// The extras.
const (
	ClickChords   Extras = 1 << iota // a left click on a number chords
	QuestionMarks                    // a flag gives way to a question mark
)

// Event is one thing that a player did.
type Event struct {
	Kind   Kind
	Mods   Mods
	Extras Extras
	At     time.Duration
	Pos    image.Point // where the pointer was, in the caller's units
}
