// Package notify tells of changes in folders, at no cost while there are none.
package notify

import "github.com/fsnotify/fsnotify"

// Change is news of one name in a folder.
type Change struct {
	Path  string // "" if changes have been missed
	Moved bool   // it has come or gone, and has not just been written to
}

// Notifier follows the names directly within some folders.
type Notifier interface {
	Add(folder string) error
	Close() error
}

// Opener starts a notifier, which calls changed on any goroutine.
type Opener func(changed func(Change)) (Notifier, error)

// System is the [Opener] of the operating system.
func System(changed func(Change)) (Notifier, error) {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	go func() {
		for e := range watcher.Events {
			changed(Change{Path: e.Name, Moved: e.Has(fsnotify.Create | fsnotify.Remove | fsnotify.Rename)})
		}
	}()
	go func() {
		for range watcher.Errors {
			changed(Change{})
		}
	}()
	return watcher, nil
}
