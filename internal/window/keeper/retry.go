package keeper

import (
	"cmp"
	"maps"
	"time"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
)

const retryInterval = 2 * time.Second

// kind is a sort of thing that is stored.
type kind int

const (
	games kind = iota
	leftGames
	records
	options
	progress
	drafts
	reviews
	kinds
)

// wordings has, for each kind, the notice that it could not be written, and what quitting would then lose.
// The editor asks about its own work, and a later start makes a review again.
var wordings = [kinds]struct{ notice, loss string }{
	games:     {"notice.unrecorded", "unsaved.games"},
	leftGames: {"notice.unrecorded", "unsaved.running"},
	records:   {"notice.records_unsaved", "unsaved.records"},
	options:   {"notice.settings_unsaved", "unsaved.settings"},
	progress:  {"training.unkept", "unsaved.progress"},
	drafts:    {notice: "editor.unkept"},
}

// retries is what could not be written, and when to try it again.
type retries struct {
	// The store keeps the games in order itself, so their outbox stays empty.
	outboxes [kinds]outbox

	waiting  [kinds]bool
	retrying bool
	retryAt  time.Duration
}

// write is one that can be made again. It may have notices for the player.
type write func() ([]locale.Message, error)

// outbox holds writes until they succeed, so that none overtakes an earlier one. Only the jobs of
// [Keeper.Write] touch it.
type outbox []write

// send makes the writes of a kind. One that can never succeed is given up. The notices tell of any failure.
func (k *Keeper) send(what kind) (notices []locale.Message, err error) {
	for box := &k.outboxes[what]; len(*box) > 0; *box = (*box)[1:] {
		more, err := (*box)[0]()
		notices = append(notices, more...)
		if id := wordings[what].notice; err != nil && id != "" {
			notices = append(notices, locale.M(id, err))
		}
		if err != nil && !store.IsLasting(err) {
			return notices, err
		}
	}
	return notices, nil
}

// persist makes a write, and goes on trying if it fails. tried, unless nil, is called after the first try.
func (k *Keeper) persist(what kind, w write, tried func()) {
	k.Write(func() func() {
		k.outboxes[what] = append(k.outboxes[what], w)
		notices, err := k.send(what)
		return func() {
			k.waiting[what] = k.waiting[what] || err != nil
			k.tellOnce(notices...)
			if tried != nil {
				tried()
			}
		}
	})
}

// Unwritten is what would be lost, or be missing from the history, if the window closed now.
type Unwritten struct {
	Losses []locale.Message
	Cause  error // of the first

	waiting [kinds]bool
	notices []locale.Message
}

func (u *Unwritten) lose(loss locale.Message, cause error) {
	u.Losses, u.Cause = append(u.Losses, loss), cmp.Or(u.Cause, cause)
}

// flush is a job's try at all that is waiting.
func (k *Keeper) flush() (u Unwritten) {
	storeErr := k.Store.Flush()
	if count := k.Store.Waiting(); count > 0 && storeErr != nil {
		u.waiting[games] = true
		u.lose(locale.M(wordings[games].loss, count), storeErr)
	}
	for what := games + 1; what < kinds; what++ {
		notices, err := k.send(what)
		if what == records && k.Store.ResetWaits() {
			err = cmp.Or(err, storeErr)
		}
		u.notices, u.waiting[what] = append(u.notices, notices...), err != nil
		if id := wordings[what].loss; err != nil && id != "" {
			u.lose(locale.M(id), err)
		}
	}
	return u
}

// flushed takes back each warning that no longer holds.
func (k *Keeper) flushed(u Unwritten) {
	was := k.waiting
	k.waiting = u.waiting
	for what := range kinds {
		if !was[what] || k.waiting[what] {
			continue
		}
		k.withdraw(wordings[what].notice)
		switch what {
		case games:
			k.withdraw("resume.unrecorded")
		case records:
			k.Changed()
		}
	}
	k.tellOnce(u.notices...)
}

func (k *Keeper) withdraw(id string) {
	maps.DeleteFunc(k.told, func(_, told string) bool { return told == id })
	if k.Withdraw != nil {
		k.Withdraw(id)
	}
}

// Retries reports whether the write that a notice warned of is still to be made.
func (k *Keeper) Retries(notice string) bool {
	for what, waits := range k.waiting {
		if waits && wordings[what].notice == notice {
			return true
		}
	}
	return false
}

func (k *Keeper) wantsRetry() bool { return k.waiting != [kinds]bool{} && !k.retrying }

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
			if err := game.Save(*snapshot); err != nil {
				u.lose(locale.M("unsaved.running"), err)
			}
		}
		return func() {
			k.flushed(u)
			done(u)
		}
	})
}
