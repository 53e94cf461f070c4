package keeper

import (
	"time"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/minefield"
)

// readers is the state of the questions to the history.
type readers struct {
	reading bool
	next    []func(stats.History) // those who asked after the read began
	told    map[string]string     // the ID of each notice, by its text
}

// read asks the store once all that has been played is written. It reads beside the writes, not
// among them, so that a long history holds up no save.
func read[T any](k *Keeper, ask func() (T, []locale.Message, error), done func(T, error)) {
	work := func() func() {
		answer, notices, err := ask()
		if err != nil {
			notices = append(notices, locale.M("notice.failed", err))
		}
		return func() {
			k.tellOnce(notices...)
			done(answer, err)
		}
	}
	k.Write(func() func() { return func() { k.Run(work) } })
}

// History reads the whole history, which is slow and large if that is long. Reads take turns, so
// an older answer never comes after a newer one.
func (k *Keeper) History(done func(stats.History)) {
	k.next = append(k.next, done)
	k.readHistory()
}

func (k *Keeper) readHistory() {
	if k.reading || len(k.next) == 0 {
		return
	}
	waiting := k.next
	k.reading, k.next = true, nil
	read(k, k.Store.History, func(h stats.History, _ error) {
		k.reading = false
		answer(&waiting, h)
		k.readHistory()
	})
}

// Standing gives today's and all games' totals at little cost. It gives none if the history cannot be read.
func (k *Keeper) Standing(key stats.Key, now time.Time, done func(stats.Standing)) {
	read(k, func() (stats.Standing, []locale.Message, error) { return k.Store.Standing(key, now) }, func(s stats.Standing, err error) {
		if err == nil {
			done(s)
		}
	})
}

// Dailies gives the results of the daily boards, as far as they can be read.
func (k *Keeper) Dailies(done func(stats.Dailies)) {
	read(k, k.Store.Dailies, func(d stats.Dailies, _ error) { done(d) })
}

// BestOn gives the replay of the fastest win on a board, or "". It costs as much as [Keeper.History].
func (k *Keeper) BestOn(layout *minefield.Layout, done func(path string)) {
	read(k, func() (string, []locale.Message, error) {
		h, notices, err := k.Store.History()
		wins := h.Select(stats.Filter{Board: stats.BoardOf(layout), Outcome: stats.Won, Practice: stats.No})
		wins.Sort(measure.Time, false)
		for _, win := range wins {
			if win.Replay != "" {
				return win.Replay, notices, err
			}
		}
		return "", notices, err
	}, func(path string, _ error) { done(path) })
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
