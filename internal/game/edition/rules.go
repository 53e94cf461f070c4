package edition

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// choice is a way in which a player can choose to depart from the plain rules.
type choice struct {
	word string         // on the command line; "" while it is not chosen
	tag  locale.Message // in the window
	rank int            // orders its values, from 0 for the plain rule
}

func chosen(on bool, word string, rank int, tag locale.Message) choice {
	if !on {
		return choice{}
	}
	return choice{word, tag, rank}
}

const rangeWord = "3bv="

// choices is the one table of them, in the order in which they are listed and sorted.
func (r RuleSet) choices() []choice {
	noGuess := chosen(r.NoGuess, "no-guess", 1, locale.M("tag.no_guess"))
	if r.Grade != "" {
		graded := locale.M("tag.graded", locale.M("grade."+string(r.Grade)))
		noGuess = choice{"no-guess, " + string(r.Grade), graded, 2 + slices.Index(Grades(), r.Grade)}
	}
	const aboveAnyBV3 = minefield.MaxSide*minefield.MaxSide + 1
	return []choice{
		chosen(r.FirstClick == minefield.Opening, string(minefield.Opening), 1, locale.M("tag.opening")),
		noGuess,
		chosen(r.Forgiving, "forgiving", 1, locale.M("tag.forgiving")),
		chosen(r.NoFlags, "no-flags", 1, locale.M("tag.no_flags")),
		chosen(r.Range != BV3Range{}, rangeWord+r.Range.String(), r.Range.Min*aboveAnyBV3+r.Range.Max,
			locale.M("tag.range", r.Range.Min, r.Range.Max)),
	}
}

// Tags names the chosen rules that are not the plain ones, for the window.
func (r RuleSet) Tags() (tags []locale.Message) {
	for _, c := range r.choices() {
		if c.word != "" {
			tags = append(tags, c.tag)
		}
	}
	return tags
}

// Words lists the edition and those rules for the command line, as in "classic, no-guess".
func (r RuleSet) Words() string {
	words := r.Edition
	for _, c := range r.choices() {
		if c.word != "" {
			words += ", " + c.word
		}
	}
	return locale.Plain(words)
}

// CompareChoices orders the rule sets of one edition, from the plain one.
func CompareChoices(a, b RuleSet) int {
	return slices.CompareFunc(a.choices(), b.choices(), func(a, b choice) int { return cmp.Compare(a.rank, b.rank) })
}

// ParseRules undoes [RuleSet.Words]. What is left out is as a newcomer has it.
func ParseRules(text string) (*RuleSet, error) {
	rules := DefaultRuleSet()
	for word := range strings.FieldsSeq(strings.ToLower(strings.ReplaceAll(text, ",", " "))) {
		_, editionErr := Find(word)
		bv3, isRange := strings.CutPrefix(word, rangeWord)
		var err error
		switch {
		case editionErr == nil:
			rules.Edition = word
		case word == string(minefield.Opening), word == string(minefield.Safe):
			rules.FirstClick = minefield.FirstClick(word)
		case word == "no-guess":
			rules.NoGuess = true
		case word == "forgiving":
			rules.Forgiving = true
		case word == "no-flags":
			rules.NoFlags = true
		case slices.Contains(Grades(), Grade(word)):
			rules.NoGuess, rules.Grade = true, Grade(word)
		case isRange:
			rules.Range, err = ParseBV3Range(bv3)
		default:
			err = fmt.Errorf("“%s” is not an edition, a grade, opening, no-guess, no-flags, forgiving or %sMIN-MAX", word, rangeWord)
		}
		if err != nil {
			return nil, err
		}
	}
	return &rules, nil
}

// HouseRules gives a message ID for each way in which an edition departs from the classic game.
func (e Edition) HouseRules() (ids []string) {
	r := e.Rules
	for _, rule := range []struct {
		holds bool
		id    string
	}{
		{e.DrawsMines(), "house.drawn"}, {r.NoFlags, "house.no_flags"}, {r.NoChords, "house.no_chords"},
		{r.FourWayFlood, "house.four_way"}, {r.FlagChecksNumber, "house.flag_checks"}, {r.WinNeedsFlags, "house.needs_flags"},
		{r.LastFlagEnds, "house.last_flag"}, {r.ExactFlagsWin, "house.exact_flags"}, {r.LimitFlags, "house.limit"},
		{r.LastFlagEnds || r.ExactFlagsWin || r.WinNeedsFlags, "house.open_first"},
		{r.UncoverAtEnd, "house.uncover"}, {r.ShowMinesAtWin, "house.show_mines"},
		{e.AskToAbandon, "house.asks"}, {e.ClickRestarts, "house.click_restarts"},
	} {
		if rule.holds {
			ids = append(ids, rule.id)
		}
	}
	return ids
}
