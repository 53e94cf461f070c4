// Package watch imports the replays that appear in some folders. It has no goroutine and no clock of
// its own: its owner calls [Watch.Step] when woken, and when the last step asked to be.
package watch

import (
	"context"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/notify"
)

// afterError is the wait when the history cannot be written.
const afterError = 2 * time.Second

// Watch follows some folders, or single files. Only one goroutine at a time may use it.
type Watch struct {
	// Remembers makes it pass over the files that an earlier run has read.
	Remembers bool

	store *store.Store
	tree
	files

	batch     *store.Import // nil between batches
	begun     bool          // the first batch has ended
	catchesUp bool          // the batch has files that were there before the watch was
	unkept    bool          // there is more to remember
	broken    bool          // the last step could not write
}

// News is what a step has come to.
type News struct {
	// Batch is the report of a batch that has ended: all the files that were ready, until none was.
	// The first is reported even if it is empty.
	Batch    *store.ImportReport
	CatchUp  bool    // that batch had files that were there before the watch
	Problems []error // other than the batch's

	Done, Left int             // files of the batch under way
	Read       []string        // the files that this step is done with
	Gone       map[string]bool // the paths that lead nowhere

	Wake  time.Duration // when to step again, if Timed
	Timed bool
}

// New returns a watch of nothing. It calls wake, on any goroutine, when a step is needed before its time.
func New(s *store.Store, open notify.Opener, wake func()) *Watch {
	return &Watch{
		store: s, tree: tree{open: open, wake: wake, own: s.GameFolders(), told: map[string]bool{}},
		files: files{settling: map[string]*file{}},
	}
}

// Step brings the watch up to date with some clean absolute paths, and imports a few files. now is
// by any steady clock. With no paths the watch lets go of all that it holds.
func (w *Watch) Step(ctx context.Context, now time.Duration, paths []string) (news News) {
	news.Problems = w.look(ctx, now, paths)
	w.advance(now)
	if len(w.ready)+len(w.inHand) > 0 {
		var err error
		news.Read, err = w.importSome(ctx, now)
		if err != nil && !w.broken && ctx.Err() == nil {
			news.Problems = append(news.Problems, locale.M("watch.unwritten", err))
		}
		w.broken = err != nil
	}
	news.Left, news.Gone = len(w.ready)+len(w.inHand), w.gone()
	if w.batch != nil {
		news.Done = w.batch.Report().FilesDone
	}
	var awaitsOld bool // those that were there at the start make one batch
	news.Wake, news.Timed, awaitsOld = w.next(now)
	if news.Left == 0 && !awaitsOld || w.broken || ctx.Err() != nil {
		w.endBatch(&news)
	}
	return news
}

func (w *Watch) endBatch(news *News) {
	report := store.ImportReport{Players: []stats.Player{}}
	if w.batch != nil {
		report = w.batch.Report()
	}
	if !w.begun || report.Imported+report.Duplicates+report.Failed > 0 {
		news.Batch, news.CatchUp = &report, w.catchesUp
	}
	w.batch, w.begun, w.catchesUp, news.Done = nil, true, false, 0
	if w.Remembers && w.unkept {
		_ = w.store.KeepWatched(w.memory()) // without it the next start only reads the files again
	}
	w.unkept = false
}

// importSome goes on with the files in hand, or else takes more. It gives them once they are done.
func (w *Watch) importSome(ctx context.Context, now time.Duration) (read []string, _ error) {
	if w.batch == nil {
		w.batch = w.store.NewImport()
	}
	if len(w.inHand) == 0 {
		w.take(now)
	}
	w.batch.Postpone = func(path string) bool { return w.postpone(now, path) }
	if err := w.batch.Step(ctx); err != nil {
		w.batch.Forget()
		w.putOff(now + afterError)
		return nil, err
	}
	if w.batch.Report().Done() {
		for _, f := range w.inHand {
			f.root.see(f.stamp)
			read = append(read, f.path)
		}
		w.inHand, w.unkept = nil, w.unkept || len(w.inHand) > 0
	}
	return read, nil
}
