package keeper

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/job"
)

// unkept is for the jobs of [Keeper.Write] alone.
type unkept struct {
	training []func(*store.Training)           // changes that the file lacks
	drafts   map[*store.DraftFile]*store.Draft // the latest of each, as an older one need not be written
	claim    *store.Game                       // resumed for the player, who has not taken it up yet
}

// NamePlayer puts a name on the record and the replay of the game that [Keeper.Finish] gave a review of.
func (k *Keeper) NamePlayer(finished *Review, name string) {
	finished.Recording = new(*finished.Recording) // a worker may be reading the old one
	finished.Recording.Player = name
	k.persist(records, func() ([]locale.Message, error) { return nil, finished.game.SetPlayer(name) }, nil)
}

// Claim makes the imported games of some names the player's own, or no longer.
func (k *Keeper) Claim(names []string, mine bool) {
	k.persist(records, func() ([]locale.Message, error) { return nil, k.Store.Claim(names, mine) }, k.Changed)
}

// ChangeSettings applies a change to the settings file.
func (k *Keeper) ChangeSettings(change func(*settings.Settings)) {
	k.persist(options, func() ([]locale.Message, error) { return k.Store.ChangeSettings(change) }, nil)
}

// Edit makes a change to the records, and then calls done.
func (k *Keeper) Edit(change func(*store.Store) error, done func(error)) {
	k.Write(func() func() {
		err := change(k.Store)
		waits := k.Store.ResetWaits()
		return func() {
			k.waiting[records] = k.waiting[records] || waits
			done(err)
		}
	})
}

// note runs among the writes, to change what they work from.
func (k *Keeper) note(change func()) {
	k.Write(func() func() {
		change()
		return func() {}
	})
}

// ChangeTraining applies a change to the progress in lessons and drills.
func (k *Keeper) ChangeTraining(change func(*store.Training)) {
	k.note(func() { k.training = append(k.training, change) })
	k.persist(progress, func() ([]locale.Message, error) {
		if len(k.training) == 0 {
			return nil, nil
		}
		_, notices, err := k.Store.ChangeTraining(k.applyUnkept)
		if err == nil {
			k.training = nil
		}
		return notices, err
	}, nil)
}

func (k *Keeper) applyUnkept(t *store.Training) {
	for _, change := range k.training {
		change(t)
	}
}

// Training gives the progress in lessons and drills, with what could not be written yet.
func (k *Keeper) Training(slot *job.Slot, done func(store.Training)) {
	readOn(k, k.Write, slot, func() (store.Training, []locale.Message, error) {
		t, notices, err := k.Store.ChangeTraining(nil)
		if err != nil {
			notices = append(notices, locale.M(wordings[progress].notice, err))
		}
		k.applyUnkept(&t)
		return t, notices, nil
	}, done)
}

// KeepDraft keeps the editor's unsaved work, or with nil, forgets it.
func (k *Keeper) KeepDraft(file *store.DraftFile, d *store.Draft) {
	k.note(func() {
		if k.drafts == nil {
			k.drafts = map[*store.DraftFile]*store.Draft{}
		}
		k.drafts[file] = d
	})
	k.persist(drafts, func() (_ []locale.Message, err error) {
		if latest, waits := k.drafts[file]; waits {
			err = file.Keep(latest)
		}
		if err == nil {
			delete(k.drafts, file)
		}
		return nil, err
	}, nil)
}

// ReleaseDraft leaves a draft to a later start.
func (k *Keeper) ReleaseDraft(file *store.DraftFile) { k.note(file.Release) }

// LeftDraft claims the work of an editor that was not closed, if there is any, and hands it to found.
func (k *Keeper) LeftDraft(found func(*store.DraftFile, *store.Draft)) {
	k.Run(func() func() {
		file, d, notices := k.Store.LeftDraft()
		return func() {
			k.tellOnce(notices...)
			if file != nil {
				found(file, d)
			}
		}
	})
}
