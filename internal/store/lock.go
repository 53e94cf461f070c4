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

// errHeld never reaches a player: the work is passed over or tried again, or gets a message of its own.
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
	lock, err := d.awaitLock(path, lockPatience)
	if errors.Is(err, errHeld) {
		return cannotWrite(filepath.Dir(path), locale.M("store.busy"))
	} else if err != nil {
		return err
	}
	defer unlock(lock)
	return work()
}

func (d disk) awaitLock(path string, patience time.Duration) (*flock.Flock, error) {
	if err := d.makeFolderFor(path); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(path)
	_, err := lock.TryLockContext(ctx, lockRetry)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, errHeld
	}
	return lock, cannotWrite(filepath.Dir(path), err)
}

// unlock cannot usefully fail: the lock ends with the process at the latest.
func unlock(lock *flock.Flock) { _ = lock.Unlock() }
