package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"minesweeper/internal/game/edition"
)

// Choice is a filter's answer to a question of yes or no.
type Choice uint8

// The choices.
const (
	Either Choice = iota
	Yes
	No
)

func (c Choice) allows(fact bool) bool { return c == Either || fact == (c == Yes) }

// Filter chooses games. The zero value of each field allows any.
type Filter struct {
	Level    edition.LevelName
	Rules    *edition.RuleSet
	Outcome  Outcome
	From, To time.Time // of the start; To is the first moment that is too late
	Player   *string
	Board    string // as [BoardOf] gives it

	NoFlag, Imported, Known, Practice Choice
}

// Allows reports whether a game passes. One that lacks its details is taken for a fresh board,
// and is neither with flags nor without.
func (f *Filter) Allows(r *Record) bool {
	ofKind := (f.Level == "" || f.Level == r.Level) && (f.Rules == nil || *f.Rules == r.RuleSet)
	inDates := (f.From.IsZero() || !r.Started.Before(f.From)) && (f.To.IsZero() || r.Started.Before(f.To))
	played := (f.Outcome == "" || f.Outcome == r.Outcome) && (f.Player == nil || *f.Player == r.Player)
	flagged := f.NoFlag == Either || r.Detailed() && f.NoFlag.allows(r.NoFlag)
	onBoard := (f.Board == "" || f.Board == r.Board) && f.Known.allows(r.Known)
	return ofKind && inDates && played && flagged && onBoard && f.Imported.allows(r.Imported) && f.Practice.allows(r.Practice)
}

// Games is some of a history's records, which must not be changed.
type Games []*Record

// Select gives the games that pass a filter, in the order recorded.
func (h History) Select(f Filter) Games {
	games := make(Games, 0, len(h.Records))
	for i := range h.Records {
		if r := &h.Records[i]; f.Allows(r) {
			games = append(games, r)
		}
	}
	return games
}

// Keys lists each level and rule set that has games, in the order of the menus.
func (g Games) Keys() []Key { return slices.SortedFunc(maps.Keys(g.ByKey()), compareKeys) }

// ByKey splits the games by level and rule set.
func (g Games) ByKey() map[Key]Games {
	split := map[Key]Games{}
	for _, r := range g {
		split[r.Key()] = append(split[r.Key()], r)
	}
	return split
}

// Levels lists the levels that have games, from the standard ones.
func (h History) Levels() []edition.LevelName {
	return distinct(h, func(r *Record) edition.LevelName { return r.Level }, compareLevels)
}

// RuleSets lists the rule sets that have games, in the order of the menus.
func (h History) RuleSets() []edition.RuleSet {
	return distinct(h, func(r *Record) edition.RuleSet { return r.RuleSet }, compareRules)
}

// Players lists the names that have games. "" stands for those who gave none.
func (h History) Players() []string {
	return distinct(h, func(r *Record) string { return r.Player }, cmp.Compare)
}

func distinct[T comparable](h History, of func(*Record) T, compare func(a, b T) int) []T {
	found := map[T]bool{}
	for i := range h.Records {
		if value := of(&h.Records[i]); i == 0 || value != of(&h.Records[i-1]) {
			found[value] = true
		}
	}
	return slices.SortedFunc(maps.Keys(found), compare)
}

func compareKeys(a, b Key) int {
	return cmp.Or(compareEditions(a.Edition, b.Edition), compareLevels(a.Level, b.Level), compareRules(a.RuleSet, b.RuleSet))
}

func compareLevels(a, b edition.LevelName) int { return compareIn(edition.Standard(), a, b) }

func compareEditions(a, b string) int {
	var names []string
	for _, e := range edition.All() {
		names = append(names, e.Name)
	}
	return compareIn(names, a, b)
}

func compareRules(a, b edition.RuleSet) int {
	return cmp.Or(compareEditions(a.Edition, b.Edition), edition.CompareChoices(a, b))
}

// compareIn orders names as a list does, with others after it: the shorter first, so that 9x9
// comes before 10x10.
func compareIn[S ~string](list []S, a, b S) int {
	i, j := slices.Index(list, a), slices.Index(list, b)
	return cmp.Or(compareBool(i < 0, j < 0), cmp.Compare(i, j), cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
}

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
