package stats

import (
	"hash/maphash"
	"maps"
	"slices"

	"minesweeper/internal/game/edition"
)

// Digest is the little of a history that a window needs while it only plays: some 40 bytes a game, and as many again for a win.
type Digest struct {
	seed  maphash.Seed
	index map[idHash]int32 // of games, by the hash of the ID
	games []digested
	ids   []byte // of the games that lacked something when they were read, end to end

	standings map[Key]*standing
	dailies   Dailies

	players     []Player // of imported games, with no claims
	playerIndex map[string]int32
	claims      claims
}

// idHash is in halves so that a map need not pad its slots.
type idHash [2]uint32

func hashID(seed maphash.Seed, id string) idHash {
	sum := maphash.String(seed, id)
	return idHash{uint32(sum), uint32(sum >> 32)}
}

type digested struct {
	idEnd int32
	twin  uint32 // a hash of what its twins share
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
	return &Digest{
		seed: maphash.MakeSeed(), index: map[idHash]int32{}, standings: map[Key]*standing{}, dailies: Dailies{},
		playerIndex: map[string]int32{}, claims: claims{},
	}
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
		d.amend(e.Details.ID, nil, e.Details.Details)
	case e.Correction != nil:
		d.amend(e.Correction.ID, &e.Correction.RuleSet, e.Correction.Details)
	case e.Reset != nil:
		d.standingAt(*e.Reset).reset = int32(len(d.games))
	case e.Claim != nil:
		d.claims.take(e.Claim)
	}
}

func (d *Digest) standingAt(key Key) *standing {
	s := d.standings[key]
	if s == nil {
		s = &standing{days: map[date]count{}}
		d.standings[key] = s
	}
	return s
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
	game, lacks, player := int32(len(d.games)), r.lacks(), d.countPlayer(r)
	if lacks != 0 {
		d.ids = append(d.ids, r.ID...)
	}
	d.index[hashID(d.seed, r.ID)] = game
	d.games = append(d.games, digested{int32(len(d.ids)), d.twinHash(r.Shape(), r.Board), lacks})
	d.dailies.add(r)
	s := d.standingAt(r.Key())
	if r.isFresh() {
		s.ever, s.days[r.day()] = s.ever.with(r), s.days[r.day()].with(r)
	}
	if r.FairWin() {
		s.wins = append(s.wins, winOf(r, game, player))
	}
}

// amend gives a win its details, and unless they are nil, other rules.
func (d *Digest) amend(id string, rules *edition.RuleSet, details Details) {
	game, known := d.index[hashID(d.seed, id)]
	for key, s := range d.standings {
		i, found := s.find(game)
		if !known || !found {
			continue
		}
		w := &s.wins[i]
		w.noFlag = details.NoFlag
		switch amended := *w; {
		case w.player != playedHere && !details.allowRecord():
			s.wins = slices.Delete(s.wins, i, i+1)
		case rules != nil && *rules != key.RuleSet:
			s.wins = slices.Delete(s.wins, i, i+1)
			other := d.standingAt(Key{key.Level, *rules})
			at, _ := other.find(game)
			other.wins = slices.Insert(other.wins, at, amended)
		}
		return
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

// Dailies gives the daily boards' results, with those of the further records.
func (d *Digest) Dailies(further []Record) Dailies {
	dailies := maps.Clone(d.dailies)
	for i := range further {
		dailies.add(&further[i])
	}
	return dailies
}
