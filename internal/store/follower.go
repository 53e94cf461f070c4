package store

import (
	"io/fs"
	"os"
	"sync"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

// follower keeps something that is made from the history up to date as the file grows, reading each line once.
type follower[T interface{ Take(stats.Entry) }] struct {
	fresh func() T // gives that of no lines

	mu   sync.Mutex
	made T
	read progress
}

// with catches up with the file, and calls use unless that cannot be read.
func (f *follower[T]) with(path string, use func(T)) ([]locale.Message, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	found, err := readHistory(path, f.catchUp)
	if !found || err != nil {
		f.restart()
	}
	if err == nil {
		use(f.made)
	}
	return f.read.notices(path), err
}

func (f *follower[T]) restart() {
	f.made = f.fresh()
	f.read = progress{take: f.made.Take, stretch: 64 << 10, resumable: true}
}

func (f *follower[T]) catchUp(file *os.File, info fs.FileInfo) error {
	if unchanged(f.read.file, info) {
		return nil
	}
	if !f.read.goesOnIn(file, info) {
		f.restart()
	}
	return f.read.readRest(file, info)
}
