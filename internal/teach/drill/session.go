package drill

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/internal/solve/pattern"
)

const (
	// Length is how many new positions a session has.
	Length = 10
	// mostOwn leaves most of a session to fresh positions.
	mostOwn = 4
	// comeBack is how many positions lie between a miss and its second showing.
	comeBack = 2
	// missWeight is how many times more often a mix shows a pattern that was always missed.
	missWeight = 5
)

// Mix lists the patterns of a mixed session: those that prove something.
func Mix() []pattern.Name {
	return slices.DeleteFunc(pattern.Names(), func(name pattern.Name) bool { return !name.Proves() })
}

// Question is one turn of a session.
type Question struct {
	Pattern pattern.Name
	Again   bool // it was missed earlier in the session, so it counts in no score

	given *Position // nil for a fresh one
	seed  uint64
}

// Position gives what the question shows. A question is a value, so a worker may call this. It fails
// only with the context's error.
func (q Question) Position(ctx context.Context) (Position, error) {
	if q.given != nil {
		return *q.given, nil
	}
	return Find(ctx, q.Pattern, rand.New(rand.NewPCG(q.seed, 0)))
}

// Score is how a session went for one pattern.
type Score struct {
	Pattern pattern.Name
	Times   []time.Duration // of the right answers
	Missed  int
}

// Median gives the middle time of the right answers, or 0 if there were none.
func (s Score) Median() time.Duration {
	if len(s.Times) == 0 {
		return 0
	}
	times := slices.Sorted(slices.Values(s.Times))
	return (times[len(times)/2] + times[(len(times)-1)/2]) / 2
}

// Session is one timed round of questions.
type Session struct {
	Questions []Question
	Answered  int
	Scores    []Score // in the order of their first answers

	rng *rand.Rand
}

// NewSession plans a round on some patterns. missed gives the share of a pattern's recent questions
// that were missed, from 0 to 1. own is positions from the player's games, of any pattern.
func NewSession(names []pattern.Name, missed func(pattern.Name) float64, own []Position, rng *rand.Rand) *Session {
	s := &Session{rng: rng}
	for _, i := range rng.Perm(len(own)) {
		if slices.Contains(names, own[i].Pattern) && len(s.Questions) < mostOwn {
			s.Questions = append(s.Questions, Question{Pattern: own[i].Pattern, given: new(own[i].Turned(rng.IntN(Turns)))})
		}
	}
	var lots []pattern.Name
	for _, name := range names {
		lots = append(lots, slices.Repeat([]pattern.Name{name}, 1+int((missWeight-1)*missed(name)+0.5))...)
	}
	for len(s.Questions) < Length {
		s.Questions = append(s.Questions, Question{Pattern: lots[rng.IntN(len(lots))], seed: rng.Uint64()})
	}
	rng.Shuffle(Length, func(i, j int) { s.Questions[i], s.Questions[j] = s.Questions[j], s.Questions[i] })
	return s
}

// Done reports whether every question has been answered.
func (s *Session) Done() bool { return s.Answered == len(s.Questions) }

// Right records that the next question was answered well.
func (s *Session) Right(took time.Duration) {
	if score := s.answer(); score != nil {
		score.Times = append(score.Times, took)
	}
}

// Miss records that the next question was missed. Its position comes back soon, turned, but only once.
func (s *Session) Miss(shown Position) {
	if score := s.answer(); score != nil {
		score.Missed++
		again := Question{Pattern: shown.Pattern, Again: true, given: new(shown.Turned(1 + s.rng.IntN(Turns-1)))}
		s.Questions = slices.Insert(s.Questions, min(s.Answered+comeBack, len(s.Questions)), again)
	}
}

// answer moves on, and gives the score that the question counts in, or nil.
func (s *Session) answer() *Score {
	q := s.Questions[s.Answered]
	s.Answered++
	if q.Again {
		return nil
	}
	i := slices.IndexFunc(s.Scores, func(score Score) bool { return score.Pattern == q.Pattern })
	if i < 0 {
		i, s.Scores = len(s.Scores), append(s.Scores, Score{Pattern: q.Pattern})
	}
	return &s.Scores[i]
}

// Total gives the scores of all patterns together.
func (s *Session) Total() (total Score) {
	for _, score := range s.Scores {
		total.Times, total.Missed = append(total.Times, score.Times...), total.Missed+score.Missed
	}
	return total
}
