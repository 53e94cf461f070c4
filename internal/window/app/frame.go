package app

import (
	"cmp"
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/menu"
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
	a.drawTip()
	return &s.Frame
}

func (a *App) picture() board.Picture { return a.top().Picture(a.scene.Picture.Marks[:0]) }

// strip gives the strip of the mode and the companions, and after it any trouble and any answer to a request.
func (a *App) strip() scene.Strip {
	words := a.scene.Words
	strip := a.top().Strip(words)
	for _, each := range a.companions {
		each.AddTo(&strip, words)
	}
	a.env.Notices.AddTo(&strip, words)
	if err := a.keeper.Unsaved; err != nil {
		strip.Lines = append(strip.Lines, ui.Text{Text: words.Text("notice.unsaved", err), IsError: true})
	}
	return strip
}

// refresh works out the look, the strip and the layout, if anything may have changed them.
func (a *App) refresh() {
	if !a.stale {
		return
	}
	a.stale = false
	s, around := &a.scene, a.top().Surroundings()
	s.Board.Camera = around.Camera
	a.dress(around.Edition)
	s.Picture, s.Strip, a.title = a.picture(), a.strip(), makeTitle(s.Words, around.Edition)
	s.Stretches, s.LeastCell = a.settings.Scale > 0, 0
	if a.settings.Scale == 0 && a.settings.Cell == 0 {
		s.LeastCell = settings.MinCell
	}
	stage, need := a.measure(false, around.WorthMoving)
	now := a.env.Now()
	a.least = enclosing(sizing.Usable().Mul(a.sizer.LeastScale(&a.settings)), need)
	if !a.sizer.SizedByUser() {
		need = enclosing(need, a.ample())
	}
	a.sizer.Want(enclosing(a.base, need), now)
	a.refused = a.sizer.Refused(now)
	if a.refused {
		stage, _ = a.measure(true, false)
	}
	s.Layout(a.base, stage)
}

// measure chooses the sizes and the base. It gives the stage, and what the menus and dialogs need.
func (a *App) measure(imposed, mayMove bool) (stage, popups image.Point) {
	a.sizer.Impose(imposed)
	a.scene.Sizes = a.sizer.Sizes(&a.settings, a.scene.Need)
	a.base, stage = a.sizer.Base(&a.scene, mayMove)
	return stage, a.popupNeed()
}

// dress loads the skin and the language when they change.
func (a *App) dress(e edition.Edition) {
	s := &a.scene
	if name := cmp.Or(a.settings.Skin, e.Skin); s.Skin == nil || s.Skin.Name != name {
		var err error
		if s.Skin, err = skin.Load(name); err != nil {
			panic(err) // flags and settings are checked as they are read
		}
	}
	language := cmp.Or(a.settings.Language, a.env.Language)
	if s.Words == nil || s.Words.Language() != language || a.wording != e.Wording() {
		s.Words, a.wording = locale.Load(language, e.Wording()), e.Wording()
	}
}

// popupNeed gives the device pixels that the open menu or dialogs need.
func (a *App) popupNeed() image.Point {
	s := &a.scene
	most, _, _ := a.runMenus(s.Frame.Canvas(s.Scale).Muted(), ui.Event{})
	most = most.Mul(s.Scale)
	for _, d := range a.dialogs {
		need := func(scale int) image.Point {
			size, _ := a.runDialog(d, s.Frame.Canvas(scale).Muted(), ui.Event{Kind: ui.Measure})
			return size.Mul(scale)
		}
		d.scale = a.sizer.DialogScale(s.Scale, need)
		size := need(d.scale)
		d.width, most = size.X, enclosing(most, size)
	}
	return most
}

func enclosing(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

func (a *App) runDialog(d *openDialog, c render.Canvas, e ui.Event) (need image.Point, picked command.Command) {
	d.ui.Begin(c, a.scene.Theme(), e)
	defer d.ui.End()
	return d.Run(&d.ui, a.sizer.Actual().Div(c.Scale()))
}

func (a *App) runMenus(c render.Canvas, e ui.Event) (need image.Point, picked command.Command, used bool) {
	titles := scene.MenuTitles()
	a.menuUI.Begin(c, a.scene.Theme(), e)
	need, picked = a.menuUI.MenuBar(&a.menu, a.base.Div(c.Scale()), titles[:], a.menuItems)
	return need, picked, a.menuUI.End()
}

func (a *App) menuItems(index int) []ui.Item {
	b := menu.Builder{Words: a.scene.Words, Settings: a.settings}
	return b.Items(index, a.top().Menu(b))
}
