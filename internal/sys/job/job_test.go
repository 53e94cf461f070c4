package job_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/sys/job"
)

func TestASlotRunsOneJobAndKeepsOnlyTheLastWaiting(t *testing.T) {
	var jobs fixture.Jobs
	var slot job.Slot
	var ran, answered []int
	started := 0
	run := func(work func() func()) {
		started++
		jobs.Run(work)
	}
	ask := func(n int) {
		job.Start(&slot, run, func(context.Context) (int, error) {
			ran = append(ran, n)
			return n, nil
		}, func(n int, _ error) { answered = append(answered, n) })
	}
	for n := range 100 {
		ask(n)
	}
	jobs.Finish()
	ask(100)
	ask(101)
	slot.Cancel()
	jobs.Finish()
	if started != 3 || !slices.Equal(ran, []int{99}) || !slices.Equal(answered, []int{99}) || slot.Busy() {
		t.Errorf("of %d jobs, %v ran and %v answered; busy: %v", started, ran, answered, slot.Busy())
	}
}

func ExampleStart() {
	var jobs fixture.Jobs // the window's runner starts goroutines instead
	var slot job.Slot
	for _, question := range []string{"old", "new"} {
		job.Start(&slot, jobs.Run,
			func(context.Context) (string, error) { return "the " + question + " answer", nil },
			func(answer string, _ error) { fmt.Println(answer) })
	}
	jobs.Finish()
	// Output: the new answer
}

func TestJobsThatTakeTurnsNeverOverlap(t *testing.T) {
	var all sync.WaitGroup
	var running atomic.Int32
	run := job.OneAtATime(func(work func() func()) { all.Go(func() { work() }) })
	for range 50 {
		run(func() func() {
			running.Add(1)
			runtime.Gosched()
			if running.Add(-1) != 0 {
				t.Error("two jobs ran at once")
			}
			return nil
		})
	}
	all.Wait()
}

func TestASpareSlotGoesOnPastAJobThatNeverEnds(t *testing.T) {
	slot, started := job.Slot{Spare: 1}, 0
	for range 5 {
		job.Start(&slot, func(func() func()) { started++ }, func(context.Context) (int, error) { return 0, nil }, func(int, error) {})
	}
	if started != 2 {
		t.Errorf("%d jobs were started, want 2", started)
	}
}
