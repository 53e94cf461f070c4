package mode

import (
	"image"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

// Shown is what a mode has on its board, for whatever edits, saves, copies, measures or races that.
// It costs nothing to ask for.
type Shown struct {
	Game   *minefield.Game // as it stands; nil in the editor
	Match  *match.Match    // if it is the live game
	Replay *play.Player    // if it is a replay
	Camera *board.Camera   // to play it again from, or nil
}

// Snapshot gives a copy of the whole game, which a worker may keep, and the start cell of its board.
// It gives none of a lesson or a drill, which are no games.
func (s Shown) Snapshot() (rec *replay.Recording, start *image.Point) {
	switch {
	case s.Match != nil:
		return new(s.Match.Snapshot()), s.Match.Start()
	case s.Replay != nil:
		return new(*s.Replay.Recording), s.Replay.Start()
	}
	return nil, nil
}

// Unrank notes an advantage, if the game is a live one that has been dealt.
func (s Shown) Unrank(by match.Advantage) {
	if s.Match != nil && s.Game.Layout() != nil {
		s.Match.Unrank(by)
	}
}
