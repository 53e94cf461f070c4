// Package imports brings other programs' games into the window: the import and its report, the
// player's names, and the watched folders with their news.
package imports

import (
	"context"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/watch"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
)

// Start is the command that imports some files and folders.
type Start []string

// Command marks it as one.
func (Start) Command() {}

// Companion opens the dialogs and drives the watch. With no watched folder it asks for nothing.
type Companion struct {
	Env *mode.Env

	watch    *watch.Watch
	paths    []string   // that the watch was last given
	state    watch.News // of its last step
	stirred  bool       // a folder has changed since that began
	stepping job.Slot
	listing  job.Slot // the names
	imported int      // from watched folders, in this run

	news
}

// Do implements [mode.Companion].
func (c *Companion) Do(cmd command.Command) bool {
	if paths, starts := cmd.(Start); starts {
		c.Env.Post(dialog.Open{Dialog: &report{companion: c, paths: paths}})
		return true
	}
	if _, dismisses := cmd.(mode.Dismiss); dismisses {
		c.dismiss()
		return true
	}
	switch name, _ := cmd.(command.Name); name {
	case command.Import:
		c.Env.Post(dialog.Open{Dialog: dialog.NewPickFolder("import.pick", func(path string) { c.Env.Post(Start{path}) })})
	case command.WatchFolders:
		c.Env.Post(dialog.Open{Dialog: &folders{companion: c}})
	case command.MyNames:
		c.openNames()
	default:
		return false
	}
	return true
}

// Update steps the watch when that is due.
func (c *Companion) Update(live *match.Match) (w mode.Waiting) {
	c.follow(live, c.Env.Shown())
	isDue := c.state.Timed && c.Env.Now() >= c.state.Wake
	if !c.stepping.Busy() && (isDue || c.stirred || !slices.Equal(c.paths, c.Env.Settings.WatchedFolders)) {
		c.step()
	}
	w.WakeAt(c.state.Wake, c.state.Timed && !c.stepping.Busy())
	return w
}

func (c *Companion) step() {
	if c.watch == nil {
		run, stir := c.Env.Run, func() { c.stirred = true }
		c.watch = watch.New(c.Env.Keeper.Store, c.Env.Notify, func() { run(func() func() { return stir }) })
		c.watch.Remembers = true
	}
	c.paths, c.stirred = c.Env.Settings.WatchedFolders, false
	w, now, paths := c.watch, c.Env.Now(), c.paths
	job.Start(&c.stepping, c.Env.Run, func(ctx context.Context) (watch.News, error) { return w.Step(ctx, now, paths), nil },
		func(state watch.News, _ error) {
			c.state = state
			if batch := state.Batch; batch != nil && batch.Imported+batch.Mended > 0 {
				c.imported += batch.Imported
				c.added()
			}
			c.take(state)
		})
}

// added follows up an import that has changed the history.
func (c *Companion) added() {
	c.Env.Keeper.Changed()
	c.Env.Keeper.FillIn()
}

// setWatched begins or ends the watching of a folder.
func (c *Companion) setWatched(folder string, on bool) {
	if !utf8.ValidString(folder) { // the settings file could not hold it
		c.Env.Post(mode.Failed{Cause: locale.M("watch.bad_name", folder)})
		return
	}
	c.Env.Post(settings.Change(func(s *settings.Settings) { s.Watch(filepath.Clean(folder), on) }))
}
