package coach

import (
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/review"
	"minesweeper/minefield"
)

const (
	bands   = 8 // of distance
	farBand = 3 // from here on, the pointer has left a spot
	// longestPause keeps a break for tea from outweighing a month of games.
	longestPause = 30 * time.Second
)

// bandOf sorts a distance. Band 0 is the cells that touch, and each later one reaches about 1.4
// times as far as the one before.
func bandOf(from, to image.Point) int {
	d := to.Sub(from)
	band, _ := slices.BinarySearch([]float64{1.5, 2.3, 3.2, 4.5, 6.5, 9, 13}, math.Hypot(float64(d.X), float64(d.Y)))
	return band
}

// Sums boils a reviewed game down to a short line of printable ASCII, for [Advise].
func Sums(rec *replay.Recording, report *review.Report) string {
	round, wasted := play.NewRound(rec), play.Wasted(rec)
	trail := newTrail(rec.Level.Size)
	var s sums
	for i, move := range report.Moves {
		begun := round.Game.State() != minefield.Ready
		idle, isWaste := 0, false
		for ; len(wasted) > 0 && wasted[0].Event <= move.Event; wasted = wasted[1:] {
			if isWaste = wasted[0].Event == move.Event; !isWaste {
				idle++
			}
		}
		for round.Fed() < move.Event {
			round.Step()
		}
		targets := round.Game.Targets(move.Move)
		round.Step()
		if begun && move.Proof.Name != "" {
			m := moment{band: bandOf(report.Moves[i-1].Cell, move.Cell), at: int(move.Time.Milliseconds()), ms: millis(move.Pause), idle: idle}
			m.cause = causeOf(move, isWaste && len(targets) == 0, m.band >= farBand && trail.wasLeft(move))
			s.add(m)
		}
		trail.follow(i, move, targets, round.Game)
	}
	if name, move := report.Downfall(); move != nil {
		s.fatal = &moment{cause: Cause(name), at: int(move.Time.Milliseconds()), ms: millis(move.Pause)}
	}
	s.surplus = surplusOf(play.Finish(rec), report)
	return s.encode()
}

func millis(pause time.Duration) int { return int(min(pause, longestPause).Milliseconds()) }

func causeOf(move pattern.Move, isWaste, comesBack bool) Cause {
	switch {
	case isWaste:
		return Wasted
	case move.Proof.Name != pattern.Single:
		return Cause(move.Proof.Name)
	case comesBack:
		return Returned
	default:
		return Travel
	}
}

func (s *sums) add(m moment) {
	i := slices.IndexFunc(s.moves, func(t moveSum) bool { return t.cause == m.cause && t.band == m.band && (t.idle > 0) == (m.idle > 0) })
	if i < 0 {
		i, s.moves = len(s.moves), append(s.moves, moveSum{cause: m.cause, band: m.band})
	}
	t := &s.moves[i]
	t.moves, t.ms, t.idle = t.moves+1, t.ms+m.ms, t.idle+m.idle

	if m.cause == Travel && m.idle > 0 {
		m.cause = Wasted
	} else if m.cause == Travel && m.band < farBand {
		return
	}
	if i = slices.IndexFunc(s.worst, func(old moment) bool { return old.cause == m.cause }); i < 0 {
		s.worst = append(s.worst, m)
	} else if m.ms > s.worst[i].ms {
		s.worst[i] = m
	}
}

// surplusOf counts the useful clicks above the fewest for the part of the board that was cleared.
// That is the 3BV for a player without flags, and else the better ZiNi: the full search takes
// hundreds of times as long, and saves only a few clicks more.
func surplusOf(end *play.Round, report *review.Report) int {
	result, layout := end.Result(), end.Recording.Layout()
	if layout == nil || result.BV3 == 0 || report.Unjudged != nil {
		return 0
	}
	fewest := result.BV3
	if end.Game.Flags() > 0 {
		greedy, human := clicks.ZiNi(layout)
		fewest = min(fewest, greedy, human)
	}
	return max(result.Effective-(fewest*result.Solved+result.BV3-1)/result.BV3, 0)
}
