package app

import (
	"context"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/ui"
)

// mostTyped is more bytes than any field holds.
const mostTyped = 32 << 10

// paster fetches text for a field.
type paster struct {
	pasting job.Slot
	later   []func() // the keys that have come meanwhile, which must not overtake it
}

// paste opens the board, position or replay that is on the clipboard.
func (a *App) paste() {
	job.Start(&a.reading, a.env.Run, func(ctx context.Context) (format.Content, error) {
		text, err := a.env.Clipboard(ctx)
		if err != nil {
			return format.Content{}, errNoClipboard()
		}
		return format.Paste(text)
	}, a.opened)
}

func (a *App) pasteIntoField(asker *Dialog) {
	job.Start(&a.pasting, a.env.Run, a.env.Clipboard, func(text string, err error) {
		later := a.later
		a.later = nil
		switch {
		case !asker.takesInput():
			return
		case err != nil:
			a.fail(errNoClipboard())
			return
		}
		asker.handle(ui.Event{Kind: ui.Typed, Text: text[:min(len(text), mostTyped)]})
		for _, key := range later {
			key()
		}
	})
}

// holdsBack keeps an event of the keyboard for later, if a field is waiting for the clipboard.
func (a *App) holdsBack(event func()) bool {
	if a.pasting.Busy() {
		a.later = append(a.later, event)
	}
	return a.pasting.Busy()
}

// errNoClipboard leaves the system's own words out, as they would not tell a player what to do.
func errNoClipboard() error { return locale.M("notice.no_clipboard") }
