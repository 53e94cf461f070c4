package cli

import (
	"testing"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/window/launch"
)

func TestGhostOpensTheWindowOnARace(t *testing.T) {
	enterArchive(t)
	var opened *replay.Recording
	env := Env{Window: func(o launch.Options) error { opened = o.File; return nil }}
	if Run(env, []string{"--ghost", "games/b.msr"}); opened == nil || !format.IsChallenge(opened) {
		t.Errorf("opened %+v", opened)
	}
	run(t, "--ghost").wantError(t, exitUsage, "--ghost needs a FILE")
	run(t, "--ghost", "games/board.txt").wantError(t, exitFailure, "board.txt", "no game to race")
}
