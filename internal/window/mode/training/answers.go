package training

import (
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

// judge ends a question with its first mistake, or once it is answered.
func (m *Drills) judge(move minefield.Move, verdict drill.Verdict) {
	switch a := m.attempt; {
	case verdict.IsMistake():
		m.miss(move, verdict)
	case !a.IsAnswered(move, verdict):
		m.acknowledge(verdict)
	case a.Skill == drill.Stretch:
		m.finishStretch()
	case a.Skill == drill.Patch && a.Clicks() > len(a.Fewest):
		clicks := a.Clicks()
		m.giveUp()
		m.remark = locale.Then(locale.M("remark.clicks_over", clicks), m.remark)
	case a.Skill == drill.Patch:
		m.right(m.answered(praising), locale.M("training.right_clicks", a.Clicks()))
	case a.Took > 0:
		took := m.answered(praising)
		m.right(took, locale.M("training.right_against", took.Seconds(), a.Took.Seconds()))
	default:
		took := m.answered(praising)
		m.right(took, locale.M("training.right_in", took.Seconds()))
	}
}

// acknowledge replies to a right move that does not answer the question, unless it is one of many that will.
func (m *Drills) acknowledge(verdict drill.Verdict) {
	switch skill := m.attempt.Skill; {
	case verdict != drill.Proved:
	case skill == "":
		m.remark = locale.M("remark.outside")
	case skill == drill.NextMove, skill == drill.LastCell:
		m.remark = locale.M("remark.now_open")
	}
}

func (m *Drills) right(took time.Duration, praise locale.Message) {
	m.session.Right(took)
	m.praise = praise
}

func (m *Drills) missed() {
	m.answered(correcting)
	m.session.Miss(m.attempt.Position)
}

// finishStretch times a run from its first move to its last, as its ghost's was.
func (m *Drills) finishStretch() {
	a := m.attempt
	switch took, ghost := a.Run.Last().At, a.Ghost.Last().At; {
	case a.Ghost == nil:
		m.answered(correcting)
		m.session.Rematch(a.Position, a.Run)
		m.remark = locale.M("remark.ghost_made", took.Seconds())
	case took > ghost:
		m.missed()
		m.remark = locale.M("remark.ghost_won", took.Seconds(), ghost.Seconds())
	default:
		m.answered(praising)
		m.right(took, locale.M("training.ghost_beaten", took.Seconds(), ghost.Seconds()))
	}
}

// miss shows why the move was wrong, or where that is beside the point, what there was to find.
func (m *Drills) miss(move minefield.Move, verdict drill.Verdict) {
	m.missed()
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

// answered stops the question's clock, and gives its time.
func (m *Drills) answered(then phase) time.Duration {
	took := m.env.Now() - m.since
	m.spent += took
	m.stop()
	m.enter(then)
	return took
}

// giveUp counts a question as missed, and shows its answer.
func (m *Drills) giveUp() {
	m.missed()
	m.help()
}
