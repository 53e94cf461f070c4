package job_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/sys/job"
)

func TestASlotRunsOneJobAndKeepsOnlyTheLastWaiting(t *testing.T) {
	var jobs fixture.Jobs
	var slot job.Slot
	var ran, answered []int
	ask := func(n int) {
		job.Start(&slot, jobs.Run, func(context.Context) (int, error) {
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
	if !slices.Equal(ran, []int{0, 99, 100}) || !slices.Equal(answered, []int{99}) || slot.Busy() {
		t.Errorf("jobs %v ran, and %v answered; busy: %v", ran, answered, slot.Busy())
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
