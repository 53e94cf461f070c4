package watching

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/menu"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Pair is the mode that shows two games on one board side by side, on one clock.
type Pair struct {
	transport
	env    *mode.Env
	games  *sideBySide
	names  [2]locale.Message
	camera board.Camera
	cursor mode.Cursor
}

// NewPair returns the mode, playing from the start. The games must be of one size.
func NewPair(env *mode.Env, left, right *replay.Recording, names [2]locale.Message) *Pair {
	p := &Pair{env: env, games: &sideBySide{play.NewPlayer(left), play.NewPlayer(right)}, names: names}
	p.tape = p.games
	p.playPause(env.Now())
	return p
}

// sideBySide passes two games for one wide board, with a column between them.
type sideBySide [2]*play.Player

func (s *sideBySide) width() int { return s[0].Game.Level().Size.X }

func (s *sideBySide) Level() minefield.Level {
	level := s[0].Game.Level()
	level.Size.X += 1 + s.width()
	return level
}

func (s *sideBySide) Cell(p image.Point) minefield.Cell {
	game, cell := s[p.X/(s.width()+1)].Game, image.Pt(p.X%(s.width()+1), p.Y)
	if !game.Holds(cell) {
		return minefield.Covered
	}
	return game.Cell(cell)
}

func (s *sideBySide) MinesLeft() int { return s[0].Game.MinesLeft() }
func (s *sideBySide) Changes() int   { return s[0].Game.Changes() + s[1].Game.Changes() }

func (s *sideBySide) At() time.Duration     { return max(s[0].At(), s[1].At()) }
func (s *sideBySide) Length() time.Duration { return max(s[0].Length(), s[1].Length()) }
func (s *sideBySide) AtEnd() bool           { return s[0].AtEnd() && s[1].AtEnd() }

func (s *sideBySide) Seek(at time.Duration) {
	s[0].Seek(at)
	s[1].Seek(at)
}

// StepMove goes by a quarter of a second, as the two games have no moves in common.
func (s *sideBySide) StepMove(forward bool) {
	step := time.Second / 4
	if !forward {
		step = -step
	}
	s.Seek(s.At() + step)
}

// Shown implements [mode.Mode], with the player's own game.
func (p *Pair) Shown() mode.Shown { return mode.Shown{Game: p.games[0].Game, Replay: p.games[0]} }

// Surroundings implements [mode.Mode].
func (p *Pair) Surroundings() mode.Surroundings {
	return mode.Surroundings{Edition: p.games[0].Edition, Camera: &p.camera, Cursor: &p.cursor, Keys: command.Watching}
}

// Pointer implements [mode.Mode].
func (p *Pair) Pointer(input.Event) bool { return false }

// Picture implements [mode.Mode]. The face and the counter are the left game's.
func (p *Pair) Picture(marks []board.Mark) board.Picture {
	picture := board.Of(p.games[0].Round, p.games.At(), marks)
	picture.Cells, picture.Sunk, picture.Divider = p.games, image.Rectangle{}, p.games.width()
	for side, game := range p.games {
		pos, known := game.Pointer()
		if cell := game.Recording.CellAt(pos); known && game.Game.Holds(cell) && !game.AtEnd() {
			picture.Mark(board.Pointed, cell.Add(image.Pt(side*(picture.Divider+1), 0)))
		}
	}
	p.cursor.Draw(&picture)
	return picture
}

// Update implements [mode.Mode].
func (p *Pair) Update(sight mode.Sight) mode.Waiting { return p.update(p.env.Now(), sight) }

// Do implements [mode.Mode].
func (p *Pair) Do(c command.Command) bool { return p.do(p.env, c) }

// Strip implements [mode.Mode].
func (p *Pair) Strip(words *locale.Catalog) scene.Strip {
	strip := scene.Strip{Transport: p.controls(nil)}
	for side, id := range [...]string{"pair.left", "pair.right"} {
		r := p.games[side].Result()
		figure := ui.Figure{ID: id, Label: words.Text(id, p.names[side]), Value: words.Text("unit.seconds", r.Time.Seconds())}
		ink := [...]ui.Ink{ui.GoodInk, ui.WarnInk}[side]
		strip.Pane = append(strip.Pane, ui.Meter{Figure: figure, Share: play.Ratio(r.Solved, r.BV3), Ink: ink})
	}
	return strip
}

// Menu implements [mode.Mode].
func (p *Pair) Menu(b menu.Builder) menu.Own {
	return menu.Own{Game: []ui.Item{
		b.Item(command.NewGame), {}, b.Item(command.Pause).Checked(!p.playing), b.Labelled("menu.close_replay", command.Back),
	}}
}

// Close implements [mode.Mode].
func (p *Pair) Close() {}
