package app

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/speech"
)

// Listen takes word that a screen reader has come or gone.
func (a *App) Listen(on bool) {
	a.env.ByEar, a.scene.Spoken, a.teller = on, on, speech.Teller{Env: &a.env}
	a.top().Surroundings().Cursor.Shown = false
	a.update()
}

// followReader keeps the keys on the cursor, as a player who cannot see does not know where the pointer is.
func (a *App) followReader() {
	if !a.env.ByEar {
		return
	}
	cursor, size := a.top().Surroundings().Cursor, a.picture().Cells.Level().Size
	cursor.Shown, cursor.Cell = true, image.Pt(min(cursor.Cell.X, size.X-1), min(cursor.Cell.Y, size.Y-1))
	a.scene.Board.Detail = board.Detail{Place: a.settings.Speech != settings.ShortSpeech, Needs: a.settings.Speech == settings.LongSpeech}
}

// byKey carries out the command of a key.
func (a *App) byKey(name command.Name) {
	if a.env.ByEar {
		a.teller.Await(name)
	}
	if name.Row().ByEar {
		a.teller.Do(name, a.scene.Board.Snapshot(a.picture(), a.scene.Words), a.top().Surroundings())
	} else {
		a.do(name)
	}
}

// Describe gives the game's window as its last frame showed it.
func (a *App) Describe() access.Window {
	nodes, focus := a.scene.UI.Nodes()
	menus, inMenu := a.menuUI.Nodes()
	whole := image.Rectangle{Max: a.sizer.Actual()}
	bar, _ := ui.CutTop(whole, a.scene.Text.Pixels(ui.MenuBarHeight))
	nodes = slices.Insert(nodes, 0, &access.Node{ID: "menus", Role: access.MenuBar, Box: bar, Children: menus})
	w := access.Window{Root: &access.Node{Role: access.Frame, Name: a.title, Box: whole, Children: nodes}, Cursor: a.top().Surroundings().Cursor.Cell}
	w.Root.Walk(func(n *access.Node) {
		if n.ID == board.TableID {
			w.Focus = cmp.Or(inMenu, focus, n)
		}
	})
	return w
}

// Describe is [App.Describe].
func (d *Dialog) Describe() access.Window {
	nodes, focus := d.ui.Nodes()
	root := &access.Node{Role: access.Dialog, State: access.Modal.If(d.isModal()), Name: d.ui.Outer().Title, Box: image.Rectangle{Max: d.size}, Children: nodes}
	return access.Window{Root: root, Focus: focus}
}

// News completes the descriptions of all the windows, of which the game's is first, and gives what to announce.
func (a *App) News(windows []access.Window) string {
	transport := a.scene.Strip.Transport
	return a.teller.News(speech.Moment{
		Windows: windows, Board: a.scene.Board.Snapshot(a.scene.Picture, a.scene.Words), Cursor: windows[0].Cursor,
		IsReplay: a.top().Shown().Replay != nil, Playing: transport != nil && transport.Playing, Busy: a.waiting.Busy && !a.env.Slow,
	})
}

// Request carries out what a screen reader asks of a node.
func (a *App) Request(r access.Request) {
	a.refresh()
	defer a.update()
	switch {
	case a.modal() != nil:
	case r.Node.Role != access.Cell:
		use(r, &a.scene.UI, a.toWidgets)
	case r.Node.CanPress() && grid.Holds(a.picture().Cells.Level().Size, r.Cell):
		around := a.top().Surroundings()
		a.letGo()
		a.scene.UI.Focus("")
		around.Cursor.Cell = r.Cell
		around.Camera.Follow(r.Cell)
		if r.Press {
			a.byKey(command.OpenCell)
		}
	}
}

// Request is [App.Request].
func (d *Dialog) Request(r access.Request) {
	if d.takesInput() && r.Node.Role != access.Cell {
		use(r, &d.ui, d.handle)
	}
}

// use goes by the keyboard where it can, as a widget may be scrolled out of the pointer's reach.
func use(r access.Request, layer *ui.Context, handle func(ui.Event) bool) {
	n := r.Node
	isStop := n.State.Has(access.Focusable) && slices.ContainsFunc(layer.Widgets(), func(w ui.Widget) bool { return w.ID == n.ID })
	if isStop {
		layer.Focus(n.ID)
	}
	switch {
	case !r.Press || !n.CanPress():
	case isStop:
		handle(ui.Event{Kind: ui.Key, Stroke: input.Stroke{Key: "Space"}})
	case !n.State.Has(access.Hidden):
		for _, kind := range [...]ui.EventKind{ui.Press, ui.Release} {
			handle(ui.Event{Kind: kind, Pos: n.Box.Min.Add(n.Box.Max).Div(2)})
		}
	}
}
