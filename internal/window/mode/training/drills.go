package training

import (
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/window/mode"
)

// trainingTime is how long Train lasts. The position on show is then played to its end.
const trainingTime = 5 * time.Minute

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

// Drills is the mode that times a round of one drill, or a training of several.
type Drills struct {
	desk
	course
	progress store.Training
	own      []drill.Position

	session  *drill.Session
	blocks   int // of a training, so far
	phase    phase
	question drill.Question
	praise   locale.Message
	since    time.Duration // when the phase began
	spent    time.Duration // on all the answers
	trained  time.Duration // in sight, since the round began
	updated  time.Duration
	away     bool
	wentWell bool // the round that is over

	finder, harvester, reading job.Slot
}

func newDrills(env *mode.Env, c course, progress store.Training) *Drills {
	m := &Drills{course: c, progress: progress}
	m.setUp(env, c.room, m.judge)
	job.Start(&m.harvester, env.Run, c.harvest, func(own []drill.Position, _ error) {
		m.own = own
		if m.phase == finding {
			m.begin()
		}
	})
	return m
}

func (m *Drills) enter(p phase) { m.phase, m.since = p, m.env.Now() }

func (m *Drills) isRunning() bool { return m.phase != ready && m.phase != over }

// start waits for the player's own positions, if they are still being looked for.
func (m *Drills) start() {
	m.record()
	m.session, m.hands.FlagMode = nil, false
	m.enter(finding)
	if !m.harvester.Busy() {
		m.begin()
	}
}

func (m *Drills) begin() {
	missed := func(name drill.Name) float64 { return recent(m.progress, name).missed() }
	m.session = drill.NewSession(drill.Source{Own: m.own, Level: m.level, Missed: missed, Rand: m.ownRand()})
	m.blocks, m.spent, m.trained, m.updated = 0, 0, 0, m.env.Now()
	if m.plan == nil {
		m.session.Add(m.drills[0], m.drills[0].Length())
	}
	m.ask()
}

// ask shows the next question, or after the last, the result. A training goes from drill to drill in half rounds.
func (m *Drills) ask() {
	m.stop()
	if m.plan == nil && m.session.Done() || m.plan != nil && m.trained >= trainingTime {
		m.record()
		m.enter(over)
		total := m.session.Total()
		m.wentWell = len(total.Times) > total.Missed
		m.env.Sound(sound.Win)
		m.advice.DropHint()
		m.feedback = feedback{}
		return
	}
	if m.session.Done() {
		name := m.drills[m.blocks%len(m.drills)]
		m.session.Add(name, (name.Length()+1)/2)
		m.blocks++
	}
	m.enter(finding)
	m.question = m.session.Questions[m.session.Answered]
	job.Start(&m.finder, m.env.Run, m.question.Position, func(p drill.Position, _ error) { // it was not cancelled, so it has not failed
		m.set(p, true)
		m.enter(asking)
	})
}

// record stores what has been answered of a round that is not stored yet. Half of a training counts as one.
func (m *Drills) record() {
	if !m.isRunning() || m.session == nil || len(m.session.Scores) == 0 {
		return
	}
	now := m.env.Wall()
	results := resultsOf(m.session, m.plan == nil && m.drills[0] == drill.Mix, now)
	var aim *store.Aim
	if m.hasAim() && 2*m.trained >= trainingTime {
		aim = new(store.AimOf(m.plan.Aim, now.Truncate(time.Second)))
	}
	m.env.Keeper.ChangeTraining(func(t *store.Training) {
		for _, result := range results {
			t.Add(result)
		}
		if aim != nil {
			t.TakeAim(*aim)
		}
	})
	m.env.Keeper.Training(&m.reading, func(t store.Training) {
		m.progress = t
		if aim != nil {
			m.env.Keeper.Changed() // the coach's page tells of it
		}
	})
}

func (m *Drills) hasAim() bool {
	return m.plan != nil && (m.plan.Kind != "" || len(m.plan.Patterns) > 0)
}

// Do implements [mode.Mode]. The face starts another round, and leaves the game underneath alone.
func (m *Drills) Do(c command.Command) bool {
	name, _ := c.(command.Name)
	goesOn := name == next || name == command.OpenCell
	switch {
	case name == command.NewGame, goesOn && !m.isRunning():
		m.start()
	case goesOn && m.phase == correcting:
		m.ask()
	case name == command.Hint && m.phase == asking:
		m.giveUp()
	case name == command.Hint && m.phase == correcting:
		m.help()
	case name == command.Drills:
		m.env.Post(listDrills(m.drills[0]))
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

// glimpse gives how long a right answer stays in sight. A stray second click falls within it, and
// there is time to read how a skill's compares.
func (m *Drills) glimpse() time.Duration {
	if m.attempt.Skill != "" {
		return 1500 * time.Millisecond
	}
	return 400 * time.Millisecond
}

// Update implements [mode.Mode]. A question that was out of sight, or under a dialog or a menu, is
// timed afresh, and a stretch starts again.
func (m *Drills) Update(sight mode.Sight) mode.Waiting {
	waiting, now, wasAway, before := m.hands.Update(), m.env.Now(), m.away, m.trained
	m.away = sight != mode.InSight || m.env.Interrupted
	if m.isRunning() && !wasAway {
		m.trained += now - m.updated
	}
	m.updated = now
	if wasAway && m.phase == asking {
		m.since = now
	}
	races := m.phase == asking && m.attempt.Skill == drill.Stretch && len(m.attempt.Run) > 0
	if races && m.away {
		m.set(m.attempt.Position, true)
	}
	due := m.phase == praising && now >= m.since+m.glimpse()
	if due {
		m.ask()
	}
	counts := m.plan != nil && m.isRunning() && !m.away && m.trained < trainingTime
	waiting.Join(mode.Waiting{Busy: m.finder.Busy() || m.phase == finding, Moved: due || races || m.trained/time.Second != before/time.Second})
	waiting.WakeAt(m.since+m.glimpse(), m.phase == praising)
	waiting.WakeAt(now+time.Second-m.elapsed()%time.Second, m.phase == asking && !m.away)
	waiting.WakeAt(now+time.Second-m.trained%time.Second, counts)
	if ghost, running := m.attempt.Ghost, m.attempt.Running(now); races && !m.away && running < ghost.Last().At {
		waiting.WakeAt(now+ghost[len(ghost.Upto(running))].At-running, true)
	}
	return waiting
}

// Close implements [mode.Mode].
func (m *Drills) Close() {
	m.record()
	m.finder.Cancel()
	m.harvester.Cancel()
	m.advice.Close()
}
