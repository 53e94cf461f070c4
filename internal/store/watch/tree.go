package watch

import (
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/filesystem"
	"minesweeper/internal/sys/notify"
)

// tree is the folders that are followed, and what the system has said of them.
type tree struct {
	open     notify.Opener
	wake     func()
	own      []string // the store's folders
	notifier notify.Notifier
	roots    []*root
	folders  map[string]bool
	told     map[string]bool // the problems

	mu      sync.Mutex
	changes map[string]bool // whether each path has moved
}

// root is a path that is watched.
type root struct {
	store.Watched
	path    string
	scanned bool
}

func (r *root) hasSeen(stamp uint64) bool {
	_, seen := slices.BinarySearch(r.Seen, stamp)
	return seen
}

func (r *root) see(stamp uint64) {
	if at, seen := slices.BinarySearch(r.Seen, stamp); !seen {
		r.Seen = slices.Insert(r.Seen, at, stamp)
	}
}

func (t *tree) memory() map[string]store.Watched {
	folders := map[string]store.Watched{}
	for _, r := range t.roots {
		folders[r.path] = r.Watched
	}
	return folders
}

func (t *tree) gone() map[string]bool {
	gone := map[string]bool{}
	for _, r := range t.roots {
		gone[r.path] = r.Gone
	}
	return gone
}

// listener gives the function that notes each change that may matter to some paths.
func (t *tree) listener(paths []string) func(notify.Change) {
	return func(c notify.Change) {
		isWithin := func(root string) bool { return filesystem.Contains(root, c.Path) }
		isAbove := func(root string) bool { return filesystem.Contains(c.Path, root) }
		isNews := c.Moved || format.NamesReplay(filepath.Base(c.Path))
		if c.Path != "" && (!isNews || !slices.ContainsFunc(paths, isWithin) && !slices.ContainsFunc(paths, isAbove)) {
			return
		}
		t.mu.Lock()
		first := t.changes == nil
		if first {
			t.changes = map[string]bool{}
		}
		t.changes[c.Path] = t.changes[c.Path] || c.Moved
		t.mu.Unlock()
		if first {
			t.wake()
		}
	}
}

func (t *tree) follow(folder string, paths []string) (err error) {
	if t.notifier == nil {
		t.notifier, err = t.open(t.listener(paths))
	}
	if err == nil {
		t.folders[folder], err = true, t.notifier.Add(folder)
	}
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EMFILE): // the first is how Linux says it
		return locale.M("watch.too_many")
	case !filesystem.IsFolder(folder): // it has gone again, which the folder above tells
		return nil
	}
	return err
}
