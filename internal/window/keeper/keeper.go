// Package keeper does the window's storage in the background, so that a disk never delays a
// frame. Its methods, and the functions that it calls back, run on the window's goroutine.
package keeper

import (
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/match"
)

// saveInterval leaves a slow disk half of the second that a crash may cost.
const saveInterval = 500 * time.Millisecond

// Keeper looks after one window's files.
type Keeper struct {
	Store *store.Store
	Run   job.Runner
	Write job.Runner           // one job at a time, in order
	Tell  func(locale.Message) // of trouble

	// Unsaved is why the running game could not be saved, until a save succeeds.
	Unsaved error

	game    *store.Game
	saving  bool
	savedAt time.Duration
	saved   progress

	backlog
	told map[string]bool
}

// progress is how much of a recording there is.
type progress struct {
	events int
	length time.Duration
}

// Follow makes the keeper look after a new game, or with a stored one, the game resumed from it.
func (k *Keeper) Follow(resumed *store.Game) {
	if k.game = resumed; resumed == nil {
		k.game = k.Store.NewGame()
	}
	k.saving, k.savedAt, k.saved, k.Unsaved = false, -saveInterval, progress{}, nil
}

// NextSave gives when the running game is next due to be saved, if it has anything new.
func (k *Keeper) NextSave(m *match.Match) (time.Duration, bool) {
	news := m.Ticking() || k.saved != progress{len(m.Recording.Events), m.Recording.Length}
	return k.savedAt + saveInterval, m.Running() && news && !k.saving
}

// Save saves the running game if that is due.
func (k *Keeper) Save(m *match.Match, now time.Duration) {
	if due, wanted := k.NextSave(m); !wanted || now < due {
		return
	}
	game, snapshot := k.game, m.Snapshot()
	k.saving, k.savedAt, k.saved = true, now, progress{len(snapshot.Events), snapshot.Length}
	k.Write(func() func() {
		err := game.Save(snapshot)
		return func() {
			if game == k.game {
				k.saving, k.Unsaved = false, err
			}
		}
	})
}

// Finish records a game that has ended or is being abandoned, and gives its review. For a ranked
// win, placed then gets its place in the best times, or 0.
func (k *Keeper) Finish(m *match.Match, placed func(place int)) *Review {
	game, snapshot, ranked := k.game, m.Snapshot(), m.Ranked()
	review := NewReview(k.Run, &snapshot)
	k.Follow(nil)
	k.Write(func() func() {
		record, err := game.Finish(snapshot, ranked)
		return func() {
			if err != nil {
				k.Tell(locale.M("notice.unrecorded", err))
			} else if !record.Practice {
				k.keepReview(record.ID, review)
			}
			if record.RankedWin() {
				k.History(func(h stats.History) { placed(h.Place(record.ID)) })
			}
		}
	})
	return review
}

// Close leaves a running game saved for a later start. Nobody is left to hear of a failure.
func (k *Keeper) Close(m *match.Match) {
	game, snapshot, running := k.game, m.Snapshot(), m.Running()
	k.Write(func() func() {
		if running {
			_ = game.Save(snapshot)
		}
		game.Release()
		_ = k.Store.Flush()
		return func() {}
	})
}

// ChangeSettings applies a change to the settings file.
func (k *Keeper) ChangeSettings(change func(*settings.Settings)) {
	k.Write(func() func() {
		notices, err := k.Store.ChangeSettings(change)
		if err != nil {
			notices = append(notices, locale.M("notice.settings_unsaved", err))
		}
		return func() { k.tellOnce(notices) }
	})
}

// Edit makes a change to the records, and then calls done.
func (k *Keeper) Edit(change func(*store.Store) error, done func(error)) {
	k.Write(func() func() {
		err := change(k.Store)
		return func() { done(err) }
	})
}

// History reads the history, once all that has been played is written. It reads beside the
// writes, not among them, so that a long history holds up no save.
func (k *Keeper) History(done func(stats.History)) {
	read := func() func() {
		history, notices, err := k.Store.History()
		if err != nil {
			notices = append(notices, locale.M("notice.failed", err))
		}
		return func() {
			k.tellOnce(notices)
			done(history)
		}
	}
	k.Write(func() func() { return func() { k.Run(read) } })
}

// tellOnce spares the player a notice that comes with every read or write.
func (k *Keeper) tellOnce(notices []locale.Message) {
	if k.told == nil {
		k.told = map[string]bool{}
	}
	for _, notice := range notices {
		if !k.told[notice.Error()] {
			k.told[notice.Error()] = true
			k.Tell(notice)
		}
	}
}
