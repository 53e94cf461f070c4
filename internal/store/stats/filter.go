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

	Where []Condition

	NoFlag, Imported, Known, Practice, Mine, Restart Choice
}

// Test gives the function, for one goroutine, that reports whether a game passes. One that lacks its
// details is taken for a fresh board, and is neither with flags nor without.
func (f *Filter) Test() func(*Record) bool {
	var tests []func(*Record) bool
	for _, c := range f.Where {
		tests = append(tests, c.test())
	}
	return func(r *Record) bool {
		return f.allows(r) && !slices.ContainsFunc(tests, func(fits func(*Record) bool) bool { return !fits(r) })
	}
}

func (f *Filter) allows(r *Record) bool {
	ofKind := (f.Level == "" || f.Level == r.Level) && (f.Rules == nil || *f.Rules == r.RuleSet)
	played := (f.Outcome == "" || f.Outcome == r.Outcome) && (f.Restart == Either || f.Restart.allows(r.Restart()))
	whose := (f.Player == nil || *f.Player == r.Player) && f.Mine.allows(r.Mine()) && f.Imported.allows(r.Imported)
	flagged := f.NoFlag == Either || r.Detailed() && f.NoFlag.allows(r.NoFlag)
	onBoard := (f.Board == "" || f.Board == r.Board) && f.Known.allows(r.Known) && f.Practice.allows(r.Practice)
	return ofKind && played && whose && flagged && onBoard && f.spans(r.Started)
}

func (f *Filter) spans(t time.Time) bool {
	return (f.From.IsZero() || !t.Before(f.From)) && (f.To.IsZero() || t.Before(f.To))
}

// IsImpartial reports whether the filter is as kind to losses as to wins.
func (f *Filter) IsImpartial() bool {
	return f.Outcome == "" && f.Restart == Either && len(f.Where) == 0
}

// Games is some of a history's records, which must not be changed.
type Games []*Record

// Select gives the games that pass a filter, in the order recorded.
func (h History) Select(f Filter) Games {
	games, passes := make(Games, 0, len(h.Records)), f.Test()
	for i := range h.Records {
		if r := &h.Records[i]; passes(r) {
			games = append(games, r)
		}
	}
	return games
}

// Keys lists each level and rule set that has games, the standard levels first.
func (g Games) Keys() []Key { return slices.SortedFunc(maps.Keys(g.ByKey()), compareKeys) }

// ByKey splits the games by level and rule set.
func (g Games) ByKey() map[Key]Games {
	split := map[Key]Games{}
	for len(g) > 0 { // a run at a time, as a key is slow to hash
		key, run := g[0].Key(), 1
		for run < len(g) && g[run].Key() == key {
			run++
		}
		split[key], g = append(split[key], g[:run]...), g[run:]
	}
	return split
}

// Levels lists the levels that have games, from the standard ones.
func (h History) Levels() []edition.LevelName {
	return distinct(len(h.Records), func(i int) edition.LevelName { return h.Records[i].Level }, CompareLevels)
}

// RuleSets lists the rule sets that have games, in the order of the menus.
func (h History) RuleSets() []edition.RuleSet {
	return distinct(len(h.Records), func(i int) edition.RuleSet { return h.Records[i].RuleSet }, compareRules)
}

// Others lists the names of the imported games that the player has not claimed. "" stands for those who gave none.
func (h History) Others() []string {
	found := map[string]bool{}
	for i := range h.Records {
		if r := &h.Records[i]; !r.Mine() {
			found[r.Player] = true
		}
	}
	return slices.Sorted(maps.Keys(found))
}

// distinct sorts the different ones of so many values, which mostly come in runs.
func distinct[T comparable](count int, of func(int) T, compare func(a, b T) int) []T {
	found := map[T]bool{}
	for i := range count {
		if value := of(i); i == 0 || value != of(i-1) {
			found[value] = true
		}
	}
	return slices.SortedFunc(maps.Keys(found), compare)
}

func compareKeys(a, b Key) int {
	return cmp.Or(compareEditions(a.Edition, b.Edition), compareIn(edition.Standard(), a.Level, b.Level), compareRules(a.RuleSet, b.RuleSet))
}

// CompareLevels orders levels as the menus do, with custom ones last.
func CompareLevels(a, b edition.LevelName) int {
	named := [...]edition.LevelName{edition.Beginner, edition.SmallBeginner, edition.Intermediate, edition.Expert}
	return compareIn(named[:], a, b)
}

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
