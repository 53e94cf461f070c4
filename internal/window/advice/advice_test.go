package advice

import (
	"image"
	"strings"
	"testing"
	"unicode/utf8"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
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
	a := Advisor{Run: jobs.Run}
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
		says := ""
		if pane := a.Pane(locale.Load(locale.English, ""), 0); pane != nil {
			says = pane[0].(ui.Text).Text
		}
		if possible := step.says != ""; !strings.HasPrefix(says, step.says) || (p.Odds != nil) != possible || (len(p.Marks) > 0) != possible {
			t.Errorf("%v: says %q, with odds %v and marks %v", step.view, says, p.Odds, p.Marks)
		}
	}
}

func TestATextIsCutBetweenSentences(t *testing.T) {
	short := func(text string) bool { return utf8.RuneCountInString(text) <= 24 }
	for text, want := range map[string]string{
		"Pattern: 1-2. A mine. Its risk was 12.5% at most, or so.": "Pattern: 1-2. A mine.|Its risk was 12.5% at most, or so.",
		"这个数字周围只剩一个没有翻开的格子，所以是雷。右键单击给它插旗。":                         "这个数字周围只剩一个没有翻开的格子，所以是雷。|右键单击给它插旗。",
	} {
		if got := strings.Join(cut(text, short), "|"); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
