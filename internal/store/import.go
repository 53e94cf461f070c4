package store

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
)

const (
	// ImportBatch is how many files are read together, and how many games share one write to the history.
	ImportBatch = 64
	// importPatience is far longer than a batch takes, so the import that has the turn has been stopped.
	importPatience = time.Minute
	turnPatience   = 500 * time.Millisecond // of one step, so that a waiting import can say so and be stopped
)

// Import adds replays to the history, a batch at a time. Imports take turns, and each first reads
// what the others have added. Replays are whole and synced before the history names them, and a game's ID
// follows from the game. So an import that is killed leaves only whole games, and the next finishes it.
type Import struct {
	// Postpone, if set, is asked about each file that may not be whole yet. One that it takes counts for nothing.
	Postpone func(path string) bool

	store   *Store
	files   []string // that are yet to be done
	twins   follower[*stats.Twins]
	report  ImportReport
	players map[string]stats.Player

	games  []arrival     // that have been read, and wait for a turn
	waited time.Duration // since the last turn

	encoders sync.Pool
}

// arrival is a game that has been read, or why it could not be.
type arrival struct {
	record stats.Record
	replay []byte
	mode   int // of its header
	err    error

	breaksOff bool
}

func (a arrival) mayBeCutShort() bool { return a.err != nil || a.breaksOff }

// BeginImport finds the replays among some files and folders.
func (s *Store) BeginImport(ctx context.Context, paths []string) (*Import, error) {
	im := s.NewImport()
	// A long history is read now, so that no other import has to wait for that.
	if _, err := s.withDigest(func(*stats.Digest) {}); err != nil {
		return nil, err
	}
	for path, err := range format.Replays(paths) {
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			im.fail(err)
		default:
			im.Add(path)
		}
	}
	return im, nil
}

// NewImport returns an import of no files.
func (s *Store) NewImport() *Import {
	im := &Import{store: s, players: map[string]stats.Player{}}
	im.twins.fresh, im.encoders.New = stats.NewTwins, func() any { return new(replay.Encoder) }
	return im
}

// Forget drops the files that are not done, so that the import can go on with others after an error.
func (im *Import) Forget() {
	im.files, im.games, im.waited, im.report.Files = nil, nil, 0, im.report.FilesDone
}

// Add gives the import more files.
func (im *Import) Add(files ...string) {
	im.files = append(im.files, files...)
	im.report.Files += len(files)
}

func (im *Import) waiting() bool { return im.waited > 0 }

// Step imports the next files, or waits a little for its turn to. A bad file is only counted. After an
// error, such as a full disk, the import cannot go on with them.
func (im *Import) Step(ctx context.Context) error {
	files := im.files[:min(len(im.files), ImportBatch)]
	if !im.waiting() {
		im.readFiles(ctx, files)
	}
	for len(im.games) > 0 && ctx.Err() == nil {
		if err := im.takeTurn(); err != nil || im.waiting() {
			return err
		}
	}
	if ctx.Err() == nil {
		im.files, im.report.FilesDone = im.files[len(files):], im.report.FilesDone+len(files)
	}
	return ctx.Err()
}

func (im *Import) readFiles(ctx context.Context, files []string) {
	read := make([][]arrival, len(files))
	job.InParallel(len(files), runtime.GOMAXPROCS(0), func(i int) { read[i] = im.readArrivals(ctx, files[i]) })
	im.games = nil // to let go of the last files' replays
	for i, path := range files {
		if im.Postpone != nil && slices.ContainsFunc(read[i], arrival.mayBeCutShort) && im.Postpone(path) {
			read[i] = nil
		}
	}
	for _, a := range slices.Concat(read...) {
		if a.err != nil {
			im.fail(a.err)
		} else {
			im.games = append(im.games, a)
		}
	}
}

// takeTurn keeps one batch, unless another import has the turn.
func (im *Import) takeTurn() error {
	lock, err := im.store.disk.awaitLock(im.store.path(importLock), turnPatience)
	if errors.Is(err, errHeld) {
		if im.waited += turnPatience; im.waited >= importPatience {
			return locale.M("import.held_up")
		}
		return nil
	} else if err != nil {
		return err
	}
	defer unlock(lock)
	batch := im.games[:min(len(im.games), ImportBatch)]
	im.games, im.waited = im.games[len(batch):], 0
	return im.keep(batch)
}

func (im *Import) readArrivals(ctx context.Context, path string) (arrivals []arrival) {
	encoder, _ := im.encoders.Get().(*replay.Encoder)
	defer im.encoders.Put(encoder)
	for rec, err := range format.Recordings(path) {
		switch {
		case ctx.Err() != nil:
			return nil
		case err != nil:
			arrivals = append(arrivals, arrival{err: err})
		default:
			arrivals = append(arrivals, newArrival(path, rec, encoder))
		}
	}
	return arrivals
}

func newArrival(path string, rec *replay.Recording, encoder *replay.Encoder) (a arrival) {
	if format.IsBoard(rec) || rec.Layout() == nil {
		return arrival{err: format.CannotRead(path, locale.M("import.no_game"))}
	}
	if info, err := os.Stat(path); err == nil && rec.Started.IsZero() {
		rec.Started = info.ModTime().Truncate(time.Second)
	}
	a.replay, a.err = encoder.Encode(rec)
	if a.err != nil {
		return arrival{err: format.CannotRead(path, a.err)}
	}
	a.record, a.mode = stats.NewRecord(rec, false), rec.Mode
	a.breaksOff = a.record.Outcome == stats.Abandoned && format.MayBreakOff(path, rec)
	sum := fnv.New64a()
	_, _ = fmt.Fprint(sum, a.record.Board, a.record.Shape()) // a hash cannot fail
	a.record.ID = gameID(rec, sum.Sum64())
	a.record.Imported, a.record.Replay = true, stats.ReplayLink(a.record.ID)
	return a
}
