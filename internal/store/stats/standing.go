package stats

import (
	"math"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/measure"
)

// Standing is how the player stands at one level and rule set.
type Standing struct{ Today, Ever Totals }

// Totals counts the games played here on fresh boards. The bests are those of the player's own fair
// wins, imported ones too, and 0 if there are none.
type Totals struct {
	Games, Wins int
	BestTime    time.Duration
	BestSpeed   float64

	timed bool // a win can take no time, so BestTime cannot tell
}

// date is a day of the calendar.
type date int32

// dayOf gives the date on the clock that told the time.
func dayOf(t time.Time) date { return date(t.Year()<<9 | t.YearDay()) }

// day gives the date of a game. Another program's file may tell the time by any clock.
func (r *Record) day() date {
	if r.Imported {
		return dayOf(r.Started.Local())
	}
	return dayOf(r.Started)
}

// win is the little that ranks a fair win.
type win struct {
	game                int32 // its index in the history
	player              int32 // an index of the digest's, or playedHere
	day                 date
	begun, ms           uint32
	bv3, solved, clicks int32
	noFlag, oneClick    bool
}

const playedHere = -1

func winOf(r *Record, game, player int32) win {
	return win{
		game: game, player: player, day: r.day(), begun: r.begun(), ms: uint32(min(r.TimeMS, math.MaxUint32)),
		bv3: int32(r.BV3), solved: int32(r.Solved), clicks: int32(r.clicks().Total()),
		noFlag: r.NoFlag, oneClick: measure.IsOneClick(r.clicks()),
	}
}

// begun gives the start in seconds, which settles a tie. The order recorded cannot, as an import has its own.
func (r *Record) begun() uint32 { return uint32(min(max(r.Started.Unix(), 0), math.MaxUint32)) }

func (w *win) isBefore(other *win) bool {
	return w.begun < other.begun || w.begun == other.begun && w.game < other.game
}

// measureInto changes a game of the same level into this one, as far as the categories look.
func (w *win) measureInto(g *measure.Game) *measure.Game {
	g.Time, g.BV3, g.Solved, g.NoFlag = time.Duration(w.ms)*time.Millisecond, int(w.bv3), int(w.solved), w.noFlag
	g.Clicks = input.Clicks{Left: int(w.clicks)}
	if w.oneClick {
		g.Clicks = input.Clicks{Left: 1, Right: int(w.clicks) - 1}
	}
	return g
}

// standing has the counts of every day, as a game may end long after the day that it was begun on.
type standing struct {
	ever  count
	days  map[date]count
	wins  []win // of every player, in the order recorded
	reset int32 // how many games of the history came before the last
}

type count struct{ games, wins int }

func (c count) with(r *Record) count {
	c.games++
	if r.Outcome == Won {
		c.wins++
	}
	return c
}

func (r *Record) isFresh() bool { return r.counts() && !r.Known }

// find gives where a game is among the wins, or would be.
func (s *standing) find(game int32) (int, bool) {
	return slices.BinarySearchFunc(s.wins, game, func(w win, game int32) int { return int(w.game - game) })
}

func (t *Totals) addWin(w *win) {
	took := time.Duration(w.ms) * time.Millisecond
	if !t.timed || took < t.BestTime {
		t.BestTime, t.timed = took, true
	}
	if took > 0 && !w.oneClick {
		t.BestSpeed = max(t.BestSpeed, float64(w.solved)/took.Seconds())
	}
}

// Standing gives a key's standing on a day, with those of the further records that the digest lacks.
func (d *Digest) Standing(key Key, day time.Time, further []Record) (s Standing) {
	var now, ever count
	today := dayOf(day)
	if read := d.standings[key]; read != nil {
		now, ever = read.days[today], read.ever
	}
	for i := range further {
		if r := &further[i]; r.isFresh() && r.Key() == key && !d.Has(r.ID) {
			ever = ever.with(r)
			if r.day() == today {
				now = now.with(r)
			}
		}
	}
	s.Today.Games, s.Today.Wins, s.Ever.Games, s.Ever.Wins = now.games, now.wins, ever.games, ever.wins
	d.eachOwnWin(key, further, func(w *win) {
		s.Ever.addWin(w)
		if w.day == today {
			s.Today.addWin(w)
		}
	})
	return s
}

func (d *Digest) eachOwnWin(key Key, further []Record, visit func(*win)) {
	if read := d.standings[key]; read != nil {
		players := d.claimed()
		for i := range read.wins {
			if w := &read.wins[i]; w.player == playedHere || players[w.player].Mine {
				visit(w)
			}
		}
	}
	for i := range further {
		if r := &further[i]; r.RankedWin() && r.Key() == key && !d.Has(r.ID) {
			visit(new(winOf(r, int32(len(d.games)+i), playedHere)))
		}
	}
}
