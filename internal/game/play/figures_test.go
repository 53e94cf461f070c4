package play_test

import (
	"image"
	"slices"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/minefield"
)

func TestEffectiveAndWastedClicks(t *testing.T) {
	layout := fixture.Layout(
		".*...",
		".....",
		"...*.")
	rec := fixture.Recording(layout,
		fixture.Open(0, 0),
		fixture.Open(0, 0),  // already open
		fixture.Chord(0, 0), // no flag yet
		fixture.Flag(1, 0),
		fixture.Flag(1, 0), // taken off
		fixture.Flag(1, 0), // put back
		fixture.Chord(0, 0),
		fixture.Flag(4, 0), // wrong
		fixture.Open(3, 2), // fatal
	)
	r := play.Finish(rec).Result()
	if r.Effective != 3 || r.Flags != 2 || r.NoFlag || r.Clicks.Total() != 9 {
		t.Errorf("got %+v", r)
	}
	var wasted []int
	for _, w := range play.Wasted(rec) {
		wasted = append(wasted, w.Event/2)
	}
	if want := []int{1, 2, 4, 5, 7, 8}; !slices.Equal(wasted, want) {
		t.Errorf("moves %v were wasted, want %v", wasted, want)
	}
}

func TestOnlyAFlagOnAMineEndsNoFlag(t *testing.T) {
	r := play.Finish(fixture.Recording(fixture.Layout(".*..*."), fixture.Open(0, 0), fixture.Flag(2, 0), fixture.Flag(0, 0))).Result()
	if !r.NoFlag || r.Flags != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestAFlagBeforeTheDealIsJudgedByTheMinesDealt(t *testing.T) {
	rec := fixture.Recording(fixture.Layout(".*..*."), fixture.Flag(1, 0), fixture.Open(0, 0))
	rec.Deals[0].Before = 3
	if r := play.Finish(rec).Result(); r.Effective != 2 || r.NoFlag || len(play.Wasted(rec)) != 0 {
		t.Errorf("got %+v, and wasted %v", r, play.Wasted(rec))
	}
}

func TestEveryClickIsEffectiveOrWasted(t *testing.T) {
	for seed := range uint64(500) {
		rng := fixture.Rand(seed)
		level := minefield.Level{Size: image.Pt(5, 4), Mines: 3}
		rec := fixture.Recording(minefield.Deal(level, image.Point{}, minefield.Safe, rng))
		for range 80 {
			rec.Events = append(rec.Events, input.Event{
				Kind: input.Kind(rng.IntN(int(input.DirectOpen) + 1)), Extras: input.Extras(rng.IntN(4)),
				Pos: image.Pt(rng.IntN(90), rng.IntN(70)),
			})
		}
		if r, wasted := play.Finish(rec).Result(), play.Wasted(rec); r.Effective+len(wasted) != r.Clicks.Total() {
			t.Fatalf("seed %d: %d effective and %d wasted of %+v", seed, r.Effective, len(wasted), r.Clicks)
		}
	}
}

func TestThePathRunsFromTheFirstOpeningInPixelsOfAClassicCell(t *testing.T) {
	rec := fixture.Recording(fixture.Layout(".*..", "*.*."))
	rec.CellSize = 32
	rec.Events = []input.Event{
		{Pos: image.Pt(100, 50)}, {Kind: input.DirectOpen, Pos: image.Pt(10, 10)},
		{Pos: image.Pt(128, 64)}, // the mark for anywhere off the board
		{Pos: image.Pt(40, 50)},
	}
	if got := play.Finish(rec).Result().Path; got != 25 {
		t.Errorf("path %v, want 25", got)
	}
}
