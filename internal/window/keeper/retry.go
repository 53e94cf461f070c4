package keeper

import (
	"cmp"
	"maps"
	"time"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
)

const retryInterval = 2 * time.Second

// The notices that a retry takes back.
const (
	unrecorded      = "notice.unrecorded"
	settingsUnsaved = "notice.settings_unsaved"
	leftUnrecorded  = "resume.unrecorded"
)

// retries is what could not be written, and when to try it again.
type retries struct {
	changes outbox // to the settings
	notes   outbox // on games in the history

	trouble, retrying bool
	retryAt           time.Duration
}

// write is one that can be made again. It may have notices for the player.
type write func() ([]locale.Message, error)

// outbox holds writes until they succeed, so that none overtakes an earlier one. Only the jobs of
// [Keeper.Write] touch it.
type outbox []write

func (o *outbox) send() (notices []locale.Message, err error) {
	for ; len(*o) > 0; *o = (*o)[1:] {
		more, err := (*o)[0]()
		notices = append(notices, more...)
		if err != nil {
			return notices, err
		}
	}
	return notices, nil
}

// persist makes a write, and goes on trying if it fails. done hears of the first try.
func (k *Keeper) persist(box *outbox, w write, done func(error)) {
	k.Write(func() func() {
		*box = append(*box, w)
		notices, err := box.send()
		return func() {
			k.trouble = k.trouble || err != nil
			k.tellOnce(notices...)
			done(err)
		}
	})
}

// Unwritten is what would be lost, or be missing from the history, if the window closed now.
type Unwritten struct {
	Games    int // that have ended
	Running  bool
	Settings bool
	Cause    error // nil if there is nothing of those kinds

	notices []locale.Message
	notes   bool // a later start can do without these
}

// flush is a job's try at all that is waiting.
func (k *Keeper) flush() (u Unwritten) {
	gamesErr := k.Store.Flush()
	_, notesErr := k.notes.send()
	notices, settingsErr := k.changes.send()
	return Unwritten{
		Games: k.Store.Waiting(), Settings: settingsErr != nil, Cause: cmp.Or(gamesErr, settingsErr),
		notices: notices, notes: notesErr != nil,
	}
}

// flushed takes back each warning that no longer holds.
func (k *Keeper) flushed(u Unwritten) {
	k.trouble = u.Games > 0 || u.Settings || u.notes
	if u.Games == 0 {
		k.withdraw(unrecorded)
		k.withdraw(leftUnrecorded)
	}
	if !u.Settings {
		k.withdraw(settingsUnsaved)
	}
	k.tellOnce(u.notices...)
}

func (k *Keeper) withdraw(id string) {
	maps.DeleteFunc(k.told, func(_, told string) bool { return told == id })
	if k.Withdraw != nil {
		k.Withdraw(id)
	}
}

func (k *Keeper) wantsRetry() bool { return k.trouble && !k.retrying }

func (k *Keeper) retry(now time.Duration) {
	if !k.wantsRetry() || now < k.retryAt {
		return
	}
	k.retrying, k.retryAt = true, now+retryInterval
	k.Write(func() func() {
		u := k.flush()
		return func() {
			k.retrying = false
			k.flushed(u)
		}
	})
}

// Secure writes everything now, as before quitting, and tells what it could not.
func (k *Keeper) Secure(done func(Unwritten)) {
	game := k.game
	var snapshot *replay.Recording
	if k.match != nil && k.match.Running() {
		snapshot = new(k.match.Snapshot())
	}
	k.Write(func() func() {
		u := k.flush()
		if snapshot != nil {
			err := game.Save(*snapshot)
			u.Running, u.Cause = err != nil, cmp.Or(u.Cause, err)
		}
		return func() {
			k.flushed(u)
			done(u)
		}
	})
}
