package stats

import "hash/maphash"

// Log gathers every line of a history.
type Log struct {
	records []Record
	seed    maphash.Seed
	index   map[idHash]int32 // of records
	resets  map[Key]int
	claims  claims
}

// NewLog returns an empty log with room for about so many games.
func NewLog(games int) *Log {
	return &Log{
		records: make([]Record, 0, games), resets: map[Key]int{}, claims: claims{},
		seed: maphash.MakeSeed(), index: make(map[idHash]int32, games),
	}
}

// Take adds a line.
func (l *Log) Take(e Entry) {
	switch {
	case e.Game != nil:
		l.add(e.Game)
	case e.Review != nil:
		// A review whose game is on a damaged line is no further loss.
		if r := l.find(e.Review.ID); r != nil {
			r.Review = new(e.Review.Review)
		}
	case e.Details != nil:
		if r := l.find(e.Details.ID); r != nil {
			r.setDetails(e.Details.Details)
		}
	case e.Correction != nil:
		if r := l.find(e.Correction.ID); r != nil {
			r.RuleSet = e.Correction.RuleSet
			r.setDetails(e.Correction.Details)
		}
	case e.Name != nil:
		if r := l.find(e.Name.ID); r != nil {
			r.Player = e.Name.Player
		}
	case e.Claim != nil:
		l.claims.take(e.Claim)
	default:
		l.resets[*e.Reset] = len(l.records)
	}
}

// find gives the game with an ID, or nil. Most lines speak of the last one.
func (l *Log) find(id string) *Record {
	i, found := int32(len(l.records)-1), len(l.records) > 0
	if found && l.records[i].ID != id {
		i, found = l.index[hashID(l.seed, id)]
	}
	if !found {
		return nil
	}
	return &l.records[i]
}

// add adds a game, unless one with its ID is there already.
func (l *Log) add(r *Record) {
	hash := hashID(l.seed, r.ID)
	if _, found := l.index[hash]; !found {
		l.index[hash] = int32(len(l.records))
		l.records = append(l.records, *r)
		l.records[len(l.records)-1].setDetails(r.Details)
	}
}

// History ends the log. It gives all that has been read, followed by those of the further records
// that it lacks. Their replays are still links.
func (l *Log) History(further []Record) History {
	for i := range further {
		l.add(&further[i])
	}
	h := History{Records: l.records, Resets: l.resets}
	l.claims.applyTo(&h)
	return h
}
