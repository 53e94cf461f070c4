package play_test

import (
	"image"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// longGame wins a 60x36 board in over 50,000 events, like the longest of the community's replays
// that the readers were checked against.
func longGame() *replay.Recording {
	level := minefield.Level{Size: image.Pt(60, 36), Mines: 540}
	layout := minefield.Deal(level, image.Point{}, minefield.Safe, fixture.Rand(1))
	rec := fixture.Recording(layout)
	for i := range 60 * 36 {
		cell := image.Pt(i%60, i/60)
		for step := range 25 {
			e := input.Event{At: time.Duration(i*25+step) * 20 * time.Millisecond, Pos: rec.Centre(cell)}
			if step == 24 {
				e.Kind = map[bool]input.Kind{false: input.DirectOpen, true: input.DirectFlag}[layout.Mine(cell)]
			}
			rec.Events = append(rec.Events, e)
		}
	}
	return rec
}

func TestSeekingGivesTheSamePositionFromAnywhere(t *testing.T) {
	rec, rng := longGame(), fixture.Rand(2)
	wanderer := play.NewPlayer(rec)
	for range 20 {
		at := time.Duration(rng.Int64N(int64(wanderer.Final().Time)))
		fresh := play.NewPlayer(rec)
		fresh.Seek(at)
		wanderer.Seek(at)
		if wanderer.Game.View().String() != fresh.Game.View().String() || wanderer.Result() != fresh.Result() {
			t.Fatalf("at %v: %+v, want %+v", at, wanderer.Result(), fresh.Result())
		}
	}
	if wanderer.Seek(time.Hour); !wanderer.AtEnd() || wanderer.Result() != wanderer.Final() || wanderer.Final().State != minefield.Won {
		t.Errorf("at the end: %+v, want %+v", wanderer.Result(), wanderer.Final())
	}
}

func TestAStatedTimeBelowTheLastEventsStillReachesTheEnd(t *testing.T) {
	rec := fixture.Recording(fixture.Layout(".*."), fixture.Open(0, 0), fixture.Open(2, 0))
	rec.StatedTime = new(990 * time.Millisecond)
	p := play.NewPlayer(rec)
	if p.Seek(*rec.StatedTime); p.Game.State() != minefield.Won {
		t.Errorf("state %d at the stated time", p.Game.State())
	}
}

func TestPracticeLeavesTheOriginalAsItWas(t *testing.T) {
	rec := fixture.Recording(fixture.Layout(".*.*."), fixture.Open(0, 0), fixture.Open(1, 0))
	p := play.NewPlayer(rec)
	p.Seek(time.Hour)
	practice := play.Finish(p.Practice())
	practice.Handle(input.Event{Kind: input.Cancel})
	practice.Handle(input.Event{Kind: input.DirectOpen, Pos: rec.Centre(image.Pt(2, 0))})
	if got, original := practice.Game.View().String(), play.Finish(rec).Game.View().String(); got != "1#2##" || original != "1!#*#" {
		t.Errorf("practice %s, original %s", got, original)
	}
}

// BenchmarkSeek is the worst seek, back by a moment from the end, as a share of a 60 Hz frame.
func BenchmarkSeek(b *testing.B) {
	p := play.NewPlayer(longGame())
	for b.Loop() {
		p.Seek(0)
		p.Seek(p.Final().Time)
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)*60, "frames")
}
