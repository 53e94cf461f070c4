package training

import (
	"context"
	"slices"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

const (
	// glimpse is how long a right answer stays in sight. A stray second click falls within it.
	glimpse = 400 * time.Millisecond
	// ownGames is how many of the newest replays give positions.
	ownGames = 100
)

// phase is how far a round of drills has come.
type phase uint8

const (
	ready   phase = iota
	finding       // the next position
	asking
	praising // for a glimpse
	correcting
	over
)

// Drills is the mode that times rounds on one pattern, or on a mix.
type Drills struct {
	desk
	name     pattern.Name // "" for the mix
	progress store.Training
	own      []drill.Position

	session  *drill.Session
	phase    phase
	question drill.Question
	since    time.Duration // when the phase began
	took     time.Duration // of the last answer
	spent    time.Duration // on all the answers
	away     bool

	finder, harvester, reading job.Slot
}

func newDrills(env *mode.Env, name pattern.Name) *Drills {
	m := &Drills{name: name}
	m.setUp(env, m.judge)
	m.readProgress()
	env.Keeper.History(&m.harvester, m.findOwn)
	return m
}

func (m *Drills) readProgress() {
	m.env.Keeper.Training(&m.reading, func(t store.Training) { m.progress = t })
}

func (m *Drills) names() []pattern.Name {
	if m.name == "" {
		return drill.Mix()
	}
	return []pattern.Name{m.name}
}

// findOwn works in the background. A round that starts before it is done has fresh positions only.
func (m *Drills) findOwn(h stats.History) {
	var replays []string
	for _, r := range slices.Backward(h.Records) {
		if r.Replay != "" {
			replays = append(replays, r.Replay)
		}
		if len(replays) == ownGames {
			break
		}
	}
	names := m.names()
	job.Start(&m.harvester, m.env.Run, func(ctx context.Context) ([]drill.Position, error) {
		return harvest(ctx, replays, names)
	}, func(own []drill.Position, _ error) { m.own = own })
}

func (m *Drills) enter(p phase) { m.phase, m.since = p, m.env.Now() }

func (m *Drills) start() {
	m.record()
	m.hands.FlagMode = false
	missed := func(name pattern.Name) float64 { return recent(m.progress, name).missed() }
	m.session, m.spent = drill.NewSession(m.names(), missed, m.own, m.ownRand()), 0
	m.ask()
}

// ask shows the next question, or after the last, the result.
func (m *Drills) ask() {
	m.stop()
	if m.session.Done() {
		m.record()
		m.enter(over)
		m.env.Sound(sound.Win)
		m.advice.DropHint()
		m.feedback = feedback{}
		return
	}
	m.enter(finding)
	m.question = m.session.Questions[m.session.Answered]
	job.Start(&m.finder, m.env.Run, m.question.Position, func(p drill.Position, _ error) { // it was not cancelled, so it has not failed
		m.set(p, true)
		m.enter(asking)
	})
}

// record stores what has been answered of a round that is not stored yet.
func (m *Drills) record() {
	if m.phase == ready || m.phase == over || len(m.session.Scores) == 0 {
		return
	}
	results := resultsOf(m.session, m.name == "", m.env.Wall())
	m.env.Keeper.ChangeTraining(func(t *store.Training) {
		for _, result := range results {
			t.Add(result)
		}
	})
	m.readProgress()
}

// judge ends a question with its first mistake or its first find. Only in a position from a real
// game can a right move be beside the point.
func (m *Drills) judge(move minefield.Move, verdict drill.Verdict) {
	a := m.attempt
	switch found := len(a.Left()) < len(a.Goal()); {
	case verdict.IsMistake():
		m.miss(move, verdict)
	case found, verdict == drill.Proved && !a.Own:
		m.answered(praising)
		m.session.Right(m.took)
	}
}

// miss shows why the move was wrong, or where that is beside the point, what there was to find.
func (m *Drills) miss(move minefield.Move, verdict drill.Verdict) {
	m.answered(correcting)
	m.session.Miss(m.attempt.Position)
	m.advice.DropHint()
	switch {
	case m.attempt.IsGuess():
		m.guesses = m.attempt.Safe
	case verdict == drill.Unproved, m.attempt.IsBeyond(move.Cell):
		m.prove(m.attempt.Left()...)
	default:
		m.prove(move.Cell)
	}
}

func (m *Drills) answered(then phase) {
	m.took = m.env.Now() - m.since
	m.spent += m.took
	m.stop()
	m.enter(then)
}

// giveUp counts a question as missed, and shows its answer.
func (m *Drills) giveUp() {
	m.answered(correcting)
	m.session.Miss(m.attempt.Position)
	m.help()
}

// Do implements [mode.Mode]. The face starts another round, and leaves the game underneath alone.
func (m *Drills) Do(c command.Command) bool {
	name, _ := c.(command.Name)
	goesOn := name == next || name == command.OpenCell
	switch idle := m.phase == ready || m.phase == over; {
	case name == command.NewGame, goesOn && idle:
		m.start()
	case goesOn && m.phase == correcting:
		m.ask()
	case name == command.Hint && m.phase == asking:
		m.giveUp()
	case name == command.Hint && m.phase == correcting:
		m.help()
	case name == command.Drills:
		m.env.Post(listDrills(m.name))
	case name == command.Back:
		m.env.Post(mode.Leave{})
	default:
		return m.hands.Do(name)
	}
	return true
}

func (m *Drills) elapsed() time.Duration {
	if m.phase == asking && !m.away {
		return m.spent + m.env.Now() - m.since
	}
	return m.spent
}

// Update implements [mode.Mode]. A question that was out of sight, or under a dialog or a menu, is
// timed afresh.
func (m *Drills) Update(sight mode.Sight) mode.Waiting {
	waiting, now, wasAway := m.hands.Update(), m.env.Now(), m.away
	m.away = sight != mode.InSight || m.env.Interrupted
	if wasAway && m.phase == asking {
		m.since = now
	}
	due := m.phase == praising && now >= m.since+glimpse
	if due {
		m.ask()
	}
	waiting.Join(mode.Waiting{Busy: m.finder.Busy(), Moved: due})
	waiting.WakeAt(m.since+glimpse, m.phase == praising)
	waiting.WakeAt(now+time.Second-m.elapsed()%time.Second, m.phase == asking && !m.away)
	return waiting
}

// Close implements [mode.Mode].
func (m *Drills) Close() {
	m.record()
	m.finder.Cancel()
	m.harvester.Cancel()
	m.reading.Cancel()
	m.advice.Close()
}
