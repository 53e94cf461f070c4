package match

import (
	"cmp"
	"slices"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
)

// Advantage is something that a ranked game rules out.
type Advantage uint8

// The advantages.
const (
	None       Advantage = iota
	Seeded               // the boards of a seed can be learnt
	KnownBoard           // from a file, the clipboard or an earlier game
	Rewound              // it goes on from a reviewed position
	Resumed              // from an earlier run
	Paused
	Hinted
	OddsShown
	Edited     // its position was opened in the editor, which gives hints
	FlaggedFor // by a click on a number
	MinesShown // by saving or copying the running game
	Daily      // anyone can look its board up beforehand
)

// advantageOf gives what a game has from going on with a recording.
func advantageOf(rec *replay.Recording) Advantage {
	switch {
	case rec.Practice:
		return Rewound
	case rec.Daily != "":
		return Daily
	}
	return KnownBoard
}

// Unrank notes an advantage. The first one stands, and none counts once the game is over.
func (m *Match) Unrank(by Advantage) {
	if m.Game.State().Over() {
		return
	}
	m.advantage = cmp.Or(m.advantage, by)
	if slices.Contains([]Advantage{Hinted, OddsShown, Edited, FlaggedFor, MinesShown}, by) {
		m.Recording.Helped, m.help = true, cmp.Or(m.help, by)
	}
}

// Advantage gives why the game is unranked, or [None].
func (m *Match) Advantage() Advantage { return m.advantage }

// Ranked reports whether the game's time can stand among the best.
func (m *Match) Ranked() bool { return m.advantage == None }

// Reason says, as a clause, why a game is unranked.
func (a Advantage) Reason() locale.Message {
	return locale.M([...]string{
		Seeded: "unranked.seeded", KnownBoard: "unranked.known", Rewound: "unranked.known", Resumed: "unranked.paused",
		Paused: "unranked.paused", Hinted: "unranked.hinted", OddsShown: "unranked.odds", FlaggedFor: "unranked.flagged",
		Edited: "unranked.edited", MinesShown: "unranked.shown", Daily: "daily.unranked",
	}[a])
}

// Help gives the first help that the game has had in this run, or [None].
func (m *Match) Help() Advantage { return m.help }
