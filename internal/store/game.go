package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/gofrs/flock"

	"minesweeper/internal/game/replay"
)

// The files in an unfinished game's folder.
const (
	lockFile    = "lock" // held by the window that plays the game
	runningFile = "running" + replay.Extension

	// An ended game waits under one of these names until the history has its record.
	rankedFile   = "ranked" + replay.Extension
	unrankedFile = "unranked" + replay.Extension
)

// Game is the saved form of one game, from its first move until it is finished or released.
type Game struct {
	store   *Store
	id      string       // "" until the first snapshot
	lock    *flock.Flock // nil unless the game's folder is ours
	found   bool         // in a folder that another window made, and may clear away at any time
	journal replay.Journal
	end     *ending // nil until the game is finished
}

// NewGame begins a game. Nothing is written until it is saved or finished.
func (s *Store) NewGame() *Game { return &Game{store: s} }

// Save writes what is new in a snapshot of the running game, so that it can be resumed. A game
// that has ended goes to [Game.Finish] instead, which alone knows whether it is ranked.
func (g *Game) Save(snapshot replay.Recording) error {
	g.store.mu.Lock()
	defer g.store.mu.Unlock()
	if len(g.store.ended) > 0 {
		_ = g.store.flush() // Finish has told of this failure
	}
	if g.end != nil {
		return nil
	}
	return g.save(&snapshot)
}

func (g *Game) save(rec *replay.Recording) error {
	g.name(rec)
	if err := g.claim(); err != nil {
		return err
	}
	data, next := g.journal.Append(rec)
	var err error
	switch at := next.Size() - int64(len(data)); {
	case at == 0:
		err = g.store.disk.write(g.path(runningFile), data)
	case len(data) > 0:
		err = g.store.disk.extend(g.path(runningFile), at, data)
	}
	if err != nil {
		g.journal = replay.Journal{} // the file cannot be trusted, so the next save replaces it
		return err
	}
	g.journal = next
	return next.Err()
}

// Release lets go of a running game, which stays saved for a later start. It must not be saved
// or finished afterwards. Releasing a finished game does nothing.
func (g *Game) Release() {
	g.store.mu.Lock()
	defer g.store.mu.Unlock()
	if g.end == nil {
		g.release()
	}
}

func (g *Game) release() {
	if g.lock != nil {
		unlock(g.lock)
		g.lock = nil
	}
}

// name gives the game its ID, if it has none.
func (g *Game) name(rec *replay.Recording) {
	if g.id == "" {
		g.id = gameID(rec, rand.Uint64())
	}
}

// gameID has a date only for people who look for a replay.
func gameID(rec *replay.Recording, number uint64) string {
	return fmt.Sprintf("%s-%010x", rec.Started.Format("20060102-150405"), number>>24)
}

func (g *Game) path(name string) string { return g.store.path(unfinishedFolder, g.id, name) }

// claim makes the game's folder ours. The store's lock keeps another window from finding a new
// folder before it is locked, and clearing it away as empty.
func (g *Game) claim() error {
	if g.lock != nil {
		return nil
	}
	return g.store.disk.locked(g.store.path(historyLock), func() (err error) {
		if !g.found {
			err = g.store.disk.makeFolderFor(g.path(lockFile))
		}
		if err == nil {
			g.lock, err = tryLock(g.path(lockFile))
		}
		return err
	})
}

// discard clears away the folder of a game that it no longer holds. A file of any other kind
// keeps the folder there, and a failure leaves it to a later start. The store's lock keeps another
// window from claiming the folder while it goes.
func (g *Game) discard() {
	defer g.release()
	_ = g.store.disk.locked(g.store.path(historyLock), func() error {
		g.release() // Windows cannot remove an open file
		entries, _ := os.ReadDir(g.path(""))
		for _, entry := range entries {
			if entry.Name() == lockFile || strings.HasSuffix(entry.Name(), ".tmp") {
				_ = g.store.disk.remove(g.path(entry.Name()))
			}
		}
		return g.store.disk.remove(g.path(""))
	})
}
