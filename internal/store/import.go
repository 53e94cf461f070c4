package store

import (
	"cmp"
	"context"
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
	"minesweeper/internal/sys/atomicfile"
)

const (
	importBatch = 64 // files that share one write to the history
	copiers     = 8  // they mostly wait for the disk
)

// Import adds replays to the history, a batch at a time. Each batch is synced before the history
// names it, and a game's ID follows from the game. So an import that is killed leaves only whole
// games, and the same import run again finishes it.
type Import struct {
	store  *Store
	files  []string
	known  map[gameShape][]*stats.Record
	report ImportReport

	encoders sync.Pool
}

// ImportReport is how far an import has come.
type ImportReport struct {
	Files, FilesDone int `json:"-"`

	Imported   int `json:"imported"`
	Duplicates int `json:"duplicates"`
	Failed     int `json:"failed"`

	Problems []error `json:"-"` // one for each failure, which names its file
}

// gameShape is what duplicates share beside their layout.
type gameShape struct {
	width, height, left, right, chord int
	timeMS                            int64
}

func shapeOf(r *stats.Record) gameShape {
	return gameShape{r.Width, r.Height, r.Left, r.Right, r.Chord, r.TimeMS}
}

// arrival is a game that has been read, or why it could not be.
type arrival struct {
	record stats.Record
	replay []byte
	err    error
}

// BeginImport finds the replays among some files and folders.
func (s *Store) BeginImport(ctx context.Context, paths []string) (*Import, error) {
	history, _, err := s.History()
	if err != nil {
		return nil, err
	}
	im := &Import{store: s, known: map[gameShape][]*stats.Record{}}
	im.encoders.New = func() any { return new(replay.Encoder) }
	for _, r := range history.Select(stats.Filter{}) {
		im.known[shapeOf(r)] = append(im.known[shapeOf(r)], r)
	}
	for path, err := range format.Replays(paths) {
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			im.fail(err)
		default:
			im.files = append(im.files, path)
		}
	}
	im.report.Files = len(im.files)
	return im, nil
}

// Report gives the counts so far.
func (im *Import) Report() ImportReport { return im.report }

// Done reports whether every file has been looked at.
func (t ImportReport) Done() bool { return t.FilesDone == t.Files }

func (im *Import) fail(err error) {
	im.report.Failed++
	im.report.Problems = append(im.report.Problems, err)
}

// Step imports the next batch. A bad file is only counted. After an error, such as a full disk,
// the import cannot go on.
func (im *Import) Step(ctx context.Context) error {
	files := im.files[im.report.FilesDone:]
	files = files[:min(len(files), importBatch)]
	read := make([][]arrival, len(files))
	inParallel(len(files), runtime.GOMAXPROCS(0), func(i int) { read[i] = im.readArrivals(ctx, files[i]) })
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var fresh []arrival
	for _, a := range slices.Concat(read...) {
		switch shape := shapeOf(&a.record); {
		case a.err != nil:
			im.fail(a.err)
		case slices.ContainsFunc(im.known[shape], func(r *stats.Record) bool { return boardOf(r) == a.record.Board }):
			im.report.Duplicates++
		default:
			im.known[shape], fresh = append(im.known[shape], new(a.record)), append(fresh, a)
		}
	}
	if err := im.store.keep(fresh); err != nil {
		return err
	}
	im.report.Imported += len(fresh)
	im.report.FilesDone += len(files)
	return nil
}

// boardOf reads the replay of a record that is too old to name its board.
func boardOf(r *stats.Record) string {
	if r.Board != "" || r.Replay == "" {
		return r.Board
	}
	if rec, err := format.Open(r.Replay); err == nil && rec.Layout() != nil {
		return stats.BoardOf(rec.Layout())
	}
	return ""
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
	a.record = stats.NewRecord(rec, false)
	sum := fnv.New64a()
	_, _ = fmt.Fprint(sum, a.record.Board, shapeOf(&a.record)) // a hash cannot fail
	a.record.ID = gameID(rec, sum.Sum64())
	a.record.Imported, a.record.Replay = true, stats.ReplayLink(a.record.ID)
	return a
}

// keep stores the replays, and then their records.
func (s *Store) keep(games []arrival) error {
	if len(games) == 0 {
		return nil
	}
	if err := makeFolderFor(s.ReplayPath(games[0].record.ID)); err != nil {
		return err
	}
	errs := make([]error, len(games))
	inParallel(len(games), copiers, func(i int) { errs[i] = s.disk.create(s.ReplayPath(games[i].record.ID), games[i].replay) })
	atomicfile.SyncFolder(s.ReplayFolder())
	var lines []byte
	for _, game := range games {
		line, err := stats.GameLine(game.record)
		lines, errs = append(lines, line...), append(errs, err)
	}
	return s.appendAfterGames(lines, cmp.Or(errs...))
}
