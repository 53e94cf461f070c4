package job

import (
	"cmp"
	"sync"
	"sync/atomic"

	"minesweeper/internal/sys/fault"
)

// InParallel does some work for each index below n, and passes a panic on to its caller.
func InParallel(n, workers int, work func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	faults := make([]*fault.Fault, workers)
	for w := range workers {
		group.Go(func() {
			faults[w] = fault.Catch(func() {
				for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
					work(i)
				}
			})
		})
	}
	group.Wait()
	if f := cmp.Or(faults...); f != nil {
		panic(f)
	}
}
