package library

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
)

// viewer is a replay that was opened from the library, with a way to its neighbours there.
type viewer struct {
	*watching.Mode
	library *Library
	games   stats.Games // as the page had them then
	shown   int
	wanted  int // runs ahead of shown while a file is read, and past one that cannot be
}

// watch gives the command that plays one of some games.
func (l *Library) watch(games stats.Games, index int) command.Command {
	game := games[index]
	return watching.Open{Path: game.Replay, Prepare: func(m *watching.Mode) mode.Mode {
		if i := slices.IndexFunc(l.rows, func(r *stats.Record) bool { return r.ID == game.ID }); i >= 0 {
			l.pick(i)
		}
		m.Play()
		m.Outer = &viewer{Mode: m, library: l, games: games, shown: index, wanted: index}
		return m.Outer
	}}
}

// neighbour gives the next game in a direction that has a replay.
func (v *viewer) neighbour(step int) (index int, found bool) {
	for index = v.wanted + step; index >= 0 && index < len(v.games); index += step {
		if v.games[index].Replay != "" {
			return index, true
		}
	}
	return 0, false
}

func (v *viewer) step(step int) {
	index, found := v.neighbour(step)
	if !found {
		v.library.env.Notices.Inform(locale.M("library.no_more"))
		return
	}
	v.wanted = index
	v.library.env.Post(v.library.watch(v.games, index))
}

func (v *viewer) Do(c command.Command) bool {
	switch name, _ := c.(command.Name); name {
	case command.PreviousGame:
		v.step(-1)
	case command.NextGame:
		v.step(1)
	default:
		return v.Mode.Do(c)
	}
	return true
}

func (v *viewer) Strip(words *locale.Catalog) scene.Strip {
	strip := v.Mode.Strip(words)
	place := words.Text("library.place", v.shown+1, len(v.games), date(v.games[v.shown]))
	strip.Pane = slices.Insert(strip.Pane, 0, ui.Part(ui.Text{Text: place, IsQuiet: true}))
	strip.PaneButtons = append(strip.PaneButtons, []ui.Button{
		{ID: "library.previous", Command: command.PreviousGame}, {ID: "library.next", Command: command.NextGame},
	})
	return strip
}
