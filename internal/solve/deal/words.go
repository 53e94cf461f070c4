package deal

import (
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
)

// Searching tells a player who waits for [Board] what it is looking for.
func Searching(rules edition.RuleSet) locale.Message {
	if rules.Grade == "" && !hasRange(rules) {
		return locale.M("dealer.dealing")
	}
	return locale.M("deal.searching", wanted(rules))
}

// NotFound tells a player that [Board] failed, and what to change.
func NotFound(rules edition.RuleSet) locale.Message {
	switch {
	case hasRange(rules):
		return locale.M("deal.change_range", wanted(rules))
	case rules.Grade != "":
		return locale.M("deal.change_grade", wanted(rules))
	default:
		return locale.M("dealer.not_found")
	}
}

// wanted names the board that a rule set with a grade or a range asks for, with no article.
func wanted(rules edition.RuleSet) locale.Message {
	kind := locale.M("deal.board")
	if rules.Grade != "" {
		kind = locale.M("graded." + string(rules.Grade))
	} else if rules.NoGuess {
		kind = locale.M("deal.board_no_guess")
	}
	switch {
	case !hasRange(rules):
		return kind
	case rules.Range.Min == rules.Range.Max:
		return locale.M("deal.with_bv3", kind, rules.Range.Min)
	default:
		return locale.M("deal.with_range", kind, rules.Range.Min, rules.Range.Max)
	}
}
