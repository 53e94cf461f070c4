package watch

import (
	"cmp"
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/filesystem"
)

// look takes in the changes. Any to a folder makes it start afresh, as the system's names for those in it may be stale.
func (w *Watch) look(ctx context.Context, now time.Duration, paths []string) []error {
	w.mu.Lock()
	changes := w.changes
	w.changes = nil
	w.mu.Unlock()
	afresh := !slices.EqualFunc(w.roots, paths, func(r *root, path string) bool { return r.path == path })
	for path, moved := range changes {
		leadsToRoot := slices.ContainsFunc(paths, func(root string) bool { return path != "" && filesystem.Contains(path, root) })
		afresh = afresh || path == "" || moved && (leadsToRoot || w.folders[path] || filesystem.IsFolder(path))
	}
	if afresh {
		w.setRoots(paths)
		return w.scan(ctx, now, slices.Clone(paths))
	}
	for path := range changes {
		for _, r := range w.roots {
			if filesystem.Contains(r.path, path) && format.NamesReplay(filepath.Base(path)) {
				w.note(now, r, path)
			}
		}
	}
	return nil
}

func (w *Watch) setRoots(paths []string) {
	var remembered map[string]store.Watched
	if w.Remembers && w.roots == nil {
		remembered = w.store.Watched()
	}
	roots := make([]*root, len(paths))
	for i, path := range paths {
		roots[i] = &root{Watched: remembered[path], path: path}
		if old := slices.IndexFunc(w.roots, func(r *root) bool { return r.path == path }); old >= 0 {
			roots[i] = w.roots[old]
		}
	}
	w.unkept = w.unkept || slices.ContainsFunc(w.roots, func(r *root) bool { return !slices.Contains(roots, r) })
	w.roots = roots
	isLeft := func(f *file) bool { return !slices.Contains(roots, f.root) }
	maps.DeleteFunc(w.settling, func(_ string, f *file) bool { return isLeft(f) })
	w.ready = slices.DeleteFunc(w.ready, isLeft)
}

// scan follows every folder before it lists that, so that no file can slip in between.
func (w *Watch) scan(ctx context.Context, now time.Duration, paths []string) (problems []error) {
	tell := func(problem error) {
		if !w.told[problem.Error()] {
			problems, w.told[problem.Error()] = append(problems, problem), true
		}
	}
	if w.notifier != nil {
		_ = w.notifier.Close() // nothing was written
	}
	w.notifier, w.folders = nil, map[string]bool{}
	for _, r := range w.roots {
		var deaf error
		follow := func(folder string) { deaf = cmp.Or(deaf, w.follow(folder, paths)) }
		if !w.finds(r, follow) {
			if !r.Gone {
				problems, w.unkept = append(problems, locale.M("watch.gone", r.path)), true
			}
			r.Gone, r.scanned = true, true
			continue
		}
		w.unkept, r.Gone = w.unkept || r.Gone, false
		for _, err := range w.list(ctx, now, r, follow) {
			tell(err)
		}
		if deaf != nil {
			tell(locale.M("watch.deaf", r.path, deaf))
		}
	}
	return problems
}

// finds reports whether a root is there. Unless it is a folder, it follows the nearest one above, in which that may appear.
func (w *Watch) finds(r *root, follow func(string)) bool {
	if !filepath.IsAbs(r.path) || filesystem.IsFolder(r.path) {
		return filepath.IsAbs(r.path) // or it is another system's
	}
	above := filepath.Dir(r.path)
	for !filesystem.IsFolder(above) && above != filepath.Dir(above) {
		above = filepath.Dir(above)
	}
	follow(above)
	_, err := os.Stat(r.path)
	return err == nil
}

// list notes a root's files, and forgets those that it no longer has.
func (w *Watch) list(ctx context.Context, now time.Duration, r *root, follow func(string)) (unread []error) {
	var present []uint64
	for path, err := range format.ReplaysIn([]string{r.path}, func(folder string) bool {
		if slices.Contains(w.own, folder) {
			return false
		}
		follow(folder)
		return true
	}) {
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil:
			unread = append(unread, err)
		default:
			if stamp := w.note(now, r, path); r.hasSeen(stamp) {
				present = append(present, stamp)
			}
		}
	}
	r.scanned = true
	if len(present) > 0 && unread == nil { // an empty folder may be where a drive belongs
		slices.Sort(present)
		r.Seen = present
	}
	return unread
}
