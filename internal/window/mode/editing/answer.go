package editing

import (
	"bytes"
	"image"
	"image/png"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/atomicfile"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/sharing"
)

// shareAnswer copies or saves a picture of the position with its hint, to post in reply to whoever asked.
func (m *Mode) shareAnswer(how command.Name) {
	h := m.advice.Hint()
	switch size := m.view.Size; {
	case m.makesBoard || h == nil:
		m.env.Notices.Inform(locale.M("answer.no_hint"))
		return
	case max(size.X, size.Y) > scene.MaxPosterSide:
		m.env.Notices.Inform(locale.M("answer.too_large", scene.MaxPosterSide))
		return
	}
	poster := m.poster(h)
	encode := func() []byte {
		var data bytes.Buffer
		_ = png.Encode(&data, poster) // a buffer takes anything
		return data.Bytes()
	}
	if how == command.SaveAnswer {
		sharing.Save(m.env, dialog.NewSavePicture, func(path string) error {
			if err := atomicfile.Write(path, encode()); err != nil {
				return locale.M("file.cannot_write", path, err)
			}
			return nil
		}, func() {})
		return
	}
	m.env.Run(func() func() {
		if m.env.SetClipboardPicture(encode()) != nil {
			return func() { m.env.Post(mode.Failed{Cause: locale.M("answer.not_copied")}) }
		}
		return func() { m.env.Notices.Inform(locale.M("answer.copied")) }
	})
}

// poster shows each step of a hint below the one before, or one of very many steps at a glance.
func (m *Mode) poster(h *hint.Hint) *image.RGBA {
	const mostSteps = 4
	pages, theme := h.Pages, m.env.Theme()
	if len(pages) > mostSteps {
		pages = []hint.Page{h.Page}
	}
	var panels []*image.RGBA
	for _, page := range pages {
		picture := board.Picture{Cells: &m.shown, Mooncakes: m.Surroundings().Edition.Mooncakes}
		advice.MarkPage(&picture, &page)
		panels = append(panels, scene.Poster(picture, theme, theme.Say(page.Message())))
	}
	return scene.Stacked(panels)
}
