package stats

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"minesweeper/internal/game/edition"
)

// Places is the length of a list of best times.
const Places = 10

// History is every game played. It never changes, so goroutines may share one.
type History struct {
	Records []Record    // in the order of play, practice too
	Resets  map[Key]int // how many of the records came before the key's best times were last reset
}

// counted yields the key's games that count in totals, from the record at an index on.
func (h History) counted(key Key, from int) iter.Seq[*Record] {
	return func(yield func(*Record) bool) {
		for i := from; i < len(h.Records); i++ {
			if r := &h.Records[i]; !r.Practice && r.Key() == key && !yield(r) {
				return
			}
		}
	}
}

// Keys lists each level and rule set that has games other than practice, in the order of the menus.
func (h History) Keys() []Key {
	keys := map[Key]bool{}
	for i := range h.Records {
		if r := &h.Records[i]; !r.Practice {
			keys[r.Key()] = true
		}
	}
	var editions []string
	for _, e := range edition.All() {
		editions = append(editions, e.Name)
	}
	return slices.SortedFunc(maps.Keys(keys), func(a, b Key) int {
		return cmp.Or(
			compareIn(editions, a.Edition, b.Edition), compareIn(edition.Standard(), a.Level, b.Level),
			cmp.Compare(b.FirstClick, a.FirstClick), // safe before opening
			compareBool(a.NoGuess, b.NoGuess), compareBool(a.Forgiving, b.Forgiving),
		)
	})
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

// Games gives the key's games but for practice, oldest first, in a slice that the caller may sort.
func (h History) Games(key Key) []Record {
	found := slices.Collect(h.counted(key, 0))
	games := make([]Record, len(found))
	for i, r := range found {
		games[i] = *r
	}
	return games
}

// BestTimes gives the fastest ranked wins since the key's last reset, at most [Places] of them.
// Of two equal times the earlier is the better.
func (h History) BestTimes(key Key) []Record {
	var best []Record
	for r := range h.counted(key, h.Resets[key]) {
		place := len(best)
		for place > 0 && best[place-1].TimeMS > r.TimeMS {
			place--
		}
		if r.RankedWin() && place < Places {
			best = slices.Insert(best[:min(len(best), Places-1)], place, *r)
		}
	}
	return best
}

// Find gives the record with an ID.
func (h History) Find(id string) (Record, bool) {
	for i := len(h.Records) - 1; i >= 0; i-- {
		if h.Records[i].ID == id {
			return h.Records[i], true
		}
	}
	return Record{}, false
}

// Place gives a game's place in its best times, from 1, or 0 if it has none.
func (h History) Place(id string) int {
	game, _ := h.Find(id)
	return 1 + slices.IndexFunc(h.BestTimes(game.Key()), func(r Record) bool { return r.ID == id })
}

// Unreviewed gives the games that have a replay but no review, newest first. Practice needs none.
func (h History) Unreviewed() []Record {
	var games []Record
	for _, r := range slices.Backward(h.Records) {
		if r.awaitsReview() {
			games = append(games, r)
		}
	}
	return games
}
