package caption

import (
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

// Player gives a name from the history, or a word for none.
func Player(words *locale.Catalog, name string) string {
	if name == "" {
		return words.Text("best.anonymous")
	}
	return locale.Plain(name)
}

// Place words the records that a win set, or its place. Only the time is no advanced figure.
func Place(p stats.Place, advanced bool) locale.Message {
	var others locale.Series
	isBest := slices.Contains(p.Records, stats.ByTime())
	for _, c := range p.Records {
		switch {
		case c == stats.ByTime():
		case c.NoFlag:
			others = append(others, locale.M("record.no_flag"))
		case !c.EachBV3:
			others = append(others, locale.M("record."+string(c.By)))
		case !isBest: // which says as much
			others = append(others, locale.M("record.at_bv3"))
		}
	}
	namesOthers := advanced && p.Of > 1 && others != nil
	switch {
	case p.Number == 0:
		return locale.Message{}
	case isBest && namesOthers:
		return locale.M("place.records", slices.Insert(others, 0, locale.M("record.time")))
	case isBest:
		return locale.M("place.best")
	case namesOthers && len(others) == 1:
		return locale.Then(locale.M("place.among", p.Words()), locale.M("place.record", others))
	case namesOthers:
		return locale.Then(locale.M("place.among", p.Words()), locale.M("place.records", others))
	}
	return locale.M("place.among", p.Words())
}
