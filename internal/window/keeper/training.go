package keeper

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
)

// Training applies a change, if any, to the progress in lessons and drills. done, if any, then gets
// the progress.
func (k *Keeper) Training(change func(*store.Training), done func(store.Training)) {
	k.Write(func() func() {
		progress, notices, err := k.Store.ChangeTraining(change)
		if err != nil {
			notices = append(notices, locale.M("training.unkept", err))
		}
		return func() {
			if k.tellOnce(notices...); done != nil {
				done(progress)
			}
		}
	})
}
