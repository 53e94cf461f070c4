package app

import (
	"cmp"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

// KeyAction is what happened to a key.
type KeyAction uint8

// The actions of a key.
const (
	Press KeyAction = iota
	Repeat
	Release
)

// keyTarget gives the dialog that takes the keys, or nil for the game. It does not matter which window
// they come to, as the system moves the focus only some time after a dialog has opened or closed.
func (a *App) keyTarget() *Dialog { return cmp.Or(a.modal(), a.active) }

// Focused takes word that the game's window has got the keyboard.
func (a *App) Focused() {
	if !a.raises {
		a.active = a.modal()
	}
}

// Key takes an event of the keyboard.
func (a *App) Key(k input.Key, action KeyAction) {
	if a.holdsBack(func() { a.Key(k, action) }) {
		return
	}
	d := a.keyTarget()
	if k.Position == "Alt" {
		a.alt(k, action, d == nil)
		return
	}
	a.altAlone, a.keySpent = false, action != Release && d == nil
	if action == Release {
		if up, isButton := a.buttonKeys[k.Position]; isButton {
			delete(a.buttonKeys, k.Position)
			a.Pointer(input.Event{Kind: up, At: a.env.Now(), Pos: a.env.Pointer})
		}
		return
	}
	a.refresh()
	defer a.update()
	a.tip.hide()
	name, inMenu := command.Lookup(a.settings.Keys, a.top().Surroundings().Keys, a.env.ByEar, k), a.menu.IsOpen()
	switch {
	case d != nil:
		a.keyInDialog(d, k.Stroke(), name, action)
	case action == Repeat && !repeats(name, k.Stroke(), inMenu):
	case name == command.Quit && (!inMenu || k.Mods&input.Ctrl != 0):
		a.do(name)
	case name == command.LeftButton: // in a menu too, which it can open
		a.pressButton(k, input.LeftDown, input.LeftUp)
	default:
		a.route(k, name, inMenu)
	}
}

// keyInDialog leaves the function keys that a modeless dialog does not use to the game.
func (a *App) keyInDialog(d *Dialog, stroke input.Stroke, name command.Name, action KeyAction) {
	e := ui.Event{Kind: ui.Key, Stroke: stroke}
	listener, listens := d.content.(dialog.Listener)
	pastes := stroke == input.Stroke{Key: "V", Mods: input.Ctrl} || stroke == input.Stroke{Key: "Insert", Mods: input.Shift}
	switch {
	case listens && listener.Listening():
		a.keySpent = action == Press && d.handle(e)
	case action == Repeat && !repeats("", stroke, true):
	case name == command.Quit && stroke.Mods&input.Ctrl != 0:
		a.do(name)
	case pastes && d.Typing():
		a.pasteIntoField(d)
	case d.handle(e), d.isModal(), !isFunctionKey(stroke):
	case name == command.Statistics:
		a.bringForward(nil)
	default:
		a.byKey(name)
	}
}

// route gives a key to the widgets if it may be theirs, and else carries out its command.
func (a *App) route(k input.Key, name command.Name, inMenu bool) {
	onlyTheirs := inMenu || name == "" || name == command.Menus || name == command.Widgets
	used := false
	if onlyTheirs || !a.scene.UI.Focused("") {
		used = a.toWidgets(ui.Event{Kind: ui.Key, Stroke: k.Stroke()})
	}
	switch {
	case used:
		a.releaseBoard()
	case onlyTheirs:
	case name == command.RightButton:
		a.pressButton(k, input.RightDown, input.RightUp)
	default:
		a.byKey(name)
	}
}

// alt opens or closes the menus when Alt is pressed and let go with nothing between.
func (a *App) alt(k input.Key, action KeyAction, inGame bool) {
	switch {
	case action == Press:
		a.altAlone = k.Mods&^input.Alt == 0 && a.held == 0 && inGame
	case action == Release && a.altAlone:
		a.altAlone = false
		a.tip.hide()
		a.menu.Toggle()
		a.update()
	}
}

// Typing is [Dialog.Typing] for the game's window, which has no field.
func (*App) Typing() bool { return false }

func isFunctionKey(s input.Stroke) bool { return len(s.Key) > 1 && s.Key[0] == 'F' }

// repeats reports whether a held key acts again: only those that move something or edit text.
func repeats(name command.Name, stroke input.Stroke, forWidgets bool) bool {
	if forWidgets && name != command.LeftButton {
		return !slices.Contains([]string{"Enter", "Space", "Esc", "N"}, stroke.Key) && !isFunctionKey(stroke)
	}
	return name.Row().Repeats
}

// Type takes a character, which an input method may send with no key. That of the key which
// opened a dialog is not typed into it.
func (a *App) Type(r rune) {
	if a.holdsBack(func() { a.Type(r) }) {
		return
	}
	if d := a.keyTarget(); d != nil && !a.keySpent {
		d.handle(ui.Event{Kind: ui.Typed, Text: string(r)})
	}
}

func (a *App) pressButton(k input.Key, down, up input.Kind) {
	if a.buttonKeys == nil {
		a.buttonKeys = map[string]input.Kind{}
	}
	a.buttonKeys[k.Position] = up
	a.Pointer(input.Event{Kind: down, Mods: k.Mods & input.Shift, At: a.env.Now(), Pos: a.env.Pointer})
}
