// Package deal lays the mines that a rule set asks for: with or without a guess, of a grade, within a
// range of 3BV, or for a date. docs/dealing.md explains the methods.
package deal

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/noguess"
	"minesweeper/minefield"
)

// Board gives a layout that keeps the rule set's promises to a game that opens start first. A grade
// implies no guess. The same random source gives the same layout. It fails with the context's error,
// or after a few seconds' work with a message that names what was not found.
// The level must pass [minefield.Level.Check], and start must be on the board.
func Board(ctx context.Context, level minefield.Level, start image.Point, rules edition.RuleSet, rng *rand.Rand) (*minefield.Layout, error) {
	switch {
	case IsInstant(rules):
		return minefield.Deal(level, start, rules.FirstClick, rng), nil
	case rules.Grade == "" && !hasRange(rules):
		return noguess.Deal(ctx, level, start, rules.FirstClick, rng)
	case rules.Range.Min > safeCells(level):
		return nil, locale.M("deal.too_few_cells", rules.Range.Min, safeCells(level))
	}
	layout, err := newSearch(ctx, level, start, rules, rng).run(workLimit)
	if errors.Is(err, noguess.ErrNotFound) {
		return nil, locale.M("deal.not_found", wanted(rules))
	}
	return layout, err
}

// IsInstant reports whether [Board] needs no search, and so can neither fail nor keep a player waiting.
func IsInstant(rules edition.RuleSet) bool { return !needsNoGuess(rules) && !hasRange(rules) }

func needsNoGuess(rules edition.RuleSet) bool { return rules.NoGuess || rules.Grade != "" }

func hasRange(rules edition.RuleSet) bool { return rules.Range != edition.BV3Range{} }

func safeCells(level minefield.Level) int { return level.Size.X*level.Size.Y - level.Mines }
