package play

import (
	"image"
	"sort"
	"time"

	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// Player stands at any moment of a finished recording. Its times count from the first cell
// opened. Going back plays the recording again from its start, which needs no stored positions.
type Player struct {
	*Round
	at     time.Duration
	began  time.Duration
	events int   // how many there are until the game ends
	moves  []int // the events that changed the board
	final  Result
	start  *image.Point
}

// NewPlayer returns a player that stands before the first event.
func NewPlayer(rec *replay.Recording) *Player {
	p := &Player{}
	r := NewRound(rec)
	for !r.Done() {
		before := r.Game.Changes()
		r.Step()
		if r.Game.Changes() != before {
			p.moves = append(p.moves, r.fed-1)
		}
	}
	p.Round, p.began, p.events, p.final, p.start = NewRound(rec), r.began, r.fed, r.Result(), r.Start()
	if p.final.State == minefield.Ready && r.fed > 0 {
		p.began = rec.Events[r.fed-1].At
	}
	return p
}

// Final gives the figures of the whole game.
func (p *Player) Final() Result { return p.final }

// Start gives the start cell of the board, as [Round.Start] does at the end.
func (p *Player) Start() *image.Point { return p.start }

// At gives the player's time.
func (p *Player) At() time.Duration { return p.at }

// Length gives the time of the whole game.
func (p *Player) Length() time.Duration { return p.final.Time }

// AtEnd reports whether there is nothing left to play.
func (p *Player) AtEnd() bool { return p.fed == p.events && p.at == p.final.Time }

// Result gives the figures at the player's time.
func (p *Player) Result() Result { return p.ResultAt(p.at) }

// Pointer gives where the pointer is, unless no event has placed it yet.
func (p *Player) Pointer() (image.Point, bool) {
	if p.fed == 0 {
		return image.Point{}, false
	}
	return p.Recording.Events[p.fed-1].Pos, true
}

// TimeOf gives the time of an event. The recording program's clock may have stopped a little
// before the last ones, so none is later than the game's time.
func (p *Player) TimeOf(event int) time.Duration {
	return min(max(p.Recording.Events[event].At-p.began, 0), p.final.Time)
}

// Seek goes to a time, with every event up to it applied.
func (p *Player) Seek(at time.Duration) {
	p.at = min(max(at, 0), p.final.Time)
	p.feed(sort.Search(p.events, func(i int) bool { return p.TimeOf(i) > p.at }))
}

// SeekBefore goes to the moment just before an event.
func (p *Player) SeekBefore(event int) {
	p.feed(event)
	p.at = p.TimeOf(event)
}

// SeekAfter goes to the moment just after an event.
func (p *Player) SeekAfter(event int) {
	p.feed(event + 1)
	p.at = p.TimeOf(event)
}

// ClickEvents lists the event that completes each click of a game.
func ClickEvents(rec *replay.Recording) (events []int) {
	for r := NewRound(rec); !r.Done(); {
		_, moved := r.Step()
		total := r.Mouse.Clicks(r.Game).Total()
		if moved { // a chord takes the place of the right click that began it
			events = events[:max(min(len(events), total-1), 0)]
		}
		for events = events[:min(len(events), total)]; len(events) < total; {
			events = append(events, r.fed-1)
		}
	}
	return events
}

// StepMove goes forward to just after the next move, or back to just after the one before the last.
func (p *Player) StepMove(forward bool) {
	target := sort.SearchInts(p.moves, p.fed)
	if !forward {
		target -= 2
	}
	switch {
	case target < 0:
		p.at = 0
		p.feed(0)
	case target >= len(p.moves):
		p.Seek(p.final.Time)
	default:
		p.SeekAfter(p.moves[target])
		if p.Game.State().Over() {
			p.at = p.final.Time
		}
	}
}

func (p *Player) feed(events int) {
	if events < p.fed {
		p.Round = NewRound(p.Recording)
	}
	for p.fed < events {
		p.Step()
	}
}

// Practice gives a recording of the game up to the player's moment, to be played on from there.
// At the end of a game that is just before the last move.
func (p *Player) Practice() *replay.Recording {
	rec, events := p.Recording, p.fed
	if p.Game.State().Over() {
		events--
	}
	cut := &replay.Recording{Header: rec.Header, Events: rec.Events[:events:events]}
	cut.Practice, cut.Given, cut.Start, cut.RuleSet.Forgiving = true, true, p.start, false
	if events > 0 {
		cut.Length = rec.Events[events-1].At
	}
	cut.Ghost, cut.Daily, cut.Source, cut.Mode = "", "", "", 0
	cut.CutDeals(rec.Deals)
	return cut
}
