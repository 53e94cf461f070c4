package store

import (
	"errors"
	"slices"
	"time"

	"minesweeper/internal/locale"
)

const (
	trainingFile    = "progress.json"
	trainingLock    = "progress.lock"
	trainingVersion = 1
	// mostDrills is how many results are kept for each pattern, which keeps the file far below mostTraining bytes.
	mostDrills   = 1000
	mostTraining = 8 << 20
)

// Training is the player's progress in lessons and drills. It counts in no total of games.
type Training struct {
	Version int      `json:"version"`
	Lessons []string `json:"lessons,omitempty"` // those finished
	Drills  []Drill  `json:"drills,omitempty"`  // in the order played
}

// Drill is how one round went for one pattern.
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
