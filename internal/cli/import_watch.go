package cli

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"minesweeper/internal/game/format"
	"minesweeper/internal/store/watch"
	"minesweeper/internal/sys/notify"
)

// watch imports until a signal comes. Nothing that goes wrong after the start is a failure, as it is told and outlived.
func (c *importer) watch() error {
	paths, err := wholePaths(c.args)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	woken := make(chan struct{}, 1)
	w := watch.New(c.store, notify.System, func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	})
	start, bar := time.Now(), c.progress("Importing", 0)
	for ended := false; !ended; {
		ended = ctx.Err() != nil // after one more step, which reports a batch that was under way
		news := w.Step(ctx, time.Since(start), paths)
		if err := c.tell(news, bar); err != nil {
			return err
		}
		var due <-chan time.Time
		if news.Timed {
			due = time.After(news.Wake - time.Since(start))
		}
		select {
		case <-ctx.Done():
		case <-woken:
		case <-due:
		}
	}
	return nil
}

// wholePaths refuses one that leads nowhere, as that is far more often a slip than a folder to come.
func wholePaths(args []string) (paths []string, err error) {
	for _, arg := range args {
		path, err := filepath.Abs(arg)
		if err == nil {
			_, err = os.Stat(path)
		}
		if err != nil {
			return nil, format.CannotRead(arg, err)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func (c *importer) tell(news watch.News, bar *progress) error {
	bar.total, bar.done = news.Done+news.Left, 0
	if news.Left > 0 && news.Problems == nil && news.Batch == nil {
		bar.add(news.Done)
		return nil
	}
	bar.clear()
	for _, problem := range news.Problems {
		c.warn(problem)
	}
	if news.Batch == nil {
		return nil
	}
	for _, problem := range news.Batch.Problems {
		c.warn(problem)
	}
	return c.finish(*news.Batch)
}
