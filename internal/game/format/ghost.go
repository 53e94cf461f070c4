package format

import (
	"strings"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
)

// maxGhost is the largest replay that a race carries whole.
const maxGhost = 4 << 20

// A race is a game whose header holds its ghost: the rival's whole replay, or else a challenge
// line. So it is saved, resumed and kept like any other game.

// IsChallenge reports whether a recording is a race that has yet to start.
func IsChallenge(rec *replay.Recording) bool { return IsBoard(rec) && rec.Ghost != "" }

// Race gives the board on which to race a replay or a challenge.
func Race(rival *replay.Recording) (*replay.Recording, error) {
	if IsChallenge(rival) {
		return rival, nil
	}
	c, err := ChallengeOf(rival)
	if err != nil {
		return nil, err
	}
	alone := *rival
	alone.Ghost = "" // or each race of a race would hold all the earlier ones
	data, err := replay.EncodeWhole(&alone)
	if c.Board.Ghost = string(data); err != nil || len(data) > maxGhost {
		c.Board.Ghost = c.Line()
	}
	return c.Board, nil
}

// GhostOf gives the rival of a race.
func GhostOf(race *replay.Recording) (c *Challenge, err error) {
	if !strings.HasPrefix(race.Ghost, replay.Magic) {
		c, err = findChallenge(race.Ghost)
	} else if rival, damage := replay.Decode([]byte(race.Ghost)); damage == nil {
		c, err = ChallengeOf(rival)
	}
	if err == nil && (c == nil || race.Layout() == nil || c.Board.Level != race.Level) {
		return nil, locale.M("challenge.no_ghost")
	}
	return c, err
}

// findRace gives the race that a challenge line in a text offers, as [findChallenge] takes it.
func findRace(joined string) (*replay.Recording, error) {
	c, err := findChallenge(joined)
	if c == nil {
		return nil, err
	}
	return c.Board, nil
}
