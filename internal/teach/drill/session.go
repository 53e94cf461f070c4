package drill

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

const (
	// ownPatterns is the share of a round of patterns that may be the player's own, which leaves most to fresh ones.
	ownPatterns = 0.4
	// comeBack is how many positions lie between a miss and its second showing.
	comeBack = 2
	// missWeight is how many times more often a mix shows a pattern that was always missed.
	missWeight = 5
)

// Length gives how many new positions a round of the drill has.
func (n Name) Length() int {
	if n == Stretch || n == Patch {
		return 5
	}
	return 10
}

// Parts lists the drills whose positions a round of this one asks.
func (n Name) Parts() (parts []Name) {
	if n != Mix {
		return []Name{n}
	}
	for _, name := range Mixed() {
		parts = append(parts, Name(name))
	}
	return parts
}

// Question is one turn of a session.
type Question struct {
	Name  Name
	Again bool // it was missed earlier in the session, so it counts in no score

	given *Position // nil for a fresh one
	level minefield.Level
	seed  uint64
}

// Position gives what the question shows. A question is a value, so a worker may call this. It fails
// only with the context's error.
func (q Question) Position(ctx context.Context) (Position, error) {
	switch rng := rand.New(rand.NewPCG(q.seed, 0)); {
	case q.given != nil:
		return *q.given, nil
	case q.Name.IsPattern():
		return Find(ctx, pattern.Name(q.Name), rng)
	default:
		return Generate(ctx, q.Name, q.level, rng)
	}
}

// Score is how a session went for one drill.
type Score struct {
	Name   Name
	Times  []time.Duration // of the right answers
	Missed int
}

// Median gives the middle time of the right answers, or 0 if there were none.
func (s Score) Median() time.Duration {
	if len(s.Times) == 0 {
		return 0
	}
	times := slices.Sorted(slices.Values(s.Times))
	return (times[len(times)/2] + times[(len(times)-1)/2]) / 2
}

// Source is what a session makes its questions from.
type Source struct {
	Own    []Position         // from the player's games, for any drill
	Level  minefield.Level    // of fresh whole boards, which must be a standard one
	Missed func(Name) float64 // the share of a pattern's recent questions that were missed, from 0 to 1
	Rand   *rand.Rand
}

// Session is some timed questions.
type Session struct {
	Questions []Question
	Answered  int
	Scores    []Score // in the order of their first answers

	source Source
}

// NewSession returns a session with no questions yet.
func NewSession(source Source) *Session {
	source.Own = slices.Clone(source.Own)
	source.Rand.Shuffle(len(source.Own), func(i, j int) { source.Own[i], source.Own[j] = source.Own[j], source.Own[i] })
	return &Session{source: source}
}

// Add adds so many questions of a drill. None of the player's own positions is asked twice.
func (s *Session) Add(name Name, count int) {
	rng, parts, most := s.source.Rand, name.Parts(), count
	if parts[0].IsPattern() {
		most = int(ownPatterns*float64(count) + 0.5)
	}
	var added []Question
	s.source.Own = slices.DeleteFunc(s.source.Own, func(p Position) bool {
		taken := slices.Contains(parts, p.Name()) && len(added) < most
		if taken {
			added = append(added, Question{Name: p.Name(), given: new(p.Turned(rng.IntN(Turns)))})
		}
		return taken
	})
	var lots []Name
	for _, part := range parts {
		lots = append(lots, slices.Repeat([]Name{part}, 1+int((missWeight-1)*s.source.Missed(part)+0.5))...)
	}
	for len(added) < count {
		added = append(added, Question{Name: lots[rng.IntN(len(lots))], level: s.source.Level, seed: rng.Uint64()})
	}
	rng.Shuffle(count, func(i, j int) { added[i], added[j] = added[j], added[i] })
	s.Questions = append(s.Questions, added...)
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
// A search does not, as its answer has been seen.
func (s *Session) Miss(shown Position) {
	score := s.answer()
	if score == nil {
		return
	}
	score.Missed++
	if shown.Skill != NextMove && shown.Skill != LastCell {
		again := Question{Name: shown.Name(), Again: true, given: new(shown.Turned(1 + s.source.Rand.IntN(Turns-1)))}
		s.Questions = slices.Insert(s.Questions, min(s.Answered+comeBack, len(s.Questions)), again)
	}
}

// Rematch has the next question, a stretch with no ghost, asked again with a run of it as the ghost.
func (s *Session) Rematch(shown Position, run Run) {
	shown.Ghost = run
	s.Questions[s.Answered].given = &shown
}

// answer moves on, and gives the score that the question counts in, or nil.
func (s *Session) answer() *Score {
	q := s.Questions[s.Answered]
	s.Answered++
	if q.Again {
		return nil
	}
	i := slices.IndexFunc(s.Scores, func(score Score) bool { return score.Name == q.Name })
	if i < 0 {
		i, s.Scores = len(s.Scores), append(s.Scores, Score{Name: q.Name})
	}
	return &s.Scores[i]
}

// Total gives the scores of all drills together.
func (s *Session) Total() (total Score) {
	for _, score := range s.Scores {
		total.Times, total.Missed = append(total.Times, score.Times...), total.Missed+score.Missed
	}
	return total
}
