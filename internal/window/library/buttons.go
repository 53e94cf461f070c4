package library

import (
	"bytes"
	"path/filepath"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/atomicfile"
	"minesweeper/internal/sys/textfile"
	"minesweeper/internal/window/dialog"
)

// game gives the selected game, or nil if the page has none.
func (l *Library) game() *stats.Record {
	if !l.current() || len(l.rows) == 0 {
		return nil
	}
	return l.rows[l.at]
}

func (l *Library) buttons() (all, disabled []string) {
	ofGame := []string{"button.watch", "button.race", "button.delete_replay"}
	if l.game() == nil {
		disabled = slices.Clone(ofGame)
	}
	if len(l.games) == 0 {
		disabled = append(disabled, "library.export")
	}
	return slices.Concat([]string{"button.close"}, ofGame, []string{"library.import", "library.export"}), disabled
}

func (l *Library) press(button string) command.Command {
	switch button {
	case "library.export":
		return dialog.Open{Dialog: dialog.NewSaveTable(l.env.Wall().Format("minesweeper-2006-01-02"), l.export)}
	case "library.import":
		return command.Import
	case "button.watch", "button.race", "button.delete_replay":
		return l.pressForGame(button, l.game())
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

// export writes the filtered games: in the list's order if that is on show.
func (l *Library) export(path string) {
	games := l.games
	if l.asked.page == gamesPage {
		games = l.rows
	}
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
