package app

// giving is how a dialog of the history gives way to a mode that it would cover.
type giving struct {
	covers  bool // much of the game's window
	yields  bool // it is to hide if it covers the mode that is on
	hidden  bool
	hadKeys bool // the mode was asked for there
}

// SetCovers takes whether the window hides much of the game's.
func (d *Dialog) SetCovers(covers bool) {
	modal := d.app.modal()
	ownsModal := modal != nil && modal.Owner == d
	d.covers = covers
	d.hidden = d.hidden || d.yields && (covers || d.isModal()) && !ownsModal
	if d.hidden && d.app.active == d {
		d.app.bringForward(nil)
	}
}

// turnToBoard gives the keyboard to the board, and hides the dialogs of the history that are in its way.
func (a *App) turnToBoard() {
	for _, d := range a.dialogs {
		if d.showsHistory() {
			d.yields, d.hadKeys = true, d.hadKeys || d == a.active
			d.SetCovers(d.covers)
		}
	}
	if a.active != nil {
		a.bringForward(a.modal())
	}
}

// showHidden brings them back, with the keyboard where it was.
func (a *App) showHidden() {
	for _, d := range a.dialogs {
		if d.hidden && (d.hadKeys || d.isModal()) {
			a.bringForward(d)
		} else if d.hidden {
			a.bringForward(a.active) // which its new window would take
		}
		d.giving = giving{covers: d.covers}
	}
}

// turnToGame is for a game that begins. A dialog that it was asked for in, and that is in its way, closes.
func (a *App) turnToGame() {
	a.turnToBoard()
	a.closeIf(func(d *Dialog) bool { return d.hidden && (d.hadKeys || d.isModal()) })
	a.showHidden()
}
