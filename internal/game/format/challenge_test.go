package format

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// challengeV1 must read the same in every later release.
const challengeV1 = "msrace1-785q62875nt4kp6v31edspjrt0003x000040102zzzgqh651-msboard1-4x2-1-2gh4xdr"

func anasWin() *replay.Recording {
	rec := fixture.Recording(fixture.Layout("..*.", "...."), fixture.Open(0, 0), fixture.Flag(2, 0), fixture.Open(2, 1), fixture.Open(3, 0), fixture.Open(3, 1))
	rec.Player = "Ana 安"
	return rec
}

// clickedOut wins a layout with left clicks alone, row by row.
func clickedOut(layout *minefield.Layout) *replay.Recording {
	var moves []minefield.Move
	size := layout.Level().Size
	for i := range size.X * size.Y {
		if x, y := i%size.X, i/size.X; !layout.Mine(image.Pt(x, y)) {
			moves = append(moves, fixture.Open(x, y))
		}
	}
	return fixture.Recording(layout, moves...)
}

func challengeOf(t testing.TB, rec *replay.Recording) *Challenge {
	t.Helper()
	c, err := ChallengeOf(rec)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func pasteChallenge(text string) (*Challenge, error) {
	content, err := Paste(text)
	if err != nil || content.Recording == nil || !IsChallenge(content.Recording) {
		return nil, err
	}
	return GhostOf(content.Recording)
}

func TestAChallengeOfVersion1(t *testing.T) {
	if got := challengeOf(t, anasWin()).Line(); got != challengeV1 {
		t.Errorf("wrote %s", got)
	}
	half := len(challengeV1) / 2
	for name, text := range map[string]string{
		"alone":             challengeV1,
		"amid words":        "Beat this: `" + challengeV1 + "` good luck!",
		"wrapped and cited": "> " + challengeV1[:half] + "\r\n> " + challengeV1[half:],
		"in capitals":       strings.ToUpper(challengeV1),
		"with other dashes": strings.ReplaceAll(challengeV1, "-", "–"),
		"after a cut one":   challengeV1[:half] + "… oops: " + challengeV1,
	} {
		c, err := pasteChallenge(text)
		if c == nil {
			t.Fatalf("%s: %v", name, err)
		}
		seconds := make([]int, len(c.Pace))
		for i, at := range c.Pace {
			seconds[i] = int(at.Round(time.Second).Seconds())
		}
		if c.Player != "Ana 安" || !c.Won || c.Time != 4*time.Second || !slices.Equal(seconds, []int{0, 2, 3, 4}) ||
			*c.Board.Start != (image.Point{}) || !slices.Equal(c.Board.Layout().Rows(), []string{"..*.", "...."}) {
			t.Errorf("%s: %+v", name, c)
		}
	}
}

func TestADamagedChallengeSaysSo(t *testing.T) {
	for i := len("msrace1-"); i < len(challengeV1); i++ {
		changed := challengeV1[:i] + map[bool]string{false: "7", true: "8"}[challengeV1[i] == '7'] + challengeV1[i+1:]
		for _, text := range []string{changed, challengeV1[:i], challengeV1[:i] + challengeV1[i+1:]} {
			if _, err := pasteChallenge(text); err == nil || !strings.Contains(err.Error(), "challenge line is cut short or damaged") {
				t.Errorf("%s: %v", text, err)
			}
		}
	}
	if _, err := pasteChallenge(strings.Replace(challengeV1, "msrace1", "msrace2", 1)); err == nil || !strings.Contains(err.Error(), "newer version") {
		t.Errorf("a later version: %v", err)
	}
}

func TestAnExpertChallengeIsShortAndKeepsThePace(t *testing.T) {
	level := edition.Default().Level(edition.Expert, nil)
	lastCells := make([]bool, 480) // the longest gap that there can be
	for i := range level.Mines {
		lastCells[479-i] = true
	}
	layouts := []*minefield.Layout{minefield.NewLayout(level.Size, lastCells)}
	for seed := range uint64(50) {
		layouts = append(layouts, minefield.Deal(level, image.Point{}, minefield.Safe, fixture.Rand(seed)))
	}
	for i, layout := range layouts {
		rec := clickedOut(layout)
		rec.Player = "a" + strings.Repeat("扫雷", 20)
		whole := challengeOf(t, rec)
		whole.Board.RuleSet.Edition = edition.All()[i%len(edition.All())].Name
		line := whole.Line()
		c, err := pasteChallenge(line)
		if c == nil || len(line) > 250 {
			t.Fatalf("%d characters, %v", len(line), err)
		}
		if c.Player != rec.Player[:28] || c.Time != whole.Time || len(c.Pace) != len(whole.Pace) || c.Board.RuleSet != whole.Board.RuleSet {
			t.Fatalf("got %+v, want %+v", c, whole)
		}
		// Between two splits the line can be out by no more than the 3BV that lie between them.
		for at := time.Duration(0); at < c.Time; at += time.Second {
			if off := c.Pace.SolvedAt(at) - whole.Pace.SolvedAt(at); max(off, -off) > len(c.Pace)/30+2 {
				t.Fatalf("board %d at %v: out by %d", i, at, off)
			}
		}
	}
}

func TestARaceCarriesItsGhostThroughAFile(t *testing.T) {
	board, err := Race(anasWin())
	if err != nil {
		t.Fatal(err)
	}
	board.Events = anasWin().Events
	again, _ := Race(board)
	stored, err := replay.Decode(replay.Encode(again))
	if err != nil {
		t.Fatal(err)
	}
	ghost, err := GhostOf(stored)
	if err != nil || ghost.Replay.Ghost != "" || play.Finish(ghost.Replay).Game.State() != minefield.Won {
		t.Errorf("got %+v, %v", ghost, err)
	}
	for _, damaged := range []string{stored.Ghost[:20], "words", challengeOf(t, clickedOut(fixture.Layout(".*"))).Line()} {
		if stored.Ghost = damaged; !isError(GhostOf(stored)) {
			t.Errorf("%q passes for the ghost", damaged)
		}
	}
	if !isError(Race(fixture.Recording(fixture.Layout(".*")))) {
		t.Error("a board with no game can be raced")
	}
}

func isError[T any](_ T, err error) bool { return err != nil }

func FuzzChallenge(f *testing.F) {
	f.Add(challengeV1)
	f.Add(strings.Split(challengeV1, "-")[1])
	board := challengeOf(f, anasWin()).Board
	f.Fuzz(func(t *testing.T, text string) {
		// Sealing takes the text past the check, which no mutation would get through.
		for _, line := range []string{text, sealChallenge(text, board)} {
			c, _ := pasteChallenge(line)
			if c == nil {
				continue
			}
			inTime := len(c.Pace) == 0 || c.Pace[0] >= 0 && c.Pace[len(c.Pace)-1] <= c.Time
			if !utf8.ValidString(c.Player) || !slices.IsSorted(c.Pace) || !inTime || len(c.Pace) > c.Board.Layout().Measures().BV3 {
				t.Fatalf("got %+v", c)
			}
			if again, err := pasteChallenge(c.Line()); again == nil || again.Time != c.Time {
				t.Fatalf("written again: %+v, %v", again, err)
			}
		}
	})
}
