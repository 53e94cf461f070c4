package watch

import (
	"fmt"
	"hash/fnv"
	"os"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/store"
)

const (
	// settle is how long a file must keep its size and date before it is read.
	settle = 400 * time.Millisecond
	// One that cannot be read is tried again every so often, as its writer may have paused or may hold a
	// lock, until the patience is over.
	retry, patience = time.Second, 10 * time.Second
)

// files is those that are yet to be imported as they now are, by how far they have come.
type files struct {
	settling map[string]*file
	ready    []*file
	inHand   []*file // of the batch
}

type file struct {
	path  string
	root  *root
	stamp uint64
	isOld bool // it was there before the watch, so one try is enough

	due, giveUp time.Duration // when it is next read, and when it counts as unreadable
}

// stampOf differs for another file, and once a file has changed.
func stampOf(path string) (stamp uint64, isFile bool) {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return 0, false
	}
	sum := fnv.New64a()
	_, _ = fmt.Fprintf(sum, "%s\x00%d %d %o", path, info.Size(), info.ModTime().UnixNano(), info.Mode().Perm()) // a hash cannot fail
	return sum.Sum64(), true
}

func (w *Watch) hasRead(stamp uint64) bool {
	return slices.ContainsFunc(w.roots, func(r *root) bool { return r.hasSeen(stamp) }) ||
		slices.ContainsFunc(w.inHand, func(f *file) bool { return f.stamp == stamp })
}

// note makes a file settle, unless it has been read as it is. It gives the file's stamp.
func (w *Watch) note(now time.Duration, r *root, path string) uint64 {
	stamp, isFile := stampOf(path)
	switch old := w.settling[path]; {
	case old != nil && old.stamp == stamp:
	case !isFile || w.hasRead(stamp):
		delete(w.settling, path)
	default:
		w.settling[path] = &file{path: path, root: r, stamp: stamp, isOld: !r.scanned, due: now + settle, giveUp: now + patience}
	}
	return stamp
}

// advance puts the files that are due before those that are ready, so that no backlog holds a new game up.
func (f *files) advance(now time.Duration) {
	var due []*file
	for path, each := range f.settling {
		if each.due <= now {
			due = append(due, each)
			delete(f.settling, path)
		}
	}
	slices.SortFunc(due, func(a, b *file) int { return strings.Compare(a.path, b.path) })
	f.ready = slices.Insert(f.ready, 0, due...)
}

// take gives the batch the next files, if they are still as they were.
func (w *Watch) take(now time.Duration) {
	count := min(len(w.ready), store.ImportBatch)
	for _, f := range w.ready[:count] {
		if stamp, _ := stampOf(f.path); stamp != f.stamp {
			w.note(now, f.root, f.path)
		} else if !w.hasRead(stamp) {
			w.batch.Add(f.path)
			w.inHand, w.catchesUp = append(w.inHand, f), w.catchesUp || f.isOld
		}
	}
	w.ready = w.ready[count:]
	if len(w.ready) == 0 {
		w.ready = nil // to let go of a long list
	}
}

// postpone takes back a file in hand that does not read as a whole game, unless it has had its time.
func (f *files) postpone(now time.Duration, path string) bool {
	i := slices.IndexFunc(f.inHand, func(each *file) bool { return each.path == path })
	unread := f.inHand[i]
	if stamp, _ := stampOf(path); stamp == unread.stamp && (unread.isOld || now >= unread.giveUp) {
		return false
	}
	unread.due, f.settling[path], f.inHand = now+retry, unread, slices.Delete(f.inHand, i, i+1)
	return true
}

// putOff makes the files that are ready or in hand wait again.
func (f *files) putOff(until time.Duration) {
	for _, each := range slices.Concat(f.inHand, f.ready) {
		each.due, f.settling[each.path] = until, each
	}
	f.inHand, f.ready = nil, nil
}

// next gives when there is next something to do, and whether that is with a file from before the watch.
func (f *files) next(now time.Duration) (at time.Duration, timed, anyOld bool) {
	at, timed = now, len(f.ready)+len(f.inHand) > 0
	for _, each := range f.settling {
		if !timed || each.due < at {
			at, timed = each.due, true
		}
		anyOld = anyOld || each.isOld
	}
	return at, timed, anyOld
}
