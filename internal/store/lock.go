package store

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"minesweeper/internal/locale"
)

// A lock is held for one write, so a long wait means that its holder has been stopped.
const (
	lockPatience = 5 * time.Second
	lockRetry    = 2 * time.Millisecond
)

// errHeld is only ever met in another window's game or draft, which is then passed over.
var errHeld = errors.New("store: another window holds the lock")

// tryLock takes a lock that a window holds for as long as it works on something.
func tryLock(path string) (*flock.Flock, error) {
	lock := flock.New(path)
	switch ours, err := lock.TryLock(); {
	case err != nil:
		return nil, cannotWrite(filepath.Dir(path), err)
	case !ours:
		return nil, errHeld
	}
	return lock, nil
}

// locked does some work while no other process or goroutine holds the lock file.
func (d disk) locked(path string, work func() error) error {
	return d.lockedWithin(context.Background(), lockPatience, path, work)
}

func (d disk) lockedWithin(ctx context.Context, patience time.Duration, path string, work func() error) error {
	if err := d.makeFolderFor(path); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	lock := flock.New(path)
	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return cannotWrite(filepath.Dir(path), locale.M("store.busy"))
	} else if err != nil {
		return cannotWrite(filepath.Dir(path), err)
	}
	defer unlock(lock)
	return work()
}

// unlock cannot usefully fail: the lock ends with the process at the latest.
func unlock(lock *flock.Flock) { _ = lock.Unlock() }
