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
	"minesweeper/internal/window/mode"
	"minesweeper/render"
)

// Frame builds the whole picture from the state. While nothing but the clock or the sunk cell
// changes, it allocates nothing.
func (a *App) Frame() *render.Frame {
	a.refresh()
	s := &a.scene
	s.Picture = a.picture()
	s.Draw(a.sizer.Actual())
	a.runMenus(s.Canvas(), ui.Event{})
	a.drawTip(nil, s.Canvas(), a.sizer.Actual())
	return &s.Frame
}

func (a *App) picture() board.Picture { return a.top().Picture(a.scene.Picture.Marks[:0]) }

// strip gives the strip of the mode and the companions, with any trouble and any answer to a request.
func (a *App) strip() scene.Strip {
	words := a.scene.Words
	strip := a.top().Strip(words)
	if r := a.top().Shown().Replay; r != nil && r.Edition.Name == a.game.Match().Edition.Name {
		strip.Buttons = a.game.Buttons() // so that the board lies where it did
	}
	for _, each := range a.companions {
		each.AddTo(&strip, words)
	}
	a.env.Notices.AddTo(&strip, words)
	if err := a.keeper.Unsaved; err != nil {
		strip.Show(mode.Worded(locale.M("notice.unsaved", err), scene.Lingering, words))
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
	a.followReader()
	s.Picture, s.Strip, a.title = a.picture(), a.strip(), makeTitle(s.Words, around.Edition)
	s.Stretches, s.LeastCell = a.settings.Scale > 0, 0
	if a.settings.Scale == 0 && a.settings.Cell == 0 {
		s.LeastCell = settings.MinCell
	}
	size, stage := a.measure(false)
	now := a.env.Now()
	a.sizer.Want(size, now)
	a.refused = a.sizer.Refused(now)
	if a.refused {
		size, stage = a.measure(true)
	}
	if s.Layout(size, stage) { // a hint is cut into steps that fit the strip
		s.Strip = a.strip()
		s.Layout(size, stage)
	}
	for _, d := range a.dialogs {
		d.measure()
	}
}

// measure chooses the sizes. It gives the device pixels that the game is laid out in, and its stage.
func (a *App) measure(imposed bool) (size, stage image.Point) {
	a.sizer.Impose(imposed)
	a.scene.Sizes = a.sizer.Sizes(&a.settings, a.scene.Need)
	return a.sizer.Base(&a.scene)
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
	wordings := [...]string{e.Wording(), ""}
	if a.env.ByEar {
		wordings[1] = locale.ByEar
	}
	if s.Words == nil || s.Words.Language() != language || a.wordings != wordings {
		s.Words, a.wordings = locale.Load(language, wordings[:]...), wordings
	}
}

func (a *App) runMenus(c render.Canvas, e ui.Event) (picked command.Command, used bool) {
	titles := scene.MenuTitles()
	a.menuUI.Begin(c, a.scene.Theme(), e)
	picked = a.menuUI.MenuBar(&a.menu, c.Zoom().InUnits(a.sizer.Actual()), titles[:], a.menuItems)
	return picked, a.menuUI.End()
}

func (a *App) menuItems(index int) []ui.Item {
	b := menu.Builder{Words: a.scene.Words, Settings: a.settings}
	return b.Items(index, a.top().Menu(b))
}
