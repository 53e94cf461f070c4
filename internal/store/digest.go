package store

import (
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

// withDigest answers a question from the digest, unless the history cannot be read.
func (s *Store) withDigest(ask func(*stats.Digest)) ([]locale.Message, error) {
	return s.follower.with(s.path(historyFile), ask)
}

// Standing gives the player's standing on a day, with the games that this store has yet to write.
// The notices are those of [Store.History].
func (s *Store) Standing(key stats.Key, day time.Time) (standing stats.Standing, notices []locale.Message, err error) {
	unwritten := s.unwritten()
	notices, err = s.withDigest(func(d *stats.Digest) { standing = d.Standing(key, day, unwritten) })
	return standing, notices, err
}

// Lacking is [stats.Digest.Lacking] for the history as it is now. The notices are those of [Store.History].
func (s *Store) Lacking(what stats.Lack, among, most int) (ids []string, rest int, notices []locale.Message, err error) {
	notices, err = s.withDigest(func(d *stats.Digest) { ids, rest = d.Lacking(what, among, most) })
	return ids, rest, notices, err
}

// PlaceOf gives the place of a game, which may be one that this store has yet to write.
func (s *Store) PlaceOf(game *stats.Record) (place stats.Place, notices []locale.Message, err error) {
	unwritten := s.unwritten()
	notices, err = s.withDigest(func(d *stats.Digest) { place = d.PlaceOf(game, unwritten) })
	return place, notices, err
}

// Players lists the names of the imported games.
func (s *Store) Players() (players []stats.Player, notices []locale.Message, err error) {
	notices, err = s.withDigest(func(d *stats.Digest) { players = d.Players() })
	return players, notices, err
}
