package app

import (
	"context"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake"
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

// paste opens the board, position, replay or picture that is on the clipboard. Text comes first, as
// a spreadsheet offers a picture of its cells too.
func (a *App) paste() {
	reader := a.reader()
	job.Start(&a.reading, a.env.Run, func(ctx context.Context) (c intake.Content, err error) {
		text, err := a.env.Clipboard(ctx)
		if err != nil {
			return c, errNoClipboard()
		}
		if c.Content, err = format.Paste(text); err == nil {
			return c, nil
		}
		switch picture, failed := a.env.ClipboardPicture(ctx); {
		case failed != nil:
			return c, errNoClipboard()
		case picture != nil:
			return reader.Picture(ctx, picture)
		}
		return c, err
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
