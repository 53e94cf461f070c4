package library

import (
	"bytes"
	"image"
	"path/filepath"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/atomicfile"
	"minesweeper/internal/sys/textfile"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

// game gives the selected game, or nil if the page has none.
func (l *Library) game() *stats.Record {
	if !l.current() || len(l.rows) == 0 {
		return nil
	}
	return l.rows[l.at]
}

// gameButtons runs the buttons for the selected game at the foot of a box, under what fills the rest.
func (l *Library) gameButtons(u *ui.Context, r image.Rectangle, above func(image.Rectangle) command.Command) command.Command {
	rest, foot := ui.CutTop(r, r.Dy()-ui.ButtonHeight)
	rest.Max.Y -= ui.PageMargin
	c, none := above(rest), l.game() == nil
	row := []ui.Button{{ID: "button.watch", Disabled: none}, {ID: "button.race", Disabled: none}, {ID: "button.delete_replay", Disabled: none}}
	if pressed := u.Buttons(new(ui.Within(foot)), ui.Right, row).ID; pressed != "" {
		return l.pressForGame(pressed, l.game())
	}
	return c
}

func (l *Library) press(button string) command.Command {
	switch button {
	case "library.export":
		return dialog.Open{Dialog: dialog.NewSaveTable(l.env.Wall().Format("minesweeper-2006-01-02"), l.export)}
	case "library.import":
		return command.Import
	}
	return dialog.Close{}
}

func (l *Library) pressForGame(button string, game *stats.Record) command.Command {
	switch {
	case game.Replay == "":
		return dialog.Open{Dialog: dialog.Tell{News: locale.M("stats.no_replay")}}
	case button == "button.race":
		return command.RacePath(game.Replay)
	case button == "button.delete_replay":
		remove := dialog.EditHistory(func(s *store.Store) error { return s.DeleteReplay(game.ID) })
		return dialog.Open{Dialog: dialog.Ask{Question: locale.M("stats.delete"), Then: remove}}
	}
	return l.watch(l.rows, l.at)
}

// export writes the filtered games, restarts too: in the list's order if that is on show.
func (l *Library) export(path string) {
	games := l.games
	l.env.Write(func() func() {
		table := bytes.NewBufferString(textfile.Mark) // by which Excel knows UTF-8
		err := games.WriteCSV(table)
		if err == nil {
			err = atomicfile.Write(path, table.Bytes())
		}
		news := locale.M("library.exported", len(games), filepath.Base(path))
		if err != nil {
			news = locale.M("library.not_exported", filepath.Base(path), err)
		}
		return func() { l.env.Post(dialog.Open{Dialog: dialog.Tell{News: news}}) }
	})
}
