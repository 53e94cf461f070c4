package app

import (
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

// Key takes an event of the keyboard.
func (a *App) Key(k input.Key, action KeyAction) {
	if a.holdsBack(func() { a.Key(k, action) }) {
		return
	}
	if k.Position == "Alt" {
		a.alt(k, action)
		return
	}
	a.altAlone = false
	inDialog := a.topDialog() != nil
	a.keySpent = action != Release && !inDialog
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
	stroke, name := k.Stroke(), command.Lookup(a.settings.Keys, a.top().Surroundings().Keys, k)
	modal := inDialog || a.menu.IsOpen()
	quits := name == command.Quit && (!modal || k.Mods&input.Ctrl != 0)
	pastes := stroke == input.Stroke{Key: "V", Mods: input.Ctrl} || stroke == input.Stroke{Key: "Insert", Mods: input.Shift}
	switch {
	case a.listening():
		if action == Press {
			a.keySpent = a.toWidgets(ui.Event{Kind: ui.Key, Stroke: stroke})
		}
	case action == Repeat && !repeats(name, stroke, modal):
	case quits:
		a.do(name)
	case pastes && a.Typing():
		a.pasteIntoField()
	case name == command.LeftButton && !inDialog: // in a menu too, which it can open
		a.pressButton(k, input.LeftDown, input.LeftUp)
	default:
		a.route(k, name, modal)
	}
}

// route gives a key to the widgets if it may be theirs, and else carries out its command.
func (a *App) route(k input.Key, name command.Name, modal bool) {
	onlyTheirs := modal || name == "" || name == command.Menus || name == command.Widgets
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
		a.do(name)
	}
}

// alt opens or closes the menus when Alt is pressed and let go with nothing between.
func (a *App) alt(k input.Key, action KeyAction) {
	switch {
	case action == Press:
		a.altAlone = k.Mods&^input.Alt == 0 && a.held == 0 && a.topDialog() == nil
	case action == Release && a.altAlone:
		a.altAlone = false
		a.tip.hide()
		a.menu.Toggle()
		a.update()
	}
}

// Typing reports whether a text field has the keyboard, and so wants an input method.
func (a *App) Typing() bool {
	d := a.topDialog()
	return d != nil && d.ui.Typing()
}

// listening reports whether the top dialog waits for a key, which then has none of its meanings.
func (a *App) listening() bool {
	if d := a.topDialog(); d != nil {
		keys, is := d.Dialog.(*dialog.Keys)
		return is && keys.Listening()
	}
	return false
}

// repeats reports whether a held key acts again: only those that move something or edit text.
func repeats(name command.Name, stroke input.Stroke, modal bool) bool {
	if modal && name != command.LeftButton {
		return !slices.Contains([]string{"Enter", "Space", "Esc", "F10", "N"}, stroke.Key)
	}
	return name.Row().Repeats
}

// Type takes a character, which an input method may send with no key. That of the key which
// opened a dialog is not typed into it.
func (a *App) Type(r rune) {
	if !a.holdsBack(func() { a.Type(r) }) && !a.keySpent && a.topDialog() != nil {
		a.refresh()
		a.toWidgets(ui.Event{Kind: ui.Typed, Text: string(r)})
		a.update()
	}
}

func (a *App) pressButton(k input.Key, down, up input.Kind) {
	if a.buttonKeys == nil {
		a.buttonKeys = map[string]input.Kind{}
	}
	a.buttonKeys[k.Position] = up
	a.Pointer(input.Event{Kind: down, Mods: k.Mods & input.Shift, At: a.env.Now(), Pos: a.env.Pointer})
}
