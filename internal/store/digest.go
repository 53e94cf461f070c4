package store

import (
	"io/fs"
	"os"
	"sync"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

// follower keeps the digest of the history up to date as the file grows, reading each line once.
type follower struct {
	mu     sync.Mutex
	digest *stats.Digest
	read   progress
}

// withDigest answers a question from the digest, unless the history cannot be read.
func (s *Store) withDigest(ask func(*stats.Digest)) ([]locale.Message, error) {
	f, path := &s.follower, s.path(historyFile)
	f.mu.Lock()
	defer f.mu.Unlock()
	found, err := readHistory(path, f.catchUp)
	if !found || err != nil {
		f.restart()
	}
	if err == nil {
		ask(f.digest)
	}
	return f.read.notices(path), err
}

func (f *follower) restart() {
	f.digest = stats.NewDigest()
	f.read = progress{take: f.digest.Take, stretch: 64 << 10, resumable: true}
}

func (f *follower) catchUp(file *os.File, info fs.FileInfo) error {
	if unchanged(f.read.file, info) {
		return nil
	}
	if !f.read.goesOnIn(file, info) {
		f.restart()
	}
	return f.read.readRest(file, info)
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
