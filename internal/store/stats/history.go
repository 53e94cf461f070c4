package stats

import "slices"

// Places is the length of a list of best times.
const Places = 10

// History is every game played or imported. It never changes, so goroutines may share one.
type History struct {
	Records []Record    // in the order recorded, practice too
	Resets  map[Key]int // how many of the records came before the key's best times were last reset
}

// Counted is the filter of the games that count in the player's own totals.
func Counted() Filter { return Filter{Imported: No, Practice: No} }

func (r *Record) counts() bool { return !r.Imported && !r.Practice }

// Keys lists each level and rule set that has games that count, in the order of the menus.
func (h History) Keys() []Key { return h.Select(Counted()).Keys() }

// BestTimes gives the fastest ranked wins since the key's last reset, at most [Places] of them.
func (h History) BestTimes(key Key) []Record { return h.BestTimesOf(key, Filter{}) }

// BestTimesOf is [History.BestTimes] among the games that pass a filter.
func (h History) BestTimesOf(key Key, f Filter) []Record {
	f.Level, f.Rules = key.Level, &key.RuleSet
	var best Games
	for _, r := range (History{Records: h.Records[h.Resets[key]:]}).Select(f) {
		best = withBest(best, r)
	}
	var records []Record
	for _, r := range best {
		records = append(records, *r)
	}
	return records
}

// withBest puts a copy of a later game among the best times, if it belongs there. Of two equal
// times the earlier is the better.
func withBest(best []*Record, r *Record) []*Record {
	place := len(best)
	for place > 0 && best[place-1].TimeMS > r.TimeMS {
		place--
	}
	if !r.RankedWin() || place == Places {
		return best
	}
	return slices.Insert(best[:min(len(best), Places-1)], place, new(*r))
}
