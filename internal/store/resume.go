package store

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// Resume claims the unfinished game that was played last, of those that no live window holds, or
// gives nil. It first records the games that ended but never reached the history; only then does
// it read the history.
func (s *Store) Resume() (*Game, *replay.Recording, []locale.Message) {
	return s.resume(func(*replay.Recording) bool { return true })
}

func (s *Store) resume(wanted func(*replay.Recording) bool) (game *Game, rec *replay.Recording, notices []locale.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.adoptEnded()
	for _, left := range slices.Backward(s.leftGames()) {
		g := &Game{store: s, id: left.id, found: true}
		if err := g.claim(); errors.Is(err, errHeld) || missing(err) {
			continue // another window plays it, or has just cleared it away
		} else if err != nil {
			notices = append(notices, locale.M("resume.failed", err))
			break
		}
		if saved := g.reopen(&notices); saved != nil && wanted(saved) {
			game, rec = g, saved
			break
		} else if saved != nil {
			g.release()
		}
	}
	if err := s.flush(); err != nil {
		notices = append(notices, locale.M("resume.unrecorded", err))
	}
	return game, rec, notices
}

// leftGame is the folder of a game that is running, or that was left behind.
type leftGame struct {
	id    string
	file  string // the one that holds the most of it, or ""
	saved time.Time
}

// leftGames lists the games' folders, from the one that was saved first.
func (s *Store) leftGames() []leftGame {
	entries, _ := os.ReadDir(s.path(unfinishedFolder)) // where nothing can be listed, nothing can be resumed
	var games []leftGame
	for _, entry := range entries {
		if entry.IsDir() {
			games = append(games, s.leftGame(entry.Name()))
		}
	}
	slices.SortStableFunc(games, func(a, b leftGame) int { return a.saved.Compare(b.saved) })
	return games
}

func (s *Store) leftGame(id string) leftGame {
	for _, name := range []string{rankedFile, unrankedFile, runningFile} {
		if info, err := os.Stat(s.path(unfinishedFolder, id, name)); !missing(err) {
			left := leftGame{id: id, file: name}
			if err == nil {
				left.saved = info.ModTime()
			}
			return left
		}
	}
	return leftGame{id: id}
}

// adoptEnded takes over the games that a window parked but did not live to shelve. It leaves
// those that it cannot read for [Store.Resume] to tell of.
func (s *Store) adoptEnded() {
	for _, left := range s.leftGames() {
		g := &Game{store: s, id: left.id, found: true}
		if left.file == "" || left.file == runningFile || g.claim() != nil {
			continue
		}
		data, _ := readStart(g.path(left.file), replay.MaxSize)
		if rec, err := replay.Decode(data); err == nil {
			g.adopt(rec, left.file)
		} else {
			g.release()
		}
	}
}

// adopt finishes a game that was found ended in a file of its folder.
func (g *Game) adopt(rec *replay.Recording, file string) {
	g.finish(rec, file == rankedFile)
	g.end.doubtful = true
}

// reopen gives the recording of a claimed game if it can go on. Otherwise the game is finished,
// released or cleared away.
func (g *Game) reopen(notices *[]locale.Message) *replay.Recording {
	file := g.store.leftGame(g.id).file
	if file == "" {
		g.discard()
		return nil
	}
	data, err := readStart(g.path(file), replay.MaxSize)
	if err != nil || replay.IsNewer(data) {
		return g.passOver(notices, err)
	}
	rec, state, damage := g.salvage(file, data)
	if damage != nil {
		aside, err := g.store.disk.setAside(g.path(file), g.store.path(damagedFolder, g.id+replay.Extension))
		if err != nil {
			return g.passOver(notices, err)
		}
		*notices = append(*notices, locale.M("resume.set_aside", aside, damage))
		if state == minefield.Ready {
			return g.reopen(notices) // there may be a running file behind a parked one
		}
		g.journal = replay.Journal{}
		_ = g.save(rec) // the window's next save tries again, and tells
	}
	if state.Over() || file != runningFile {
		g.adopt(rec, file)
		return nil
	}
	return rec
}

// passOver leaves a game as it is, and tells of any error.
func (g *Game) passOver(notices *[]locale.Message, err error) *replay.Recording {
	if err != nil {
		*notices = append(*notices, locale.M("resume.failed", err))
	}
	g.release()
	return nil
}

// salvage reads what it can of a file. The state is Ready if that is nothing worth having.
func (g *Game) salvage(file string, data []byte) (rec *replay.Recording, state minefield.State, damage error) {
	if file == runningFile {
		rec, g.journal, damage = replay.Recover(data)
	} else {
		rec, damage = replay.Decode(data)
	}
	if rec != nil {
		state = play.Finish(rec).Game.State()
	}
	if state == minefield.Ready {
		damage = cmp.Or[error](damage, locale.M("msr.cut"))
	}
	return rec, state, damage
}
