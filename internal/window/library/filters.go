package library

import (
	"maps"
	"slices"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/store/stats"
)

// offer is what a history gives the filters to choose from.
type offer struct {
	levels                []edition.LevelName
	ruleSets              []edition.RuleSet
	others                []string // the names that are not the player's
	hasImports, hasClaims bool
	years                 []int // from the latest
	// instead is the level to open at, as the one asked for has no games.
	instead edition.LevelName
}

func survey(h stats.History, filter stats.Filter, opening bool) offer {
	o := offer{levels: h.Levels(), ruleSets: h.RuleSets(), others: h.Others(), hasClaims: h.HasClaims}
	if h.HasClaims {
		filter.Mine = stats.Yes
	}
	passes := filter.Test()
	years, played, lacking := map[int]bool{}, map[edition.LevelName]int{}, opening
	for i := range h.Records {
		r := &h.Records[i]
		if !r.Started.IsZero() {
			years[r.Started.Local().Year()] = true
		}
		o.hasImports, lacking = o.hasImports || r.Imported, lacking && !passes(r)
		if lacking && r.Claim != stats.Rival {
			played[r.Level]++
		}
	}
	o.years = slices.Sorted(maps.Keys(years))
	slices.Reverse(o.years)
	if lacking && len(o.levels) > 0 {
		o.instead = slices.MaxFunc(o.levels, func(a, b edition.LevelName) int { return played[a] - played[b] })
	}
	return o
}

// who is a choice of players. The zero value is everyone.
type who struct {
	isMe, isNamed bool
	name          string
	asks          bool // it stands for the dialog of the player's names
}

func (o offer) players() []who {
	all := []who{{}, {isMe: true}}
	for _, name := range o.others {
		all = append(all, who{isNamed: true, name: name})
	}
	if o.hasImports {
		all = append(all, who{asks: true})
	}
	return all
}

// filters is the drop-downs above the pages. The first choice of each allows any game.
type filters struct {
	offer
	chosen    stats.Filter // all but what follows
	period    period
	numbers   numbers
	who       who
	whoChosen bool // or else it follows the claims
}

func filtersAt(key stats.Key) filters {
	return filters{chosen: stats.Filter{Level: key.Level, Rules: &key.RuleSet}}
}

func (f *filters) take(o offer) {
	f.offer = o
	if !f.whoChosen {
		f.who = who{isMe: o.hasClaims}
	}
	if o.instead != "" && f.chosen.Level != "" {
		f.chosen.Level, f.chosen.Rules = o.instead, nil
	}
}

func (f *filters) filter(now time.Time) stats.Filter {
	filter := f.chosen
	filter.From, filter.To = f.period.dates(now)
	filter.Where = f.numbers.conditions()
	if f.who.isMe {
		filter.Mine = stats.Yes
	} else if f.who.isNamed {
		filter.Mine, filter.Player = stats.No, new(f.who.name)
	}
	if filter.Known != stats.Yes { // practice counts in no total that was not asked for
		filter.Practice = stats.No
	}
	return filter
}
