package stats

import (
	"cmp"
	"maps"
	"slices"
)

// Claim is whose an imported game is.
type Claim uint8

// The claims.
const (
	Unclaimed Claim = iota // no name at all has been claimed, or the game was played here
	Claimed
	Rival
)

// Mine reports whether a game was played here, or under a name that the player has claimed.
func (r *Record) Mine() bool { return !r.Imported || r.Claim == Claimed }

// WithoutRivals gives the other games.
func (g Games) WithoutRivals() Games {
	return slices.DeleteFunc(slices.Clone(g), func(r *Record) bool { return r.Claim == Rival })
}

// nameClaim says that some names of imported games are the player's own, or no longer are.
type nameClaim struct {
	Names []string `json:"names"`
	Mine  bool     `json:"mine"`
}

// ClaimLine gives the line that claims some names, or gives them up.
func ClaimLine(names []string, mine bool) ([]byte, error) {
	return Entry{Claim: &nameClaim{names, mine}}.line()
}

// claims is the names that are the player's own.
type claims map[string]bool

func (c claims) take(line *nameClaim) {
	for _, name := range line.Names {
		if line.Mine {
			c[name] = true
		} else {
			delete(c, name)
		}
	}
}

func (c claims) applyTo(h *History) {
	if len(c) == 0 {
		return
	}
	games := map[string]int{}
	for i := range h.Records {
		switch r := &h.Records[i]; {
		case r.Imported && c[r.Player]:
			r.Claim = Claimed
			games[r.Player]++
		case r.Imported:
			r.Claim = Rival
		}
	}
	delete(games, "")
	h.HasClaims = true
	for _, name := range slices.Sorted(maps.Keys(games)) {
		if games[name] > games[h.MainName] {
			h.MainName = name
		}
	}
}

// Player is a name that imported games were played under. It is "" for those that have none.
type Player struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	Mine  bool   `json:"mine"`
}

// SortPlayers puts those with the most games first.
func SortPlayers(players []Player) {
	slices.SortFunc(players, func(a, b Player) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Name, b.Name)) })
}

// Names gives those of some players.
func Names(players []Player) (names []string) {
	for _, p := range players {
		names = append(names, p.Name)
	}
	return names
}

// AnyMine reports whether any of the names is claimed.
func AnyMine(players []Player) bool {
	return slices.ContainsFunc(players, func(p Player) bool { return p.Mine })
}

func (d *Digest) countPlayer(r *Record) int32 {
	if !r.Imported {
		return playedHere
	}
	i, known := d.playerIndex[r.Player]
	if !known {
		i = int32(len(d.players))
		d.players, d.playerIndex[r.Player] = append(d.players, Player{Name: r.Player}), i
	}
	d.players[i].Games++
	return i
}

func (d *Digest) claimed() []Player {
	players := append([]Player{}, d.players...)
	for i := range players {
		players[i].Mine = d.claims[players[i].Name]
	}
	return players
}

// Players lists the names of the imported games, from the one with the most.
func (d *Digest) Players() []Player {
	players := d.claimed()
	SortPlayers(players)
	return players
}

// IsClaimed reports whether a name of imported games is the player's own.
func (d *Digest) IsClaimed(name string) bool { return d.claims[name] }
