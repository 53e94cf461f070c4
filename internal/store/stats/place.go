package stats

import (
	"slices"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
)

// Place is where a win stands among the player's own since the last reset. Its zero value is nowhere.
type Place struct {
	Number, Of int        // by time, from 1
	Records    []Category // in which it beats every other
}

// Words gives the place as in "12th of 2,361".
func (p Place) Words() locale.Message {
	return locale.M("place.of", locale.Ordinal(p.Number), locale.Count(p.Of))
}

// PlaceOf places a game of the digest or of the further records. Of two equal wins the earlier is the better.
func (d *Digest) PlaceOf(r *Record, further []Record) Place {
	game, found := d.index[hashID(d.seed, r.ID)]
	if !found {
		game = int32(len(d.games) + slices.IndexFunc(further, func(other Record) bool { return other.ID == r.ID }))
	}
	var reset int32
	if read := d.standings[r.Key()]; read != nil {
		reset = read.reset
	}
	if !r.FairWin() || r.Imported && !d.claims[r.Player] || game < reset {
		return Place{}
	}
	own, scratch := winOf(r, game, playedHere), r.measureInto(new(measure.Game))
	place, contests := Place{Number: 1, Of: 1}, contestsOf(scratch)
	d.eachOwnWin(r.Key(), further, func(w *win) {
		if w.game < reset || w.game == game {
			return
		}
		place.Of++
		if w.ms < own.ms || w.ms == own.ms && w.isBefore(&own) {
			place.Number++
		}
		for i := range contests {
			if c := &contests[i]; c.leads && (!c.EachBV3 || w.bv3 == own.bv3) {
				c.meet(w.measureInto(scratch), w.isBefore(&own))
			}
		}
	})
	for _, c := range contests {
		if c.leads && (c.met || !c.EachBV3) { // the first win of a 3BV has beaten nothing
			place.Records = append(place.Records, c.Category)
		}
	}
	return place
}

// contest follows one win against the others of a category.
type contest struct {
	Category
	score      func(*measure.Game) (float64, bool)
	own        float64
	leads, met bool
}

func contestsOf(g *measure.Game) (contests []contest) {
	for _, category := range Categories() {
		c := contest{Category: category, score: category.scoring()}
		c.own, c.leads = c.score(g)
		contests = append(contests, c)
	}
	return contests
}

func (c *contest) meet(other *measure.Game, isEarlier bool) {
	if score, takesPart := c.score(other); takesPart {
		c.met, c.leads = true, c.own < score || c.own == score && !isEarlier
	}
}
