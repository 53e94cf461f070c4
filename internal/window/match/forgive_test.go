package match_test

import (
	"fmt"
	"hash/crc32"
	"image"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

func TestAChordIsForgivenAsItsCellsWouldBe(t *testing.T) {
	for _, c := range []struct {
		name string
		rows []string
		want minefield.State
	}{
		{"the first cell", []string{".*", ".."}, minefield.Won},
		{"the second cell", []string{"..", "*."}, minefield.Won},
		{"a safe cell was at hand", []string{".*.", "..."}, minefield.Lost},
	} {
		rec := fixture.Recording(fixture.Layout(c.rows...), fixture.Open(0, 0), fixture.Flag(1, 1))
		rec.RuleSet.Forgiving = true
		var world table
		env := world.env()
		m := match.On(env, rec)
		world.send(m, input.MiddleDown, image.Point{})
		world.send(m, input.MiddleUp, image.Point{})
		world.jobs.Finish()
		again, err := replay.Decode(replay.Encode(rec))
		if err != nil || m.Game.State() != c.want || play.Finish(again).Game.State() != c.want {
			t.Errorf("%s: state %d, want %d; %v", c.name, m.Game.State(), c.want, err)
		}
		if env.Rand.Uint64() != fixture.Rand(1).Uint64() {
			t.Errorf("%s: the chord changed the boards that the seed deals next", c.name)
		}
	}
}

func TestAForgivenGuessOnALargeBoardCostsWhatItChanges(t *testing.T) {
	var world table
	rules := edition.DefaultRuleSet()
	rules.Forgiving = true
	m := match.New(world.env(), "200x200/28000", rules)
	for i := range 60 {
		world.send(m, input.DirectOpen, m.Recording.Centre(image.Pt(5+i%10*19, 5+i/10*19)))
		world.jobs.Finish()
	}
	rec, bytes := m.Snapshot(), 0
	for _, deal := range rec.Deals[1:] {
		if bytes += len(deal.Change); deal.Layout != nil {
			t.Fatal("a forgiven guess keeps a whole layout")
		}
	}
	if !m.Running() || len(rec.Deals) < 30 || bytes > 8*len(rec.Deals) {
		t.Errorf("running: %v; %d deals take %d bytes", m.Running(), len(rec.Deals), bytes)
	}
	again, err := replay.Decode(replay.Encode(&rec))
	if err != nil || play.Finish(again).Game.View().String() != m.Game.View().String() {
		t.Errorf("the game does not come back: %v", err)
	}
}

func TestMotionStopsBeingRecordedInAVeryLongGame(t *testing.T) {
	rec := fixture.Recording(fixture.Layout(".*.*."), fixture.Open(0, 0))
	rec.Events = append(rec.Events, make([]input.Event, replay.MotionEvents)...)
	var world table
	m := match.On(world.env(), rec)
	before := len(rec.Events)
	for _, kind := range []input.Kind{input.Motion, input.Motion, input.DirectOpen} {
		world.now += 1e9
		world.send(m, kind, rec.Centre(image.Pt(2, 0)))
	}
	if added := len(rec.Events) - before; added != 1 || m.Game.Opened() != 2 {
		t.Errorf("%d events were added, and %d cells are open", added, m.Game.Opened())
	}
}

func TestASeedForgivesAsItDidInTheFirstRelease(t *testing.T) {
	var world table
	env, rules, sum := world.env(), edition.DefaultRuleSet(), crc32.NewIEEE()
	rules.Forgiving = true
	for range 3 {
		m := match.New(env, "30x16/250", rules)
		for i := range 20 {
			world.send(m, input.DirectOpen, m.Recording.Centre(image.Pt(1+i%7*4, 1+i/7*5)))
			world.jobs.Finish()
		}
		_, _ = fmt.Fprint(sum, len(m.Recording.Deals), m.Game.Layout().Rows())
	}
	if got := sum.Sum32(); got != 0xf692247d {
		t.Errorf("the boards sum to %#x", got)
	}
}
