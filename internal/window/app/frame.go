package app

import (
	"cmp"
	"image"

	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/screen"
	"minesweeper/internal/window/sizing"
	"minesweeper/render"
)

// Frame builds the whole picture from the state. While nothing but the clock or the sunk cell
// changes, it allocates nothing.
func (a *App) Frame() *render.Frame {
	a.refresh()
	s := &a.scene
	s.Picture = a.picture()
	if len(a.dialogs) > 0 && a.dialogs[0].width >= a.base.X { // scraps of the game above and below it would look broken
		s.Frame.Begin(a.sizer.Actual(), s.Skin.Palette.Surface)
	} else {
		s.Draw(a.sizer.Actual())
		a.runMenus(s.Frame.Canvas(s.Scale), ui.Event{})
	}
	for _, d := range a.dialogs {
		a.runDialog(d, s.Frame.Canvas(d.scale), ui.Event{})
	}
	return &s.Frame
}

func (a *App) picture() board.Picture {
	var p board.Picture
	if marks := a.scene.Picture.Marks[:0]; a.viewer != nil {
		p = a.viewer.Picture(marks)
	} else {
		p = board.Of(a.game.Round, a.game.Elapsed(), marks)
		p.Hidden = a.game.Paused()
		if a.game.Dealing() {
			p.Mood = skin.Tense
		}
	}
	a.coach.Draw(&p, a.slow)
	if a.viewer == nil && a.cursorShown {
		p.Mark(skin.Cursor, a.cursor)
	}
	return p
}

// refresh works out the look, the strip and the layout, if anything may have changed them.
func (a *App) refresh() {
	if !a.stale {
		return
	}
	a.stale = false
	s := &a.scene
	a.dress()
	s.Picture, s.Strip, a.title = a.picture(), a.strip(), a.makeTitle()
	s.Scale = a.sizer.Scale(a.settings.Scale, func(scale int) image.Point {
		s.Scale = scale
		return s.Natural()
	})
	room, below := a.sizer.Display.Room, a.sizer.Display.Below
	if a.viewer != nil { // a review is worth moving the window for
		below = room.Y
	}
	a.base = a.sizer.Base(s.Fit(room, below), s.Heights)
	need, now := a.popupNeed(), a.host.Now()
	a.least = enclosing(sizing.Usable().Mul(min(s.Scale, 2)), need)
	a.sizer.Want(enclosing(a.base, need), now)
	if a.refused = a.sizer.Refused(now); a.refused {
		a.base = a.sizer.Actual()
	}
	s.Layout(a.base)
	a.followAction()
}

// dress loads the skin and the language when they change.
func (a *App) dress() {
	s, e := &a.scene, a.shown().Edition
	if name := cmp.Or(a.settings.Skin, e.Skin); s.Skin == nil || s.Skin.Name != name {
		var err error
		if s.Skin, err = skin.Load(name); err != nil {
			panic(err) // flags and settings are checked as they are read
		}
	}
	language := cmp.Or(a.settings.Language, a.host.Language)
	if s.Words == nil || s.Words.Language() != language || a.wording != e.Wording() {
		s.Words, a.wording = locale.Load(language, e.Wording()), e.Wording()
	}
}

// followAction scrolls to a cell that was asked for, and to a replay's pointer when it moves.
func (a *App) followAction() {
	if a.viewer != nil {
		if cell, known := a.viewer.Focus(); known && cell != a.followed {
			a.followed, a.bringIntoView = cell, &cell
		}
	}
	if a.bringIntoView != nil {
		a.scene.Board.Show(*a.bringIntoView)
		a.bringIntoView = nil
	}
}

// popupNeed gives the device pixels that the open menu or dialogs need.
func (a *App) popupNeed() image.Point {
	s := &a.scene
	most, _, _ := a.runMenus(s.Frame.Canvas(s.Scale).Muted(), ui.Event{})
	most = most.Mul(s.Scale)
	for _, d := range a.dialogs {
		need := func(scale int) image.Point {
			size, _ := a.runDialog(d, s.Frame.Canvas(scale).Muted(), ui.Event{})
			return size.Mul(scale)
		}
		d.scale = a.sizer.DialogScale(s.Scale, need)
		size := need(d.scale)
		d.width, most = size.X, enclosing(most, size)
	}
	return most
}

func enclosing(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

func (a *App) runDialog(d *dialog, c render.Canvas, e ui.Event) (need image.Point, command any) {
	d.ui.Begin(c, a.scene.Theme(), e)
	defer d.ui.End()
	return d.Run(&d.ui, a.sizer.Actual().Div(c.Scale()))
}

func (a *App) runMenus(c render.Canvas, e ui.Event) (need image.Point, command any, used bool) {
	titles := scene.MenuTitles()
	a.menuUI.Begin(c, a.scene.Theme(), e)
	need, command = a.menuUI.MenuBar(&a.menu, a.base.Div(c.Scale()), titles[:], a.menuItems)
	return need, command, a.menuUI.End()
}

func (a *App) menuItems(menu int) []ui.Item {
	shown := a.shown()
	m := screen.Menus{
		Words: a.scene.Words, Settings: a.settings, LargestScale: a.sizer.LargestScale(),
		State: shown.Game.State(), HasBoard: shown.Recording.Layout() != nil, Odds: a.coach.ShowsOdds(),
	}
	if a.viewer != nil {
		m.Watching, m.Playing, m.Heat = true, a.viewer.Playing(), a.viewer.ShowsHeat()
	} else {
		m.Paused = a.game.Paused()
	}
	return m.Items(menu)
}
