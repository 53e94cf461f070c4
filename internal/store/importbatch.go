package store

import (
	"cmp"
	"fmt"
	"slices"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/atomicfile"
	"minesweeper/internal/sys/job"
)

// copiers is how many replays are written at once. They mostly wait for the disk.
const copiers = 8

// entrant is one game of a batch, with all the files that hold it.
type entrant struct {
	copies []arrival
	twin   *stats.Record // what the history has of it, or nil

	line            []byte // that the history must gain
	mended, claimed bool
	err             error
}

func (e *entrant) record() *stats.Record { return cmp.Or(e.twin, &e.copies[0].record) }

// keep stores the replays of a batch, and then their records. It runs only in the import's turn.
func (im *Import) keep(batch []arrival) error {
	s, games := im.store, entrants(batch)
	err := cmp.Or(im.findTwins(games), s.disk.makeFolderFor(s.stagingPath(0)))
	if err != nil {
		return err
	}
	job.InParallel(copiers, copiers, func(copier int) {
		staging := s.stagingPath(copier)
		if exists(staging) { // an import was killed
			_ = s.disk.remove(staging) // if it stays, the next write says why
		}
		for i := copier; i < len(games); i += copiers {
			games[i].err = s.admit(games[i], staging)
		}
	})
	atomicfile.SyncFolder(s.disk.steps, s.ReplayFolder())
	var lines []byte
	for _, game := range games {
		lines, err = append(lines, game.line...), cmp.Or(err, game.err)
	}
	if err := s.appendAfterGames(lines, err); err != nil {
		return err
	}
	_, _ = s.withDigest(func(d *stats.Digest) { // the games are safe, whether or not their names can be looked up
		for _, game := range games {
			game.claimed = d.IsClaimed(game.record().Player)
		}
	})
	for _, game := range games {
		im.count(game)
	}
	return nil
}

// findTwins reads the whole history only if its digest leaves a doubt, which it rarely does of a new game.
func (im *Import) findTwins(games []*entrant) error {
	s, doubtful := im.store, false
	_, err := s.withDigest(func(d *stats.Digest) {
		doubtful = slices.ContainsFunc(games, func(game *entrant) bool { return d.MayHaveTwin(game.record()) })
	})
	if doubtful {
		_, err = im.twins.with(s.path(historyFile), func(twins *stats.Twins) {
			for _, game := range games {
				game.twin = twins.Find(game.record(), s.boardOf)
			}
		})
	}
	return err
}

func entrants(batch []arrival) (games []*entrant) {
	for _, a := range batch {
		i := slices.IndexFunc(games, func(game *entrant) bool {
			first := &game.copies[0].record
			return first.Board == a.record.Board && first.Shape() == a.record.Shape()
		})
		if i < 0 {
			i, games = len(games), append(games, new(entrant))
		}
		games[i].copies = append(games[i].copies, a)
	}
	return games
}

// stagingPath is the same in every import, so that what a killed one leaves does not pile up.
func (s *Store) stagingPath(copier int) string {
	return s.path(stats.ReplayFolder, fmt.Sprintf(".import-%d.tmp", copier))
}

// boardOf reads a game's replay for the name of its layout, or gives "".
func (s *Store) boardOf(id string) string {
	if rec, err := format.Open(s.ReplayPath(id)); err == nil && rec.Layout() != nil {
		return stats.BoardOf(rec.Layout())
	}
	return ""
}

// admit writes a game's replay, unless the stored one is right, and works out its line.
func (s *Store) admit(game *entrant, staging string) (err error) {
	first := &game.copies[0]
	record, corrected, mode := game.record(), false, 0
	for i := range game.copies {
		corrected, mode = record.Correct(&game.copies[i].record) || corrected, cmp.Or(mode, game.copies[i].mode)
	}
	path, data := s.ReplayPath(record.ID), first.replay
	switch {
	case game.twin != nil && path == "": // someone has edited its ID
		return nil
	case game.twin != nil:
		data = mendedReplay(path, data, record, mode)
	case len(game.copies) > 1:
		data = mendedReplay("", data, record, mode)
	}
	switch {
	case game.twin == nil:
		game.line, err = stats.GameLine(*record)
	case corrected:
		game.line, err = stats.CorrectionLine(record)
	}
	if game.mended = corrected || data != nil; data == nil || err != nil {
		return err
	}
	return cannotWrite(path, atomicfile.Stage(s.disk.steps, staging, path, data, nil))
}

// mendedReplay gives what should be stored at a path, or nil if that is there already. It is the stored replay
// or else the spare one, with a header that agrees with an imported game's record.
func mendedReplay(path string, spare []byte, record *stats.Record, mode int) []byte {
	stored, readErr := readStart(path, replay.MaxSize)
	if readErr != nil && !missing(readErr) || replay.IsNewer(stored) { // it may be sound
		return nil
	}
	rec, damage := replay.Decode(stored)
	if damage != nil {
		rec, _ = replay.Decode(spare) // it has just been encoded
	}
	before := rec.Header
	if record.Imported {
		rec.RuleSet, rec.Mode = record.RuleSet, cmp.Or(rec.Mode, mode)
		rec.Given, rec.Helped, rec.Unranked = record.Known, record.Helped, record.Unranked
	}
	if damage == nil && rec.Header == before {
		return nil
	}
	return replay.Encode(rec)
}
