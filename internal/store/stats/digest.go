package stats

import (
	"hash/maphash"
	"maps"
	"slices"
	"time"
)

// Digest is the little of a history that a window needs while it only plays: some 30 bytes a game.
type Digest struct {
	seed  maphash.Seed
	index map[idHash]int32 // of games, by the hash of the ID
	games []digested
	ids   []byte // of the games that lacked something when they were read, end to end

	standings map[Key]*standing
	dailies   Dailies
}

// idHash is in halves so that a map need not pad its slots.
type idHash [2]uint32

func hashID(seed maphash.Seed, id string) idHash {
	sum := maphash.String(seed, id)
	return idHash{uint32(sum), uint32(sum >> 32)}
}

type digested struct {
	idEnd int32
	lacks Lack
}

// Lack is a set of things that a game's replay can still add to its record.
type Lack uint8

// The lacks.
const (
	LacksDetails Lack = 1 << iota
	LacksReview
)

// NewDigest returns the digest of no games.
func NewDigest() *Digest {
	return &Digest{seed: maphash.MakeSeed(), index: map[idHash]int32{}, standings: map[Key]*standing{}, dailies: Dailies{}}
}

// Take adds a line.
func (d *Digest) Take(e Entry) {
	switch {
	case e.Game != nil:
		d.add(e.Game)
	case e.Review != nil && e.Review.complete():
		d.supply(e.Review.ID, LacksReview)
	case e.Details != nil:
		d.supply(e.Details.ID, LacksDetails)
	case e.Reset != nil && d.standings[*e.Reset] != nil:
		d.standings[*e.Reset].times = nil
	}
}

// Has reports whether the game with an ID has been read.
func (d *Digest) Has(id string) bool {
	_, found := d.index[hashID(d.seed, id)]
	return found
}

func (d *Digest) add(r *Record) {
	if d.Has(r.ID) {
		return
	}
	lacks := r.lacks()
	if lacks != 0 {
		d.ids = append(d.ids, r.ID...)
	}
	d.index[hashID(d.seed, r.ID)] = int32(len(d.games))
	d.games = append(d.games, digested{int32(len(d.ids)), lacks})
	d.dailies.add(r)
	if r.counts() {
		if d.standings[r.Key()] == nil {
			d.standings[r.Key()] = &standing{days: map[date]Totals{}}
		}
		d.standings[r.Key()].add(r)
	}
}

func (r *Record) lacks() (lacks Lack) {
	if r.Replay != ReplayLink(r.ID) {
		return 0
	}
	if !r.Detailed() {
		lacks |= LacksDetails
	}
	if !r.Practice && (r.Review == nil || !r.Review.complete()) {
		lacks |= LacksReview
	}
	return lacks
}

func (d *Digest) supply(id string, what Lack) {
	i, found := d.index[hashID(d.seed, id)]
	if !found || d.games[i].lacks == 0 {
		return
	}
	// A review usually comes right after its game, whose ID then need not be kept.
	game := &d.games[i]
	game.lacks &^= what
	if game.lacks == 0 && int(i) == len(d.games)-1 {
		game.idEnd -= int32(len(id))
		d.ids = d.ids[:game.idEnd]
	}
}

// Lacking gives the IDs of at most so many games that lack something, newest first, from among the
// oldest games of a count. It also gives the count to go on with.
func (d *Digest) Lacking(what Lack, among, most int) (ids []string, rest int) {
	for rest = min(among, len(d.games)); rest > 0 && len(ids) < most; rest-- {
		if game, from := d.games[rest-1], int32(0); game.lacks&what != 0 {
			if rest > 1 {
				from = d.games[rest-2].idEnd
			}
			ids = append(ids, string(d.ids[from:game.idEnd]))
		}
	}
	return ids, rest
}

// Standing gives a key's standing on a day, with those of the further records that the digest lacks.
func (d *Digest) Standing(key Key, day time.Time, further []Record) Standing {
	s, today := standing{days: map[date]Totals{}}, dayOf(day)
	if read := d.standings[key]; read != nil {
		s.Ever, s.times, s.days[today] = read.Ever, slices.Clone(read.times), read.days[today]
	}
	for i := range further {
		if r := &further[i]; r.counts() && r.Key() == key && !d.Has(r.ID) {
			s.add(r)
		}
	}
	s.Today = s.days[today]
	return s.Standing
}

// Dailies gives the daily boards' results, with those of the further records.
func (d *Digest) Dailies(further []Record) Dailies {
	dailies := maps.Clone(d.dailies)
	for i := range further {
		dailies.add(&further[i])
	}
	return dailies
}
