package stats

import (
	"maps"
	"slices"

	"minesweeper/internal/game/measure"
)

// Places is the length of a list of records.
const Places = 10

// Category is a way in which wins are ranked, within a level and rule set.
type Category struct {
	By      measure.Name
	NoFlag  bool // only the wins without flags take part
	EachBV3 bool // a win competes with those of its own 3BV
}

// ByTime is the category that gives a win its place.
func ByTime() Category { return Category{By: measure.Time} }

// Categories lists those that the community keeps.
func Categories() []Category {
	return []Category{
		ByTime(), {By: measure.Speed}, {By: measure.IOE}, {By: measure.STNB},
		{By: measure.Time, NoFlag: true}, {By: measure.Time, EachBV3: true},
	}
}

// scoring gives the function that scores a win, if it takes part. The least score is the best.
func (c Category) scoring() func(*measure.Game) (float64, bool) {
	row := c.By.Row()
	return func(g *measure.Game) (float64, bool) {
		value, has := row.Shown(g)
		if !row.Lower {
			value = -value
		}
		return value, has && (g.NoFlag || !c.NoFlag)
	}
}

// Best gives the best fair wins of a category, at most [Places] of them; or the best of each 3BV, from
// the lowest. Of two equal wins the earlier is the better.
func (g Games) Best(c Category) (best Games) {
	if c.EachBV3 {
		return g.bestByBV3()
	}
	var scores []float64
	score, game := c.scoring(), new(measure.Game)
	for _, r := range g {
		if !r.FairWin() {
			continue
		}
		own, takesPart := score(r.measureInto(game))
		place := len(best)
		for place > 0 && (scores[place-1] > own || scores[place-1] == own && r.begun() < best[place-1].begun()) {
			place--
		}
		if kept := min(len(best), Places-1); takesPart && place < Places {
			best, scores = slices.Insert(best[:kept], place, r), slices.Insert(scores[:kept], place, own)
		}
	}
	return best
}

func (g Games) bestByBV3() Games {
	best := map[int]*Record{}
	for _, r := range g {
		if old := best[r.BV3]; r.FairWin() && (old == nil || r.TimeMS < old.TimeMS || r.TimeMS == old.TimeMS && r.begun() < old.begun()) {
			best[r.BV3] = r
		}
	}
	return slices.SortedFunc(maps.Values(best), func(a, b *Record) int { return a.BV3 - b.BV3 })
}
