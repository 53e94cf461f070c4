package store

import (
	"errors"
	"image"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/coach"
	"minesweeper/minefield"
)

const (
	trainingFile    = "progress.json"
	trainingLock    = "progress.lock"
	trainingVersion = 2
	// mostDrills is how many results are kept for each pattern, which keeps the file far below mostTraining bytes.
	mostDrills   = 1000
	mostTraining = 8 << 20
)

// Training is the player's progress in lessons and drills. It counts in no total of games.
type Training struct {
	Version int      `json:"version"`
	Lessons []string `json:"lessons,omitempty"` // those finished
	Drills  []Drill  `json:"drills,omitempty"`  // in the order played
	Aim     *Aim     `json:"aim,omitempty"`
}

// Aim is what Train has lately been bringing down: a kind of move at a level, or the losses to some patterns.
type Aim struct {
	Since    time.Time `json:"since"` // the end of its first training
	Kind     string    `json:"kind,omitempty"`
	Width    int       `json:"width,omitempty"`
	Height   int       `json:"height,omitempty"`
	Mines    int       `json:"mines,omitempty"`
	Patterns []string  `json:"patterns,omitempty"`
}

// AimOf gives an aim as it is stored.
func AimOf(aim coach.Aim, since time.Time) Aim {
	a := Aim{Since: since, Kind: aim.Kind, Width: aim.Level.Size.X, Height: aim.Level.Size.Y, Mines: aim.Level.Mines}
	for _, name := range aim.Patterns {
		a.Patterns = append(a.Patterns, string(name))
	}
	slices.Sort(a.Patterns)
	return a
}

// TakeAim records a training. More of the same keeps the first date, so that the games since add up.
func (t *Training) TakeAim(aim Aim) {
	if old := t.Aim; old == nil || old.Kind != aim.Kind || old.level() != aim.level() || !slices.Equal(old.Patterns, aim.Patterns) {
		t.Aim = &aim
	}
}

func (a *Aim) level() minefield.Level {
	return minefield.Level{Size: image.Pt(a.Width, a.Height), Mines: a.Mines}
}

// Outcome says whether what was trained has fallen in some games since. It is empty if nothing was.
func (t *Training) Outcome(games coach.Games) locale.Message {
	if t.Aim == nil {
		return locale.Message{}
	}
	aim := coach.Aim{Kind: t.Aim.Kind, Level: t.Aim.level()}
	for _, name := range t.Aim.Patterns {
		aim.Patterns = append(aim.Patterns, pattern.Name(name))
	}
	return games.Since(aim, t.Aim.Since)
}

// Drill is how one round went for one drill.
type Drill struct {
	Ended    time.Time `json:"ended"`
	Pattern  string    `json:"pattern"`
	Right    int       `json:"right"`
	Missed   int       `json:"missed"`
	MedianMS int64     `json:"median_ms"` // of the right answers; 0 if there were none
}

// Finish records that a lesson was finished.
func (t *Training) Finish(lesson string) {
	if !slices.Contains(t.Lessons, lesson) {
		t.Lessons = append(t.Lessons, lesson)
	}
}

// Add records a result, in place of the pattern's oldest once it has many.
func (t *Training) Add(d Drill) {
	if len(t.Of(d.Pattern)) >= mostDrills {
		oldest := slices.IndexFunc(t.Drills, func(old Drill) bool { return old.Pattern == d.Pattern })
		t.Drills = slices.Delete(t.Drills, oldest, oldest+1)
	}
	t.Drills = append(t.Drills, d)
}

// Of lists a pattern's results in the order played.
func (t *Training) Of(pattern string) []Drill {
	return slices.DeleteFunc(slices.Clone(t.Drills), func(d Drill) bool { return d.Pattern != pattern })
}

func parseTraining(data []byte) (t Training, err error) {
	if err := parseJSON(data, trainingVersion, &t); err != nil {
		return Training{}, err
	}
	isAbsurd := func(d Drill) bool { return min(d.Right, d.Missed) < 0 || d.Right+d.Missed <= 0 || d.MedianMS < 0 }
	if slices.ContainsFunc(t.Drills, isAbsurd) {
		return Training{}, errDamaged
	}
	return t, nil
}

// ChangeTraining applies a change to the progress as the file has it now, and gives the result. It
// writes only if there is a change. A damaged file is set aside first, and a notice says where; one
// from a newer version is an error.
func (s *Store) ChangeTraining(change func(*Training)) (t Training, notices []locale.Message, err error) {
	path := s.path(trainingFile)
	if change == nil && !exists(path) { // looking makes no folder and no lock
		return Training{}, nil, nil
	}
	err = s.disk.locked(s.path(trainingLock), func() error {
		data, err := readStart(path, mostTraining)
		if err == nil {
			t, err = parseTraining(data)
		}
		switch {
		case errors.Is(err, errNewer):
			return lasting{locale.M("training.newer", path)}
		case errors.Is(err, errDamaged):
			aside, err := s.disk.setAside(path, s.path(damagedFolder, trainingFile))
			if err != nil {
				return err
			}
			notices = append(notices, locale.M("training.set_aside", aside))
		case err != nil && !missing(err):
			return err
		}
		if change == nil {
			return nil
		}
		change(&t)
		t.Version = trainingVersion
		return s.disk.writeJSON(path, t)
	})
	return t, notices, err
}
