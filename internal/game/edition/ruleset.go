package edition

import (
	"cmp"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// RuleSet is all that makes two games of one level comparable. Records are kept apart by it.
type RuleSet struct {
	Edition    string               `json:"edition"`
	FirstClick minefield.FirstClick `json:"first_click"`
	NoGuess    bool                 `json:"no_guess"`
	Forgiving  bool                 `json:"forgiving"`

	NoFlags bool     `json:"no_flags,omitempty"`
	Grade   Grade    `json:"grade,omitempty"` // of a no-guess board; "" for any
	Range   BV3Range `json:"bv3_range,omitzero"`
}

// DefaultRuleSet gives a newcomer's rule set, which imported replays are played by too.
func DefaultRuleSet() RuleSet {
	return RuleSet{Edition: Default().Name, FirstClick: minefield.Safe}
}

// Row gives the rule set's edition, with its rules as played. Readers refuse unknown names, so the
// default only stands in for the zero value.
func (r RuleSet) Row() Edition {
	e, err := Find(r.Edition)
	if err != nil {
		e = Default()
	}
	if r.NoFlags && e.OffersNoFlags() {
		e.Rules.NoFlags = true
	}
	return e
}

// ParseFirstClick checks a first-click rule that a user typed.
func ParseFirstClick(text string) (minefield.FirstClick, error) {
	rules := []minefield.FirstClick{minefield.Safe, minefield.Opening}
	for _, rule := range rules {
		if text == string(rule) {
			return rule, nil
		}
	}
	return "", locale.M("choice.first_click", text, locale.List(rules))
}

// Check reports a name in a stored rule set that this version does not know.
func (r RuleSet) Check() error {
	_, editionErr := Find(r.Edition)
	_, firstClickErr := ParseFirstClick(string(r.FirstClick))
	_, gradeErr := ParseGrade(string(cmp.Or(r.Grade, Easy)))
	return cmp.Or(editionErr, firstClickErr, gradeErr)
}
