package stats

// History is every game played or imported. It never changes, so goroutines may share one.
type History struct {
	Records   []Record    // in the order recorded, practice too
	Resets    map[Key]int // how many of the records came before the key's best times were last reset
	HasClaims bool        // the player has said which imported names are their own
	MainName  string      // the one of those that has the most games
}

// Counted is the filter of the games that the totals of scripts count unless they ask for others.
func Counted() Filter { return Filter{Imported: No, Practice: No} }

func (r *Record) counts() bool { return !r.Imported && !r.Practice }

// SinceReset gives the games of a key that pass a filter, from the last reset of its best times.
func (h History) SinceReset(key Key, f Filter) Games {
	f.Level, f.Rules = key.Level, &key.RuleSet
	return History{Records: h.Records[h.Resets[key]:]}.Select(f)
}
