package app

import (
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/view/ui"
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
	inDialog := a.topDialog() != nil
	if a.keySpent = action != Release && !inDialog; action == Release {
		if up, isButton := a.buttonKeys[k.Position]; isButton {
			delete(a.buttonKeys, k.Position)
			a.Pointer(input.Event{Kind: up, At: a.host.Now(), Pos: a.pointer})
		}
		return
	}
	a.refresh()
	defer a.settle()
	stroke, command := k.Stroke(), a.settings.Keys.Lookup(k)
	switch modal := inDialog || a.menu.IsOpen(); {
	case action == Repeat && !repeats(command, stroke, modal):
	case command == input.Quit && (!modal || k.Mods&input.Ctrl != 0):
		a.do(command)
	case inDialog && stroke == input.Stroke{Key: "V", Mods: input.Ctrl}:
		a.toWidgets(ui.Event{Kind: ui.Typed, Text: a.host.Clipboard()})
	case command == input.LeftButton && !inDialog: // in a menu too, which it can open
		a.pressButton(k, input.LeftDown, input.LeftUp)
	case modal || command == "" && stroke.Key != "Esc":
		if a.toWidgets(ui.Event{Kind: ui.Key, Stroke: stroke}) {
			a.releaseBoard()
		}
	case command == input.RightButton:
		a.pressButton(k, input.RightDown, input.RightUp)
	case command != "":
		a.do(command)
	default:
		a.escape()
	}
}

// repeats reports whether a held key acts again: only those that move something or edit text.
func repeats(command input.Command, stroke input.Stroke, modal bool) bool {
	if modal && command != input.LeftButton {
		return !slices.Contains([]string{"Enter", "Space", "Esc", "F10", "N"}, stroke.Key)
	}
	_, moves := cursorStep(command)
	return moves || command == input.PreviousMark || command == input.NextMark
}

// Type takes a character, which an input method may send with no key. That of the key which
// opened a dialog is not typed into it.
func (a *App) Type(r rune) {
	if !a.keySpent && a.topDialog() != nil {
		a.refresh()
		a.toWidgets(ui.Event{Kind: ui.Typed, Text: string(r)})
		a.settle()
	}
}

func (a *App) pressButton(k input.Key, down, up input.Kind) {
	if a.buttonKeys == nil {
		a.buttonKeys = map[string]input.Kind{}
	}
	a.buttonKeys[k.Position] = up
	a.Pointer(input.Event{Kind: down, Mods: k.Mods & input.Shift, At: a.host.Now(), Pos: a.pointer})
}

func (a *App) escape() {
	switch {
	case a.viewer != nil:
		a.closeViewer()
	case a.game.Dealing():
		a.game.StopDealer()
	default:
		a.notices, a.cursorShown = nil, false
		a.coach.DropHint()
	}
}

func cursorStep(c input.Command) (image.Point, bool) {
	step, moves := map[input.Command]image.Point{
		input.CursorLeft: {X: -1}, input.CursorRight: {X: 1}, input.CursorUp: {Y: -1}, input.CursorDown: {Y: 1},
	}[c]
	return step, moves
}

func (a *App) doInGame(c input.Command) {
	g := a.game
	step, moves := cursorStep(c)
	switch {
	case c == input.Pause && g.Paused():
		g.Unpause()
	case c == input.Pause:
		a.releaseBoard()
		g.Pause()
	case g.Paused():
	case moves:
		a.moveCursor(step)
	case c == input.OpenCell && a.restartsOnClick():
		a.newGame()
	case c == input.OpenCell:
		a.actAtCursor(input.DirectOpen)
	case c == input.FlagCell:
		a.actAtCursor(input.DirectFlag)
	}
}

// moveCursor shows the cursor and keeps it in sight. A hidden one starts from where the view is.
func (a *App) moveCursor(step image.Point) {
	if visible := a.scene.Board.Visible(); !a.cursorShown && !a.cursor.In(visible) {
		a.cursor = visible.Min.Add(visible.Max).Div(2)
	}
	if to := a.cursor.Add(step); a.game.Game.Holds(to) {
		a.cursor = to
	}
	a.cursorShown = true
	a.scene.Board.Follow(a.cursor)
}

func (a *App) actAtCursor(kind input.Kind) {
	a.moveCursor(image.Point{})
	a.feed(input.Event{Kind: kind, At: a.host.Now(), Pos: a.game.Recording.Centre(a.cursor)})
}
