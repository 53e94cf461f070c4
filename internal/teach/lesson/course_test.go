package lesson_test

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minesweeper/internal/locale"
	"minesweeper/internal/teach/lesson"
	"minesweeper/minefield"
)

func TestEveryPageMarksOnlyWhatItsNumbersProve(t *testing.T) {
	for _, l := range lesson.Course() {
		for i, page := range l.Pages {
			a := page.Try()
			game, odds := a.Round.Game, a.Odds()
			if game.State().Over() || !page.Shown && game.View().String() != page.View.String() {
				t.Errorf("%s %d is drawn as\n%v\nbut plays as\n%v", l.ID, i+1, page.View, game.View())
			}
			for what, ok := range map[string]bool{
				"safe":   !slices.ContainsFunc(page.Safe, func(at image.Point) bool { return !slices.Contains(odds.Safe, at) }),
				"mine":   !slices.ContainsFunc(page.Mines, func(at image.Point) bool { return !odds.IsMine(at) }),
				"number": !slices.ContainsFunc(page.Numbers, func(at image.Point) bool { return !game.Cell(at).IsOpen() }),
				"shared": !slices.ContainsFunc(page.Shared, func(at image.Point) bool { return game.Cell(at) != minefield.Covered }),
			} {
				if !ok {
					t.Errorf("%s %d has a wrong %s mark in\n%v", l.ID, i+1, what, game.View())
				}
			}
		}
	}
}

// The texts name these numbers.
func TestPagesFrameTheNumbersThatTheirTextsName(t *testing.T) {
	want := map[string]string{
		"numbers": " 2 ", "flags": "1 ", "safe": "1 12", "chords": "1 1", "board": "11", "1-1": "1 11", "1-2": "12 2 1",
		"1-2-1": "121 1221", "reduction": "23 23", "holes": "11 21", "chains": "131 131", "counting": "11 11", "guessing": "14  13",
	}
	for _, l := range lesson.Course() {
		var pages []string
		for _, page := range l.Pages {
			framed := ""
			for _, at := range page.Numbers {
				framed += strconv.Itoa(int(page.View.At(at)))
			}
			pages = append(pages, framed)
		}
		if got := strings.Join(pages, " "); got != want[l.ID] {
			t.Errorf("%s frames %q, want %q", l.ID, got, want[l.ID])
		}
	}
}

func TestEveryLessonHasItsTexts(t *testing.T) {
	texts := locale.Load(locale.English, "").Texts()
	for _, l := range lesson.Course() {
		messages := []locale.Message{l.Title(), l.Moral()}
		for i := range l.Pages {
			messages = append(messages, l.Text(i))
		}
		for _, m := range messages {
			if texts[m.ID] == "" {
				t.Errorf("%s has no text", m.ID)
			}
		}
		if unused := l.Text(len(l.Pages)).ID; texts[unused] != "" {
			t.Errorf("%s has no page", unused)
		}
	}
}
