package library

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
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

// watch reads a game's replay, and plays it in a mode that enter brings on.
func (l *Library) watch(games stats.Games, index int, enter func(mode.Mode) command.Command) {
	game := games[index]
	job.Start(&l.opening, l.env.Run,
		func(context.Context) (*replay.Recording, error) { return format.Open(game.Replay) },
		func(rec *replay.Recording, err error) {
			if err != nil {
				l.env.Post(mode.Failed{Cause: err})
				return
			}
			if i := slices.IndexFunc(l.rows, func(r *stats.Record) bool { return r.ID == game.ID }); i >= 0 {
				l.pick(i)
			}
			l.env.Post(enter(&viewer{Mode: watching.New(l.env, rec), library: l, games: games, shown: index, wanted: index}))
			l.env.Post(command.PlayPause)
		})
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
	v.library.watch(v.games, index, func(m mode.Mode) command.Command { return mode.Enter{Mode: m} })
}

func (v *viewer) Do(c command.Command) bool {
	switch name, _ := c.(command.Name); name {
	case command.PreviousGame:
		v.step(-1)
	case command.NextGame:
		v.step(1)
	case command.Statistics:
		v.library.env.Post(mode.Leave{})
	default:
		return v.Mode.Do(c)
	}
	return true
}

func (v *viewer) Strip(words *locale.Catalog) scene.Strip {
	strip := v.Mode.Strip(words)
	place := words.Text("library.place", v.shown+1, len(v.games), date(v.games[v.shown]))
	strip.AddPane(func(u *ui.Context, f *ui.Flow) (c command.Command) {
		u.Groove(f.Take(2 * ui.Gap))
		u.Paragraph(f, place, u.Colors.Text)
		f.Take(2)
		ids := [...]string{"library.previous", "library.next", "library.back"}
		names := [...]command.Name{command.PreviousGame, command.NextGame, command.Back}
		f.Row(len(ids), ui.ButtonHeight, 2, f.Width, func(i int) int { return u.Measure(words.Text(ids[i])) + 8 }, func(i int, r image.Rectangle) {
			if u.Tool(ids[i], r, false, u.Colors.Surface, u.Colors.Text) {
				c = names[i]
			}
		})
		return c
	})
	return strip
}

func (v *viewer) Close() {
	v.library.opening.Cancel()
	v.Mode.Close()
}
