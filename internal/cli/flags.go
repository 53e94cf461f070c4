package cli

import (
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// parsedFlag declares a flag whose value is checked as it is read. Name the value in usage
// between back quotes.
func parsedFlag[T any](flags *pflag.FlagSet, name string, value T, usage string, parse func(string) (T, error)) *T {
	flags.Func(name, usage, func(text string) (err error) {
		value, err = parse(text)
		return err
	})
	return &value
}

// rangeFlag declares a whole-number flag that refuses values out of range.
func rangeFlag(flags *pflag.FlagSet, name string, value, low, high int, usage string) *int {
	return parsedFlag(flags, name, value, usage, func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < low || n > high {
			return 0, fmt.Errorf("“%s” is not a whole number from %d to %d", text, low, high)
		}
		return n, nil
	})
}

// levelFlag declares --level. A value of "" means that there is no default.
func levelFlag(flags *pflag.FlagSet, value edition.LevelName) *edition.LevelName {
	usage := "`LEVEL` is beginner, intermediate, expert or WxH/MINES"
	return parsedFlag(flags, "level", value, withDefault(usage, value), edition.ParseLevel)
}

// firstClickFlag declares --first-click. A value of "" means that there is no default.
func firstClickFlag(flags *pflag.FlagSet, value minefield.FirstClick) *minefield.FirstClick {
	usage := "`RULE` is safe (never a mine) or opening (a zero)"
	return parsedFlag(flags, "first-click", value, withDefault(usage, value), edition.ParseFirstClick)
}

// gradeFlag declares --grade. The grade is "" unless it was given.
func gradeFlag(flags *pflag.FlagSet) *edition.Grade {
	return parsedFlag(flags, "grade", "", "no-guess boards whose `GRADE` is one of "+locale.List(edition.Grades()), edition.ParseGrade)
}

// bv3Flag declares --bv3.
func bv3Flag(flags *pflag.FlagSet) *edition.BV3Range {
	return parsedFlag(flags, "bv3", edition.BV3Range{}, "boards whose 3BV is in the range `MIN-MAX`", edition.ParseBV3Range)
}

// seedFlag declares --seed. The seed is nil unless it was given.
func seedFlag(flags *pflag.FlagSet) **uint64 {
	return parsedFlag(flags, "seed", nil, "the same `N` deals the same boards", func(text string) (*uint64, error) {
		seed, err := strconv.ParseUint(text, 10, 64)
		if err != nil {
			return nil, fmt.Errorf("“%s” is not a whole number from 0 to %d", text, uint64(math.MaxUint64))
		}
		return &seed, nil
	})
}

func withDefault[S ~string](usage string, value S) string {
	if value == "" {
		return usage
	}
	return fmt.Sprintf("%s (default %s)", usage, value)
}
