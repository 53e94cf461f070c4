package cli

import (
	"context"
	"iter"

	"minesweeper/internal/sys/fault"
)

// pool is a number of goroutines, and how many results each may hold ready.
type pool struct{ workers, ahead int }

// inOrder works on the inputs in parallel, and yields the results in the inputs' order, each as
// soon as it can. newWorker is called once for each goroutine; its context ends with the loop.
// A panic in any of them is passed on to the loop.
func inOrder[In, Out any](p pool, inputs iter.Seq[In], newWorker func(context.Context) func(In) (Out, error)) iter.Seq2[Out, error] {
	type result struct {
		out Out
		err error
	}
	return func(yield func(Out, error) bool) {
		ctx, cancel := context.WithCancelCause(context.Background())
		defer cancel(nil)
		guard := func(work func()) {
			if f := fault.Catch(work); f != nil {
				cancel(f)
			}
		}
		todo, done := make([]chan In, p.workers), make([]chan result, p.workers)
		for w := range p.workers {
			todo[w], done[w] = make(chan In, p.ahead), make(chan result, p.ahead)
			go guard(func() {
				work := newWorker(ctx)
				for in := range todo[w] {
					if out, err := work(in); !send(ctx, done[w], result{out, err}) {
						return
					}
				}
				close(done[w])
			})
		}
		go guard(func() { takeTurns(ctx, inputs, todo) })
		for w := 0; ; w = (w + 1) % p.workers {
			var r result
			var more bool
			select {
			case r, more = <-done[w]:
			case <-ctx.Done():
			}
			if f := context.Cause(ctx); f != nil {
				panic(f)
			}
			if !more || !yield(r.out, r.err) {
				return
			}
		}
	}
}

// takeTurns sends the inputs to each channel in turn, and then closes them all.
func takeTurns[In any](ctx context.Context, inputs iter.Seq[In], channels []chan In) {
	turn := 0
	for in := range inputs {
		if !send(ctx, channels[turn], in) {
			break
		}
		turn = (turn + 1) % len(channels)
	}
	for _, channel := range channels {
		close(channel)
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
