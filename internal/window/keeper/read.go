package keeper

import (
	"context"
	"time"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/minefield"
)

// afterWrites runs a job once all that has been played is written. It runs beside the writes, not
// among them, so that a long history holds up no save.
func (k *Keeper) afterWrites(work func() func()) {
	k.Write(func() func() { return func() { k.Run(work) } })
}

// read asks the store in the caller's slot, and tells the player of any trouble. done gets as much
// as could be read.
func read[T any](k *Keeper, slot *job.Slot, ask func() (T, []locale.Message, error), done func(T)) {
	readOn(k, k.afterWrites, slot, ask, done)
}

func readOn[T any](k *Keeper, run job.Runner, slot *job.Slot, ask func() (T, []locale.Message, error), done func(T)) {
	var notices []locale.Message
	job.Start(slot, run, func(context.Context) (answer T, err error) {
		answer, notices, err = ask()
		return answer, err
	}, func(answer T, err error) {
		if err != nil {
			notices = append(notices, locale.M("notice.failed", err))
		}
		k.tellOnce(notices...)
		done(answer)
	})
}

// History reads the whole history, which is slow and large if that is long.
func (k *Keeper) History(slot *job.Slot, done func(stats.History)) {
	read(k, slot, k.Store.History, done)
}

// Standing gives the totals of today and of all games, at little cost.
func (k *Keeper) Standing(slot *job.Slot, key stats.Key, now time.Time, done func(stats.Standing)) {
	read(k, slot, func() (stats.Standing, []locale.Message, error) { return k.Store.Standing(key, now) }, done)
}

// Place gives the place of a game that [Keeper.Finish] or [Keeper.Adopt] gave a review of.
func (k *Keeper) Place(slot *job.Slot, game *Review, done func(stats.Place)) {
	read(k, slot, func() (stats.Place, []locale.Message, error) { return k.Store.PlaceOf(&game.record) }, done)
}

// Players lists the names of the imported games, at little cost.
func (k *Keeper) Players(slot *job.Slot, done func([]stats.Player)) {
	read(k, slot, k.Store.Players, done)
}

// Dailies gives the results of the daily boards.
func (k *Keeper) Dailies(slot *job.Slot, done func(stats.Dailies)) {
	read(k, slot, k.Store.Dailies, done)
}

// Saved is an unfinished game that has been claimed. Its zero value is none.
type Saved struct {
	Game      *store.Game
	Recording *replay.Recording
}

// ResumeDaily claims the unfinished game on the daily board of a date. Unless [Keeper.Follow]
// takes it up, the claim ends with the next one.
func (k *Keeper) ResumeDaily(slot *job.Slot, date string, done func(Saved)) {
	readOn(k, k.Write, slot, func() (saved Saved, notices []locale.Message, _ error) {
		k.releaseClaim()
		saved.Game, saved.Recording, notices = k.Store.ResumeDaily(date)
		k.claim = saved.Game
		return saved, notices, nil
	}, done)
}

func (k *Keeper) releaseClaim() {
	if k.claim != nil {
		k.claim.Release()
		k.claim = nil
	}
}

// BestOn gives the replay of the fastest win on a board that is no rival's, or "". It costs as
// much as [Keeper.History].
func (k *Keeper) BestOn(slot *job.Slot, layout *minefield.Layout, done func(path string)) {
	read(k, slot, func() (string, []locale.Message, error) {
		h, notices, err := k.Store.History()
		wins := h.Select(stats.Filter{Board: stats.BoardOf(layout), Outcome: stats.Won, Practice: stats.No}).WithoutRivals()
		wins.Sort(measure.Time, false)
		for _, win := range wins {
			if win.Replay != "" {
				return win.Replay, notices, err
			}
		}
		return "", notices, err
	}, done)
}

// tellOnce spares the player a notice that comes with every read or write.
func (k *Keeper) tellOnce(notices ...locale.Message) {
	if k.told == nil {
		k.told = map[string]string{}
	}
	for _, notice := range notices {
		if k.told[notice.Error()] == "" {
			k.told[notice.Error()] = notice.ID
			k.Tell(notice)
		}
	}
}
