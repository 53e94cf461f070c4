package coach

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
)

// Side is one side's moves of a kind, on a board of the comparison's 3BV.
type Side struct {
	Moves float64
	Pace  time.Duration // of one move
	Time  time.Duration
}

// Step is one kind's part of the difference between two times. It is positive where now is slower.
type Step struct {
	Kind            Kind
	ByCount, ByPace time.Duration
	Now, Against    Side
	Margin          time.Duration // chance keeps within it 19 times in 20
	Sureness        Sureness
	IsLucky         bool // its count says more of how easy the other side's boards were than of the player
}

// Time gives the whole step.
func (s Step) Time() time.Duration { return s.ByCount + s.ByPace }

// Trainable gives the part of the step that practice could take away.
func (s Step) Trainable() time.Duration {
	if s.IsLucky {
		return min(s.ByPace, s.Time())
	}
	return s.Time()
}

// IsMostlyLuck reports whether practice could take away less than half of the step.
func (s Step) IsMostlyLuck() bool { return 2*s.Trainable() < s.Time() }

// Comparison goes from one mean time to another.
type Comparison struct {
	Now, Against Account
	Whom         locale.Message // names the other side
	BV3          float64        // at which both sides are taken
	Steps        []Step         // one for each kind and then [Boards], unless a side has no wins; they add up exactly
}

// Enough reports whether both sides have the wins for advice.
func (c Comparison) Enough() bool { return min(c.Now.Wins, c.Against.Wins) >= FewWins }

// Compare takes two sets of wins at the same 3BV. It prices a change of count at the mean of the two
// paces, and a change of pace at the mean of the two counts.
func Compare(now, against Wins, whom locale.Message) Comparison {
	c := Comparison{Now: now.Account(), Against: against.Account(), Whom: whom}
	if len(now) == 0 || len(against) == 0 {
		return c
	}
	c.BV3 = max((c.Now.BV3+c.Against.BV3)/2, 1)
	gap := float64((c.Now.Time - c.Against.Time).Milliseconds())
	parts, left := make([]float64, 0, 2*kinds+1), gap
	for kind := range Kind(kinds) {
		step := Step{Kind: kind}
		yardstick := yardstickOf(kind, c.BV3, now, against)
		nowTime, nowMoves := yardstick.rates(now)
		thenTime, thenMoves := yardstick.rates(against)
		step.Now, step.Against = sideOf(nowTime, nowMoves), sideOf(thenTime, thenMoves)
		step.Margin, step.Sureness = duration(margin(nowTime, thenTime, 1.96)), surenessOf(nowTime, thenTime)
		change, byPace := nowTime.value-thenTime.value, 0.0
		if nowMoves > 0 && thenMoves > 0 {
			byPace = (nowTime.value/nowMoves - thenTime.value/thenMoves) * (nowMoves + thenMoves) / 2
		}
		c.Steps, parts, left = append(c.Steps, step), append(parts, change-byPace, byPace), left-change
	}
	whole := Apportion(append(parts, left), int(gap))
	for i := range c.Steps {
		c.Steps[i].ByCount, c.Steps[i].ByPace = duration(float64(whole[2*i])), duration(float64(whole[2*i+1]))
	}
	c.Steps = append(c.Steps, Step{Kind: Boards, ByCount: duration(float64(whole[2*kinds]))})
	return c
}

// AgainstEarlier compares the latest fifth of the wins with the first.
func (w Wins) AgainstEarlier() Comparison {
	return Compare(w.Latest(), w.Earliest(), locale.M("whom.earlier"))
}

// AgainstBest compares the latest fifth of the wins with the best tenth. Those are the best partly
// because their boards called for few patterns and guesses.
func (w Wins) AgainstBest() Comparison {
	c := Compare(w.Latest(), w.Best(), locale.M("whom.best"))
	if len(c.Steps) > 0 {
		c.Steps[Pattern].IsLucky, c.Steps[Guess].IsLucky = true, true
	}
	return c
}

func sideOf(ms rate, moves float64) Side {
	s := Side{Moves: moves, Time: duration(ms.value)}
	if moves > 0 {
		s.Pace = duration(ms.value / moves)
	}
	return s
}

// Weakest gives the largest step that can be trained, at which now is slower by more than chance, if there is one.
func (c Comparison) Weakest() (Step, bool) {
	steps := slices.DeleteFunc(slices.Clone(c.Steps), func(s Step) bool { return s.Sureness == Unsure || s.Trainable() < duration(noise) || s.IsMostlyLuck() })
	if len(steps) == 0 {
		return Step{}, false
	}
	return slices.MaxFunc(steps, func(a, b Step) int { return cmp.Compare(a.Trainable(), b.Trainable()) }), true
}

// isByCount reports whether more of the step comes from the number of its moves than from their pace.
func (s Step) isByCount() bool { return !s.IsLucky && s.ByCount > max(s.ByPace, 0) }

// Remedy gives one sentence on what to do about a step of moves.
func (s Step) Remedy() locale.Message {
	switch {
	case s.Kind == Idle:
		return Wasted.Remedy()
	case s.Kind == Last:
		return LastCell.Remedy()
	case s.isByCount():
		return locale.M("fewer." + s.Kind.String())
	default:
		return locale.M("faster." + s.Kind.String())
	}
}

// Drill gives the drill that trains a step of moves.
func (s Step) Drill() drill.Name {
	switch {
	case s.Kind == Idle, s.Kind <= Near && s.isByCount():
		return drill.Patch
	case s.Kind <= Near:
		return drill.Stretch
	case s.Kind == Far:
		return drill.NextMove
	case s.Kind == Last:
		return drill.LastCell
	case s.Kind == Guess && !s.isByCount():
		return drill.Name(pattern.Guess)
	default:
		return drill.Mix
	}
}

// Figures gives a step's count and pace on both sides.
func (s Step) Figures() locale.Message {
	return locale.M("coach.figures", s.Now.Moves, s.Now.Pace.Seconds(), s.Against.Moves, s.Against.Pace.Seconds())
}
