// Package keeper does the window's storage in the background, so that a disk never delays a
// frame. Its methods, and the functions that it calls back, run on the window's goroutine.
package keeper

import (
	"time"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/match"
)

// saveInterval leaves a slow disk half of the second that a crash may cost.
const saveInterval = 500 * time.Millisecond

// Keeper looks after one window's files.
type Keeper struct {
	Store    *store.Store
	Run      job.Runner
	Write    job.Runner           // one job at a time, in order
	Tell     func(locale.Message) // of trouble
	Withdraw func(id string)      // the news of trouble that is over
	Changed  func()               // what the history says

	// Unsaved is why the running game could not be saved, until a save succeeds.
	Unsaved error
	// Latest is the last game that was no restart, whether it was played in this window or came in since.
	Latest *Review

	game    *store.Game
	match   *match.Match // as of the last [Keeper.Save]
	saving  bool
	savedAt time.Duration
	saved   extent

	retries
	unkept
	backlog
	told map[string]string // the ID of each notice, by its text
}

// extent is how much of a recording there is.
type extent struct {
	events int
	length time.Duration

	helped, given bool
}

func extentOf(rec *replay.Recording) extent {
	return extent{len(rec.Events), rec.Length, rec.Helped, rec.Given}
}

// Follow makes the keeper look after a new game, or with a stored one, the game resumed from it.
func (k *Keeper) Follow(resumed *store.Game) {
	k.game = resumed
	if resumed == nil {
		k.game = k.Store.NewGame()
	} else {
		k.note(func() { k.claim = nil })
	}
	k.match, k.saving, k.savedAt, k.saved, k.Unsaved = nil, false, -saveInterval, extent{}, nil
}

// NextSave gives when something is next due to be written, if anything is waiting.
func (k *Keeper) NextSave(m *match.Match) (time.Duration, bool) {
	if due, wanted := k.nextSnapshot(m); wanted {
		return due, true
	}
	return k.retryAt, k.wantsRetry()
}

func (k *Keeper) nextSnapshot(m *match.Match) (time.Duration, bool) {
	news := m.Ticking() || k.saved != extentOf(m.Recording) || k.Unsaved != nil
	return k.savedAt + saveInterval, m.Running() && news && !k.saving
}

// Save saves the running game, and tries again what could not be written, if either is due.
func (k *Keeper) Save(m *match.Match, now time.Duration) {
	k.match = m
	k.retry(now)
	if due, wanted := k.nextSnapshot(m); !wanted || now < due {
		return
	}
	game, snapshot := k.game, m.Snapshot()
	k.saving, k.savedAt, k.saved = true, now, extentOf(&snapshot)
	k.Write(func() func() {
		err := game.Save(snapshot)
		return func() {
			if game == k.game {
				k.saving, k.Unsaved = false, err
			}
		}
	})
}

// Finish records a game that has ended or is being abandoned, and gives its review.
func (k *Keeper) Finish(m *match.Match) *Review {
	game, snapshot, ranked := k.game, m.Snapshot(), m.Ranked()
	review := NewReview(k.Run, &snapshot)
	review.game = game
	if !stats.IsRestart(m.ResultAt(m.Elapsed())) {
		k.Latest = review
	}
	k.Follow(nil)
	k.Write(func() func() {
		record, err := game.Finish(snapshot, ranked)
		review.record = record
		return func() {
			if err != nil {
				k.waiting[games] = true
				k.Tell(locale.M(wordings[games].notice, err))
			}
			if !record.Practice {
				k.Changed()
				k.keepReview(record.ID, review)
			}
		}
	})
	return review
}

// Adopt gives the review of a game that has just been imported. A rival's is not the player's latest.
func (k *Keeper) Adopt(record stats.Record, rec *replay.Recording, isRivals bool) *Review {
	review := NewReview(k.Run, rec)
	review.record = record
	if !isRivals {
		k.Latest = review
	}
	return review
}

// Leave keeps a running game saved for later, and lets go of it.
func (k *Keeper) Leave(m *match.Match) {
	game, snapshot, running := k.game, m.Snapshot(), m.Running()
	k.Follow(nil)
	k.persist(leftGames, func() ([]locale.Message, error) {
		if running {
			if err := game.Save(snapshot); err != nil {
				return nil, err
			}
		}
		game.Release()
		return nil, nil
	}, nil)
}

// Close makes a last try at all that is waiting. Nobody is left to hear of a failure.
func (k *Keeper) Close() {
	k.Write(func() func() {
		k.flush()
		k.releaseClaim()
		return func() {}
	})
}
