package format

import (
	"bytes"
	"image"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// randomLiveGame plays events of every kind, with every extra, on and around a small board.
func randomLiveGame(rng *rand.Rand) *play.Round {
	level := minefield.Level{Size: image.Pt(5, 4), Mines: 1 + rng.IntN(4)}
	rec := replay.OfBoard(minefield.Deal(level, image.Point{}, minefield.Safe, rng), nil, edition.DefaultRuleSet())
	rec.CellSize = []int{2, 16, 48}[rng.IntN(3)]
	round := play.NewRound(rec)
	var e input.Event
	for range 80 {
		e.Kind, e.Extras, e.Mods = input.Kind(rng.IntN(int(input.DirectOpen)+1)), input.Extras(rng.IntN(4)), 0
		if rng.IntN(4) == 0 {
			e.Mods = input.Mods(rng.IntN(4))
		}
		if rng.IntN(2) == 0 {
			e.Pos = image.Pt(rng.IntN(6*rec.CellSize)-1, rng.IntN(5*rec.CellSize)-1)
		}
		e.At += millis(rng.IntN(1 << rng.IntN(18)))
		round.Handle(e)
	}
	return round
}

func TestAnExportPlaysBackTheSame(t *testing.T) {
	board := func(r *play.Round) string { return strings.ReplaceAll(r.Game.View().String(), "?", "#") }
	states := map[minefield.State]int{}
	for seed := range uint64(5000) {
		live := randomLiveGame(fixture.Rand(seed))
		if states[live.Game.State()]++; live.Game.State() == minefield.Ready {
			continue
		}
		data, err := writeEVF(live.Recording)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		back := play.Finish(mustDecode(t, "a.evf", data))
		if pathless(back) != pathless(live) || board(back) != board(live) {
			t.Fatalf("seed %d: got %+v\n%s\nwant %+v\n%s", seed, back.Result(), board(back), live.Result(), board(live))
		}
		if live.Game.State().Over() && back.Game.Elapsed(0) != live.Game.Elapsed(0) {
			t.Fatalf("seed %d: the events take %v, want %v", seed, back.Game.Elapsed(0), live.Game.Elapsed(0))
		}
		wantPlainEvents(t, back.Recording)
	}
	if min(states[minefield.Won], states[minefield.Lost], states[minefield.Playing]) < 100 {
		t.Errorf("too few games ended in some state: %v", states)
	}
}

// wantPlainEvents checks what the community's library needs of a file.
func wantPlainEvents(t *testing.T, rec *replay.Recording) {
	t.Helper()
	if first := rec.Events[0]; first.At != 0 || !isPress(first.Kind) {
		t.Fatalf("the first event is %+v", first)
	}
	board := image.Rectangle{Max: rec.Level.Size.Mul(rec.CellSize)}
	for _, e := range rec.Events {
		if e.Kind > input.RightUp || !e.Pos.In(board) && e.Pos != board.Max {
			t.Fatalf("the file holds %+v", e)
		}
	}
	// Until a cell is open, it drops a press off the board, and a release on a flag.
	var pressed image.Point
	for round := play.NewRound(rec); round.Game.State() == minefield.Ready; {
		e := round.Next()
		if e.Kind == input.LeftDown {
			pressed = e.Pos
		}
		move, moved := round.Step()
		opens := round.Game.State() != minefield.Ready
		if moved && move.Action == minefield.Open && (opens != e.Pos.In(board) || opens != pressed.In(board)) {
			t.Fatalf("a left click from %v to %v, before any cell is open", pressed, e.Pos)
		}
	}
}

func TestAnExportOfAnAwkwardFirstClickIsStillAWin(t *testing.T) {
	for _, name := range []string{"first-press-on-frame.msr", "left-click-on-preflag.rawvf"} {
		data, _ := writeEVF(mustDecode(t, name, sample(t, name)))
		back := mustDecode(t, "a.evf", data)
		if wantPlainEvents(t, back); play.Finish(back).Game.State() != minefield.Won {
			t.Errorf("%s is no longer a win", name)
		}
	}
}

func TestAnExportKeepsThePointersPathAndThePress(t *testing.T) {
	rec := fixture.Recording(sampleLayout())
	rec.Events = []input.Event{
		event(input.LeftDown, 0, image.Pt(1, 1)),
		event(input.Motion, millis(30), image.Pt(2, 5)),
		event(input.LeftUp, millis(60), image.Pt(2, 5)),
		event(input.Motion, millis(70000), image.Pt(50, 5)),
		event(input.RightDown, millis(70100), image.Pt(50, 5)),
		event(input.RightUp, millis(70100), image.Pt(50, 5)),
	}
	data, _ := writeEVF(rec)
	if got := mustDecode(t, "a.evf", data).Events; !slices.Equal(got, rec.Events) {
		t.Errorf("events = %v, want %v", got, rec.Events)
	}
}

func TestAnExportIsTheCommittedSample(t *testing.T) {
	rec := mustDecode(t, "a.evf", buildEVF4())
	rec.Source = ""
	rec.Player, rec.Pauses = "Ana\x00", []replay.Pause{{At: time.Second, Length: time.Hour}}
	got, _ := writeEVF(rec)
	want, err := os.ReadFile("testdata/export-v4.evf")
	if err != nil || !bytes.Equal(got, want) {
		t.Fatalf("export = %x, want %x (%v)", got, want, err)
	}
	back := mustDecode(t, "a.evf", want)
	if want[1] != evfWon || back.Player != "Ana\uFFFD" || *back.StatedTime != *rec.StatedTime || !back.Started.Equal(rec.Started) {
		t.Errorf("summary %#x, header %+v, time %v", want[1], back.Header, *back.StatedTime)
	}
}
