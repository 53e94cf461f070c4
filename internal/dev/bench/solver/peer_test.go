//go:build bench && unix

// Package solver_test times the solver beside sgt-mines, in processor time and in one run:
//
//	go test -tags bench -run '^$' -bench . ./internal/dev/bench/solver
//
// A metric x-NAME says how many times faster than NAME we are.
package solver_test

import (
	"fmt"
	"image"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"minesweeper/minefield"
)

// Peers that this benchmark cannot run, as stated multiples of sgt-mines' time for an expert board.
const (
	toollibPosition = 0.10 // ms-toollib 1.5.16, the odds of an expert position
	jsGame          = 9.7  // JSMinesweeper, an expert game
)

func expert() minefield.Level { return minefield.Level{Size: image.Pt(30, 16), Mines: 99} }

// sgtSeconds gives the mean processor time that sgt-mines takes to deal a board, by its own clock.
func sgtSeconds(b *testing.B, level minefield.Level, boards int) float64 {
	b.Helper()
	program, err := exec.LookPath("sgt-mines")
	if err != nil {
		if program, err = exec.LookPath("/usr/games/sgt-mines"); err != nil {
			b.Skip("sgt-mines is not installed; Debian has it in sgt-puzzles")
		}
	}
	params := fmt.Sprintf("%dx%dn%d#1", level.Size.X, level.Size.Y, level.Mines)
	out, err := exec.Command(program, "--generate", strconv.Itoa(boards), "--time-generation", params).Output()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if err != nil || len(lines) != boards {
		b.Fatalf("sgt-mines printed %q: %v", out, err)
	}
	var sum float64
	for _, line := range lines {
		_, text, _ := strings.Cut(line, ": ")
		seconds, err := strconv.ParseFloat(text, 64)
		if err != nil {
			b.Fatalf("sgt-mines printed %q", line)
		}
		sum += seconds
	}
	return sum / float64(boards)
}

// cpuSeconds runs the benchmark's loop, and gives the processor time of a step on all threads, so
// that neither other programs nor a second core change the figure.
func cpuSeconds(b *testing.B, step func(i int)) float64 {
	b.Helper()
	used := func() time.Duration {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	began, steps := used(), 0
	for ; b.Loop(); steps++ {
		step(steps)
	}
	return (used() - began).Seconds() / float64(steps)
}
