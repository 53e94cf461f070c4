package hint_test

import (
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/teach/hint"
)

func TestWhatToDoFollowsTheWayOfFlagging(t *testing.T) {
	h, err := hint.Find(t.Context(), fixture.View(2, "1#1###"), hint.Player{}, solve.WindowBudget)
	if err != nil {
		t.Fatal(err)
	}
	const open = "Click the ticked cell to open it."
	for way, want := range map[hint.Way][]string{
		hint.RightClick: {"Right-click to flag it.", open},
		hint.LongPress:  {"Press and hold to flag it.", open},
		hint.FlagButton: {"Turn flag mode on and click to flag it.", open},
		hint.FlagMode:   {"Click to flag it.", "Turn flag mode off. " + open},
	} {
		for i, page := range h.Pages {
			if got := strings.TrimPrefix(page.Told(way).Error(), page.Message().Error()+" "); got != want[i] {
				t.Errorf("way %d, page %d: %q, want %q", way, i, got, want[i])
			}
		}
	}
}
