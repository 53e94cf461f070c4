package editing

import (
	"bytes"
	"image/png"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/atomicfile"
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
	picture, theme := board.Picture{Cells: &m.shown, Mooncakes: m.Surroundings().Edition.Mooncakes}, m.env.Theme()
	advice.MarkPage(&picture, &h.Page)
	poster := scene.Poster(picture, theme, theme.Say(h.Message()))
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
