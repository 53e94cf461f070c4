package advice

import (
	"image"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
	"minesweeper/minefield"
)

func TestMinesAreKeptInMindOnceSafeClicksAreBeyondLuck(t *testing.T) {
	layout := fixture.Layout(strings.Repeat("..*", 14))
	for pairs, want := range map[int]int{3: 0, 12: 12} {
		moves := []minefield.Move{fixture.Open(0, 0)}
		for i := 1; i <= pairs; i++ { // a guess, and the cell that it proves
			moves = append(moves, fixture.Open(3*i, 0), fixture.Open(3*i+1, 0))
		}
		if last, known := recall(t.Context(), fixture.Recording(layout, moves...)); last.X != 3*pairs+1 || len(known) != want {
			t.Errorf("after %d proved moves: last %v, known %v", pairs, last, known)
		}
	}
}

func TestHintAndOddsFollowABarePosition(t *testing.T) {
	var jobs fixture.Jobs
	a := Advisor{Run: jobs.Run, Settings: new(settings.Default())}
	a.FollowView(fixture.View(2, "######"), minefield.Rules{})
	a.ToggleOdds()
	a.AskHint(func(locale.Message) {}, func(image.Point) {})
	for _, step := range []struct {
		view minefield.View
		says string
	}{
		{fixture.View(2, "######"), "Start anywhere"},
		{fixture.View(2, "1F1###"), "This 1 already touches its mine"},
		{fixture.View(2, "8#####"), ""},
		{fixture.View(2, "1#1###", "111###"), "This 1 touches only one covered cell"},
	} {
		a.FollowView(step.view, minefield.Rules{})
		jobs.Finish()
		var p board.Picture
		a.Draw(&p, false)
		says := strings.Join(a.Say(locale.Load(locale.English, ""), image.Pt(-1, -1), false), "")
		if possible := step.says != ""; !strings.HasPrefix(says, step.says) || (p.Odds != nil) != possible || (len(p.Marks) > 0) != possible {
			t.Errorf("%v: says %q, with odds %v and marks %v", step.view, says, p.Odds, p.Marks)
		}
	}
}
