package replay_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/replay"
)

// step is a move's event, or with no event a deal.
type step struct {
	event input.Event
	mines string
}

// steps gives all of a recording that decides its result, in order.
func steps(rec *replay.Recording) (all []step) {
	dealt := 0
	for i := 0; i <= len(rec.Events); i++ {
		for ; dealt < len(rec.Deals) && rec.Deals[dealt].Before <= i; dealt++ {
			all = append(all, step{mines: strings.Join(replay.Redeal(nil, rec.Deals[:dealt+1]).Rows(), "")})
		}
		if i < len(rec.Events) && rec.Events[i].Kind != input.Motion {
			all = append(all, step{event: rec.Events[i]})
		}
	}
	return all
}

func wantSteps(t *rapid.T, want, got *replay.Recording, outgrown error) {
	all, kept := steps(want), steps(got)
	if len(kept) > len(all) || !slices.Equal(kept, all[:len(kept)]) || (len(kept) < len(all)) != (outgrown != nil) {
		t.Fatalf("%d of %d steps came back, or other ones, with the error %v", len(kept), len(all), outgrown)
	}
}

func TestWhatIsWrittenCanBeReadUnderAnyLimits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(name string, most int) int { return most - rapid.IntRange(0, most).Draw(t, name) }
		events := upTo("events", 200)
		empty := replay.Small(events, upTo("motion", events), upTo("deals", 30), upTo("pauses", 9), upTo("unpacked", 2000), 150+upTo("size", 3000))
		whole := drawRecording(t)

		file, outgrown := empty.Encode(whole)
		got, err := empty.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		wantSteps(t, whole, got, outgrown)

		file = nil
		for j, n := empty, 0; n < len(whole.Events); {
			n = min(n+1+upTo("more", 80), len(whole.Events))
			rec := *whole
			rec.Events = rec.Events[:n]
			rec.CutDeals(slices.DeleteFunc(slices.Clone(whole.Deals), func(d replay.Deal) bool { return d.Before > n }))
			var more []byte
			more, j = j.Append(&rec)
			file = append(file[:j.Size()-int64(len(more))], more...)
			if got, _, err = empty.Recover(file); err != nil {
				t.Fatal(err)
			}
			wantSteps(t, &rec, got, j.Err())
		}
	})
}

func TestAReaderStopsAtEachLimit(t *testing.T) {
	data := replay.Encode(sample())
	for i := range 5 {
		most := [...]int{203, 2, 2, 1000, 1000}
		if _, err := replay.Small(most[0], 0, most[1], most[2], most[3], most[4]).Decode(data); err != nil {
			t.Fatal(err)
		}
		most[i] /= 10
		if _, err := replay.Small(most[0], 0, most[1], most[2], most[3], most[4]).Decode(data); err == nil || !strings.Contains(err.Error(), "more than") {
			t.Errorf("limit %d: error = %v", i, err)
		}
	}
}

func TestEndlessMotionLeavesRoomForEveryMove(t *testing.T) {
	rec := fixture.Recording(fixture.Layout(".*."), fixture.Open(0, 0), fixture.Open(2, 0))
	moves := rec.Events
	rec.Events = make([]input.Event, 1<<23+4) // motion, at the first move's time
	copy(rec.Events, moves[:2])
	copy(rec.Events[1<<23+2:], moves[2:])
	got, err := replay.Decode(replay.Encode(rec))
	if err != nil || len(got.Events) != replay.MotionEvents+2 || !slices.Equal(got.Events[replay.MotionEvents:], moves[2:]) {
		t.Fatalf("the last move is lost: %v", err)
	}
}

func TestValuesPastTheirRangeStillMakeAReadableFile(t *testing.T) {
	rec := sample()
	rec.Started, rec.Ghost = time.Unix(1<<50, 0), strings.Repeat("g", 9<<20)
	rec.Events[5].Pos = image.Pt(1<<40, -1<<40)
	got, err := replay.Decode(replay.Encode(rec))
	if err != nil || !got.Started.IsZero() || got.Ghost != "" || got.Events[5].Pos != image.Pt(1<<31-1, -1<<31) {
		t.Errorf("error = %v, or a value came back", err)
	}
}
