package match_test

import (
	"image"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

// table is a match's outside world, which moves only when told to.
type table struct {
	now  time.Duration
	jobs fixture.Jobs
}

func (t *table) env() match.Env {
	return match.Env{Run: t.jobs.Run, Now: func() time.Duration { return t.now }, Rand: fixture.Rand(1)}
}

func (t *table) send(m *match.Match, kind input.Kind, pos image.Point) {
	m.Handle(input.Event{Kind: kind, At: t.now, Pos: pos})
}

func TestAFastMouseIsRecordedSixtyTimesASecondAndWhereItRests(t *testing.T) {
	var world table
	m := match.On(world.env(), replay.OfBoard(fixture.Layout(".*.*."), nil, edition.DefaultRuleSet()))
	world.send(m, input.Motion, image.Pt(3, 3))
	world.now = time.Hour
	world.send(m, input.DirectOpen, image.Pt(3, 3))
	for x := range 1000 {
		world.now += time.Millisecond
		world.send(m, input.Motion, image.Pt(x, 0))
	}
	world.now += time.Second
	world.send(m, input.RightDown, image.Pt(999, 0))

	events := m.Recording.Events
	if first, rest := events[0], events[len(events)-2]; len(events) != 1+62+2 || first.At != 0 || rest.Pos.X != 999 || rest.At != time.Second {
		t.Errorf("%d events, from %+v, resting at %+v", len(events), first, rest)
	}
}

func TestAPauseIsRecordedAndLeftOffTheClock(t *testing.T) {
	var world table
	m := match.New(world.env(), edition.Expert, edition.DefaultRuleSet())
	world.send(m, input.DirectOpen, image.Pt(3, 3))
	world.now += 2 * time.Second
	m.Pause()
	world.now += time.Minute
	m.Unpause()
	world.now += time.Second
	if rec := m.Snapshot(); rec.Length != 3*time.Second || len(rec.Pauses) != 1 || rec.Pauses[0] != (replay.Pause{At: 2 * time.Second, Length: time.Minute}) {
		t.Errorf("%v long, with %v", rec.Length, rec.Pauses)
	}
}

func TestAGuessTooHardToJudgeLeavesTheBoardAsItWas(t *testing.T) {
	// Numbers on every other cell of every other row link the whole board, and prove nothing.
	const side = 41
	mine := make([]bool, side*side)
	var moves []minefield.Move
	for i := range mine {
		x, y := i%side, i/side
		if mine[i] = x%2 == 0 && y%2 == 1; x%2 == 1 && y%2 == 1 {
			moves = append(moves, fixture.Open(x, y))
		}
	}
	rec := fixture.Recording(minefield.NewLayout(image.Pt(side, side), mine), moves...)
	rec.RuleSet.Forgiving = true

	var world table
	m := match.On(world.env(), rec)
	world.send(m, input.DirectOpen, rec.Centre(image.Pt(2, 1)))
	world.jobs.Finish()
	if m.Game.State() != minefield.Lost || len(rec.Deals) != 1 || m.News.ID != "dealer.undecided" {
		t.Errorf("state %d after %d deals, with the news %q", m.Game.State(), len(rec.Deals), m.News.ID)
	}
}
