package cli

import (
	"iter"
	"math/rand/v2"
	"runtime"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

const (
	maxBatch   = 1_000_000_000
	maxWorkers = 256
)

// batch is the flags of a command that deals many boards.
type batch struct {
	name    *edition.LevelName
	first   *minefield.FirstClick
	given   **uint64
	workers *int
}

func batchFlags(flags *pflag.FlagSet) batch {
	return batch{
		name:  levelFlag(flags, edition.Expert),
		first: firstClickFlag(flags, minefield.Safe),
		given: seedFlag(flags),
		workers: rangeFlag(flags, "workers", runtime.GOMAXPROCS(0), 1, maxWorkers,
			"work on `N` cores; the result is the same (default all)"),
	}
}

func (b batch) level() minefield.Level { return edition.Default().Level(*b.name, nil) }

// seed gives the seed that was asked for, or else a new one.
func (b batch) seed() uint64 {
	if *b.given == nil {
		return uint64(rand.Uint32())
	}
	return **b.given
}

// sources yields a random source for each of n boards, so that no board depends on which worker
// deals it.
func sources(seed uint64, n int) iter.Seq[*rand.Rand] {
	return func(yield func(*rand.Rand) bool) {
		for i := range uint64(n) {
			if !yield(rand.New(rand.NewPCG(seed, i))) {
				return
			}
		}
	}
}
