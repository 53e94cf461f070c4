package review

import (
	"fmt"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/teach/hint"
)

func TestExplainTheLastMark(t *testing.T) {
	open, flag, chord := fixture.Open, fixture.Flag, fixture.Chord
	for _, c := range []struct {
		name, edition string
		rows          []string
		moves         moves
		mark          HighlightKind
		kind          hint.Kind
		drawn         string
	}{
		{
			"a certain mine", "classic", []string{".*..*"}, moves{open(0, 0), open(1, 0)},
			FatalMove, hint.Proved, "safe [], numbers [(0,0)], prove [] safe and [(1,0)] mined",
		},
		{
			"a flag that the numbers ruled out", "classic", []string{".*...*."}, moves{open(0, 0), open(2, 0), flag(3, 0), chord(2, 0)},
			FatalMove, hint.WrongFlag, "safe [], numbers [(2,0)], prove [(3,0)] safe and [(1,0)] mined",
		},
		{
			"of two wrong flags, the one that was ruled out", "lastflag", []string{".*..*."}, moves{open(5, 0), open(3, 0), flag(0, 0), flag(2, 0)},
			FatalMove, hint.Proved, "safe [], numbers [(3,0)], prove [(2,0)] safe and [(4,0)] mined",
		},
		{
			"a flag that could have been right", "classic", []string{"*...*."}, moves{open(1, 0), flag(2, 0), chord(1, 0)},
			FatalMove, hint.Unproved, "safe [], numbers [], prove [] safe and [] mined",
		},
		{
			"a needless guess that was survived", "classic", []string{".*...*."}, moves{open(0, 0), open(2, 0), open(6, 0)},
			Needless, hint.Proved, "safe [(3,0)], numbers [(2,0)], prove [(3,0)] safe and [(1,0)] mined",
		},
		{
			"a forced guess", "classic", []string{"*.."}, moves{open(1, 0), open(2, 0)},
			Forced, hint.Guess, "safe [], numbers [], prove [] safe and [] mined",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			rec := game(c.edition, c.rows, c.moves)
			marks := mustReview(t, rec).Highlights
			mark, round := marks[len(marks)-1], play.NewRound(rec)
			for round.Fed() < mark.Event {
				round.Step()
			}
			e, err := Explain(t.Context(), round.Game.View(), mark)
			h := e.Hint
			drawn := fmt.Sprintf("safe %v, numbers %v, prove %v safe and %v mined", e.Safe, h.Numbers, append(h.Safe, h.WrongFlags...), h.Mines)
			if err != nil || mark.Kind != c.mark || h.Kind != c.kind || drawn != c.drawn {
				t.Errorf("mark %d, hint %d: %s (%v), want %d, %d: %s", mark.Kind, h.Kind, drawn, err, c.mark, c.kind, c.drawn)
			}
		})
	}
}

func TestAHesitationShowsTheProofOfItsOwnMove(t *testing.T) {
	open := fixture.Open
	rec := game("classic", []string{".*..*..*."}, moves{open(0, 0), open(2, 0), open(8, 0), open(6, 0), open(5, 0)})
	delay(rec, 4, 9*time.Second)
	marks := mustReview(t, rec).Highlights
	mark, player := marks[len(marks)-1], play.NewPlayer(rec)
	player.SeekBefore(mark.Event)
	e, err := Explain(t.Context(), player.Game.View(), mark)
	if got := fmt.Sprint(e.Hint.Numbers, e.Hint.Safe); err != nil || mark.Kind != Hesitation || got != "[(6,0)] [(5,0)]" {
		t.Errorf("mark %d shows %s (%v)", mark.Kind, got, err)
	}
}
