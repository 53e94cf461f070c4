package app

import (
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/mode"
)

// quitPatience is how long a quit waits for the disk before it says so.
const quitPatience = 2 * time.Second

// exit is a wish to quit.
type exit struct {
	securing bool // it waits for the disk
	quitting bool
}

// secureAndQuit quits once everything is written, or else says what is not.
func (a *App) secureAndQuit() {
	a.securing, a.explainAt = true, a.env.Now()+quitPatience
	a.keeper.Secure(func(u keeper.Unwritten) {
		if !a.securing {
			return
		}
		a.stopSecuring()
		if d, _ := find[*dialog.StillSaving](a); d != nil {
			a.close(d)
		}
		if u.Cause == nil {
			a.quitAnyway()
		} else {
			a.open(&dialog.Unsaved{
				What: u.Losses, Cause: u.Cause,
				Retry: command.Call(a.secureAndQuit), Quit: command.Call(a.quitAnyway), Stay: command.Call(a.stay),
			})
		}
	})
}

func (a *App) explainWait() {
	a.open(&dialog.StillSaving{Quit: command.Call(a.quitAnyway), Stay: command.Call(a.stay)})
}

func (a *App) stay() {
	a.stopSecuring()
	if asker, asks := a.top().(mode.Asker); asks {
		asker.Stay()
	}
}

func (a *App) stopSecuring() { a.securing, a.explainAt = false, 0 }
func (a *App) quitAnyway()   { a.quitting = true }
