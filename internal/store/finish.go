package store

import (
	"cmp"
	"slices"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/store/stats"
)

// ending is a finished game on its way into the history, in three steps:
//
//  1. park: the whole replay is written to the game's folder, under a name that says if it is ranked
//  2. record: the history gets its line
//  3. shelve: the replay moves to the replays, and the game's folder goes
//
// After a crash at any point, a later start finds the parked replay and goes on from step 2.
type ending struct {
	record stats.Record
	replay []byte
	resets []byte // of best times, which came before it and are written with it

	recorded, shelved bool
	// doubtful means that an earlier try may have written the line, so the history must be asked.
	doubtful bool
}

// Finish keeps the game's replay and adds its record to the history; a game still running is
// abandoned. The record is good even with an error, and is written at the next chance.
func (g *Game) Finish(snapshot replay.Recording, ranked bool) (stats.Record, error) {
	s := g.store
	s.mu.Lock()
	defer s.mu.Unlock()
	if g.end == nil {
		s.adoptEnded()
		g.finish(&snapshot, ranked)
	}
	err := s.flush()
	record := g.end.record
	record.Replay = ""
	if g.end.shelved {
		record.Replay = s.path(stats.ReplayLink(g.id))
	}
	return record, err
}

// Flush tries again to write the games and the resets that could not be written.
func (s *Store) Flush() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.flush()
}

// Waiting counts the finished games that are not wholly written.
func (s *Store) Waiting() int { return len(s.unwritten()) }

// ResetWaits reports whether best times have been reset since the last of those games, but not yet on disk.
func (s *Store) ResetWaits() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.resets) > 0
}

// SetPlayer names the player of a finished game, in the history and in its replay.
func (g *Game) SetPlayer(name string) error {
	s := g.store
	if err := s.Flush(); err != nil {
		return err
	}
	data, _ := readStart(s.ReplayPath(g.id), replay.MaxSize)
	if rec, err := replay.Decode(data); err == nil { // the record can do without a replay
		rec.Player = name
		if err := s.disk.write(s.ReplayPath(g.id), replay.Encode(rec)); err != nil {
			return err
		}
	}
	return s.appendAfterGames(stats.NameLine(g.id, name))
}

// finish puts the game in line for the history.
func (g *Game) finish(rec *replay.Recording, ranked bool) {
	g.name(rec)
	g.end = &ending{record: stats.NewRecord(rec, ranked), replay: replay.Encode(rec)}
	g.end.record.ID, g.end.record.Replay = g.id, stats.ReplayLink(g.id)
	g.end.resets, g.store.resets = g.store.resets, nil
	g.store.ended = append(g.store.ended, g)
}

// flush takes every ended game as far as it will go. No record overtakes an earlier one.
func (s *Store) flush() error {
	var recordErr, shelveErr error
	for _, g := range s.ended {
		g.park()
		if recordErr == nil {
			recordErr = g.record()
		}
		if g.end.recorded {
			shelveErr = cmp.Or(shelveErr, g.shelve())
		}
	}
	if recordErr == nil && len(s.resets) > 0 {
		if recordErr = s.appendLine(s.resets); recordErr == nil {
			s.resets = nil
		}
	}
	s.ended = slices.DeleteFunc(s.ended, func(g *Game) bool { return g.end.shelved })
	return cmp.Or(recordErr, shelveErr)
}

func (g *Game) parkedPath() string {
	if g.end.record.Ranked {
		return g.path(rankedFile)
	}
	return g.path(unrankedFile)
}

// park may fail and the game go on without it: a nearly full disk can still have room for a line.
func (g *Game) park() {
	if !g.end.recorded && g.claim() == nil && !exists(g.parkedPath()) {
		_ = g.store.disk.write(g.parkedPath(), g.end.replay)
	}
}

func (g *Game) record() (err error) {
	if !g.end.recorded && g.end.doubtful {
		_, err = g.store.withDigest(func(d *stats.Digest) { g.end.recorded = d.Has(g.id) })
	}
	if g.end.recorded || err != nil {
		return err
	}
	line, err := stats.GameLine(g.end.record)
	if err == nil {
		err = g.store.appendLine(slices.Concat(g.end.resets, line))
	}
	g.end.recorded, g.end.doubtful = err == nil, true
	return err
}

func (g *Game) shelve() error {
	disk, path := g.store.disk, g.store.path(stats.ReplayLink(g.id))
	// The running file goes first, so that a recorded game is never offered again.
	err := disk.remove(g.path(runningFile))
	if err == nil && disk.move(g.parkedPath(), path) != nil { // it was never parked, or the replays are on another drive
		err = disk.write(path, g.end.replay)
		if err == nil {
			err = disk.remove(g.parkedPath())
		}
	}
	if err == nil {
		g.end.shelved, g.end.replay = true, nil
		g.discard()
	}
	return err
}
