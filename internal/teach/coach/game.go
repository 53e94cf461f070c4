package coach

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/teach/review"
	"minesweeper/minefield"
)

const (
	bands   = 8 // of distance
	farBand = 3 // from here on, the pointer has left a spot
	// longestPause keeps a break for tea from outweighing a month of a habit.
	longestPause = 30 * time.Second
)

// bandOf sorts a distance. Band 0 is the cells that touch, and each later one reaches about 1.4
// times as far as the one before.
func bandOf(from, to image.Point) int {
	band, _ := slices.BinarySearch([]float64{1.5, 2.3, drill.Reach, 4.5, 6.5, 9, 13}, grid.Distance(from, to))
	return band
}

// Sums boils a reviewed game down to a short line of printable ASCII, for [Read].
func Sums(rec *replay.Recording, report *review.Report) string {
	game := play.NewPlayer(rec)
	t := tally{sums: sums{exact: true}, game: game, wasted: play.Wasted(rec), spare: play.Avoidable(rec), moments: map[class][]moment{}}
	trail := newTrail(rec.Level.Size)
	for i, move := range report.Moves {
		game.SeekBefore(move.Event)
		begun, targets := game.Game.State() != minefield.Ready, game.Game.Targets(move.Move)
		t.addLuck(move, report.Guesses)
		game.Step()
		if begun {
			c := class{band: bandOf(report.Moves[i-1].Cell, move.Cell)}
			c.kind = kindOf(move, c.band, game.Game.State() == minefield.Won)
			c.cause = causeOf(move, c.kind, c.kind == Far && trail.wasLeft(move))
			t.addMove(move, c, len(targets) > 0)
		} else {
			t.began = move.Event
		}
		trail.follow(i, move, targets, game.Game)
	}
	t.finish()
	if name, move := report.Downfall(); move != nil {
		t.fatal = new(momentOf(*move, class{cause: Cause(name)}))
	}
	return t.encode()
}

func kindOf(move pattern.Move, band int, wins bool) Kind {
	switch family := move.Proof.Name.Family(); {
	case wins && band >= farBand:
		return Last
	case family == pattern.Guessed:
		return Guess
	case family > pattern.One:
		return Pattern
	case band >= farBand:
		return Far
	case band > 0:
		return Near
	default:
		return Next
	}
}

func causeOf(move pattern.Move, kind Kind, comesBack bool) Cause {
	switch {
	case kind == Last:
		return LastCell
	case kind == Guess, kind == Pattern:
		return Cause(move.Proof.Name)
	case comesBack:
		return Returned
	default:
		return Travel
	}
}

func momentOf(move pattern.Move, c class) moment {
	return moment{c, int(move.Time.Milliseconds()), int(move.Pause.Milliseconds())}
}

// tally gives the time before each click of a game to that click.
type tally struct {
	sums
	game          *play.Player
	wasted, spare []play.Waste // those still to come
	began         int          // the event that opened the first cell
	last          class        // of the latest click
	counted       int          // milliseconds
	moments       map[class][]moment
}

func (t *tally) add(c class, clicks int, at time.Duration) {
	i := slices.IndexFunc(t.moves, func(sum moveSum) bool { return sum.class == c })
	if i < 0 {
		i, t.moves = len(t.moves), append(t.moves, moveSum{class: c})
	}
	sum, ms := &t.moves[i], int(at.Milliseconds())-t.counted
	sum.moves, sum.ms, sum.rests = sum.moves+clicks, sum.ms+ms, sum.rests+max(ms-int(longestPause.Milliseconds()), 0)
	t.last, t.counted = c, t.counted+ms
}

func (t *tally) addMove(move pattern.Move, c class, opens bool) {
	example := c
	for ; len(t.wasted) > 0 && t.wasted[0].Event <= move.Event; t.wasted = t.wasted[1:] {
		switch event := t.wasted[0].Event; {
		case event < t.began:
		case event < move.Event:
			t.add(idleClass(), 1, t.game.TimeOf(event))
			example = idleClass()
		case !opens: // a flag that was wrong, taken off or put back
			c.cause, example = Wasted, class{}
		}
	}
	t.add(c, 1, t.game.TimeOf(move.Event))
	if !t.game.Game.State().Over() || c.kind == Last {
		t.offer(move, example)
	}
	for ; len(t.spare) > 0 && t.spare[0].Event <= move.Event; t.spare = t.spare[1:] {
		switch {
		case t.spare[0].Event < move.Event:
		case opens:
			t.surplus++
			if len(move.Gambles) == 0 { // a guess would be seen for the guess
				t.offer(move, class{cause: spareOpen})
			}
		default:
			t.surplus++
			t.spareFlags++
			t.offer(move, class{cause: spareFlag})
		}
	}
}

// addLuck counts the guesses of a move that is about to be made, if the game can no longer end as a
// restart. An earlier guess would be left out whenever it lost, and so pass for good luck.
func (t *tally) addLuck(move pattern.Move, guesses []review.Guess) {
	if len(move.Gambles) == 0 || IsEarly(t.game.Game.Solved(), t.game.Final().BV3) && move.Time < RestartTime {
		return
	}
	first, _ := slices.BinarySearchFunc(guesses, move.Event, func(g review.Guess, event int) int { return g.Event - event })
	for _, g := range guesses[first : first+len(move.Gambles)] {
		t.predicted += int(math.Round(1000 * (1 - g.Risk)))
		if g.Hit { // the risks of the rest of a chord suppose that it did not
			return
		}
		t.survived++
	}
}

func (t *tally) offer(move pattern.Move, c class) {
	if key := (class{cause: c.cause, kind: c.kind}); c.cause != "" && move.Pause > 0 {
		t.moments[key] = append(t.moments[key], momentOf(move, c))
	}
}

// finish keeps the middle moment of each class. The recording program's clock may have run a little
// past the last click, which gets that too.
func (t *tally) finish() {
	if final := t.game.Final(); final.State == minefield.Won && int(final.Time.Milliseconds()) > t.counted {
		t.add(cmp.Or(t.last, class{cause: Travel}), 0, final.Time)
	}
	for _, moments := range t.moments {
		slices.SortStableFunc(moments, func(a, b moment) int { return cmp.Compare(a.ms, b.ms) })
		t.typical = append(t.typical, moments[len(moments)/2])
	}
	slices.SortFunc(t.typical, func(a, b moment) int { return cmp.Or(cmp.Compare(a.at, b.at), cmp.Compare(a.cause, b.cause)) })
}
