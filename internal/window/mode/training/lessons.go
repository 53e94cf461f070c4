package training

import (
	"context"
	"image"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/teach/lesson"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/advice"
	"minesweeper/internal/window/menu"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Lessons is the mode that goes through the course.
type Lessons struct {
	desk
	course []lesson.Lesson
	index  int // of the lesson
	step   int // its pages, and then its tasks

	finding job.Slot
	marked  hint.Page // the marks of the page or the task
	solved  bool
}

func newLessons(env *mode.Env, index int) *Lessons {
	m := &Lessons{course: lesson.Course(), index: index}
	m.setUp(env, image.Pt(drill.Side, drill.Side), m.judge)
	m.goTo(0)
	return m
}

func (m *Lessons) lesson() lesson.Lesson { return m.course[m.index] }

func (m *Lessons) steps() int { return len(m.lesson().Pages) + len(m.lesson().Tasks) }

func (m *Lessons) onPage() bool { return m.step < len(m.lesson().Pages) }

func (m *Lessons) task() lesson.Task { return m.lesson().Tasks[m.step-len(m.lesson().Pages)] }

func (m *Lessons) mayGoOn() bool { return m.onPage() || m.solved }

func (m *Lessons) finished() bool { return m.solved && m.step == m.steps()-1 }

// goTo shows a step of the lesson. A task gets a fresh position each time.
func (m *Lessons) goTo(step int) {
	m.finding.Cancel()
	m.step, m.solved, m.marked, m.hands.FlagMode = step, false, hint.Page{}, false
	if m.onPage() {
		page := m.lesson().Pages[step]
		m.set(page.Position, false)
		m.marked = hint.Page{Numbers: page.Numbers, Shared: page.Shared, Safe: page.Safe, Mines: page.Mines}
		if page.WithOdds {
			m.odds = m.attempt.Odds()
		}
		return
	}
	m.clear()
	task, rng := m.task(), m.ownRand()
	job.Start(&m.finding, m.env.Run, func(ctx context.Context) (drill.Position, error) {
		return task.Find(ctx, rng)
	}, func(p drill.Position, _ error) { // a job that was not cancelled has not failed
		m.set(p, true)
		if task.Framed {
			m.marked = hint.Page{Numbers: p.Numbers}
		}
	})
}

func (m *Lessons) judge(minefield.Move, drill.Verdict) {
	m.solved = len(m.attempt.Left()) == 0
	if !m.solved {
		return
	}
	m.stop()
	m.advice.DropHint()
	if m.finished() {
		id := m.lesson().ID
		m.env.Sound(sound.Win)
		m.env.Keeper.ChangeTraining(func(t *store.Training) { t.Finish(id) })
	}
}

func (m *Lessons) goOn() {
	switch {
	case !m.mayGoOn():
	case !m.finished():
		m.goTo(m.step + 1)
	case m.index+1 < len(m.course):
		m.index++
		m.goTo(0)
	default:
		m.env.Post(command.Drills)
	}
}

// Do implements [mode.Mode]. The face starts the step again, and leaves the game underneath alone.
func (m *Lessons) Do(c command.Command) bool {
	switch name, _ := c.(command.Name); {
	case name == next, name == command.OpenCell && m.mayGoOn():
		m.goOn()
	case name == back:
		m.goTo(max(m.step-1, 0))
	case name == command.NewGame:
		m.goTo(m.step)
	case name == command.Hint && m.takes:
		m.help()
	case name == command.Back:
		m.env.Post(mode.Leave{})
	default:
		return m.hands.Do(name)
	}
	return true
}

// Update implements [mode.Mode].
func (m *Lessons) Update(mode.Sight) mode.Waiting {
	waiting := m.hands.Update()
	waiting.Busy = m.finding.Busy()
	return waiting
}

// Pointer implements [mode.Mode]. A page's text may say to click, so a click on it gets an answer.
func (m *Lessons) Pointer(e input.Event) bool {
	if m.onPage() && (e.Kind == input.LeftDown || e.Kind == input.RightDown) {
		m.remark = locale.M("remark.example")
	}
	return m.desk.Pointer(e)
}

// Picture implements [mode.Mode].
func (m *Lessons) Picture(marks []board.Mark) board.Picture {
	p := m.picture(0, marks)
	if !m.advice.ShowsHint() { // which frames numbers of its own
		advice.MarkPage(&p, &m.marked)
	}
	if m.onPage() && m.lesson().Pages[m.step].Ringed {
		for _, number := range m.attempt.Numbers {
			p.MarkArea(block(number))
		}
	}
	if m.solved {
		p.Mood = skin.Cool
	}
	m.drawCursor(&p)
	return p
}

// Strip implements [mode.Mode].
func (m *Lessons) Strip(words *locale.Catalog) scene.Strip {
	done := m.step
	if m.solved {
		done++
	}
	pane := head(words.Say(m.lesson().Title()), words.Text("training.lesson", m.index+1, len(m.course)), float64(done)/float64(m.steps()))
	forward := ui.Button{ID: "training.next", Command: next}
	var rows [][]ui.Button
	if m.onPage() {
		pane.Say(words.Say(m.lesson().Text(m.step)))
	}
	asksFirst := !m.onPage() && !m.solved && m.advice.ShowsHint()
	if asksFirst {
		*pane = append(*pane, ui.Text{Text: words.Say(m.task().Text), IsQuiet: true})
	}
	switch explained := m.sayFeedback(pane, words); {
	case m.onPage():
	case m.finished():
		pane.Say(words.Say(m.lesson().Moral()))
		if m.lesson().LeadsToPlay {
			rows = append(rows, []ui.Button{{ID: "training.play", Command: command.NoGuessGame}})
		}
		forward.ID = "training.next_lesson"
		if m.index+1 == len(m.course) {
			forward.ID = "training.drills"
		}
	case m.solved && !explained:
		pane.Say(words.Text("training.right"))
	case !m.solved:
		forward = ui.Button{ID: "training.hint", Command: command.Hint}
		if !asksFirst {
			m.sayTask(pane, words)
		}
	}
	return m.strip(pane, words, m.mayGoOn(), append(rows,
		[]ui.Button{{ID: "training.back", Command: back}, forward},
		[]ui.Button{{ID: "training.lessons", Command: command.Lessons}, {ID: "button.close", Command: command.Back}})...)
}

func (m *Lessons) sayTask(pane *ui.Pane, words *locale.Catalog) {
	pane.Say(words.Say(m.task().Text))
	if mines := m.task().Flags; mines > 0 {
		pane.Say(words.Say(m.hands.Way().ToFlag(mines)))
	}
	if m.attempt.ByChord && m.env.Settings.ClickChords && !m.env.ByEar {
		pane.Say(words.Text("training.click_chords"))
	}
	if a := m.attempt; m.takes && !a.Shown && !a.IsGuess() && !a.ByChord {
		pane.Say(words.Text("training.to_go", len(a.Left())))
	}
}

// Menu implements [mode.Mode].
func (m *Lessons) Menu(b menu.Builder) menu.Own {
	return m.ownMenu(b,
		b.Labelled("menu.next_step", next).Enabled(m.mayGoOn()),
		b.Labelled("menu.previous_step", back).Enabled(m.step > 0),
		b.Labelled("menu.new_position", command.NewGame).Enabled(!m.onPage()))
}

// Close implements [mode.Mode].
func (m *Lessons) Close() {
	m.finding.Cancel()
	m.advice.Close()
}
