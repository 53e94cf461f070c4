// Package edition is the table of house rules. No code outside it asks for an edition by name.
package edition

import (
	"image"
	"slices"
	"sync"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// Edition is one row of the table. Fields that hold text are message IDs, "" for none.
type Edition struct {
	Name    string
	Rules   minefield.Rules
	presets [3]preset

	Skin          string
	Zeros         bool // an open cell with no mine beside it shows a 0
	FlatAfterLoss bool // every cell has the open colour then
	Mooncakes     bool // mooncakes stand for mines in every picture and sentence

	AskToAbandon  bool // asks before a running game is abandoned, whatever the options say
	ClickRestarts bool // after the end, a click on the board starts a new game

	LevelButtons bool
	SidePanel    bool // mines left, time and the levels stand beside the board
	NewButton    string
	Opening      string // its rules in a line, until the first click
	Tip          string
	MinesLeft    string
	Won, Lost    string // they take the time in seconds
}

// preset is a standard level. Its number of mines is drawn from fewest to most for each game.
type preset struct {
	size         image.Point
	fewest, most int
}

func fixed(width, height, mines int) preset { return preset{image.Pt(width, height), mines, mines} }

// drawn is a square level with up to a fifth of its cells mined.
func drawn(side int) preset { return preset{image.Pt(side, side), side*side/5 - side, side * side / 5} }

// All lists the editions in menu order.
func All() []Edition { return slices.Clone(table()) }

// table is built once, as every event asks for a row.
var table = sync.OnceValue(func() []Edition {
	return []Edition{
		{
			Name: "classic", Skin: "classic",
			presets: [3]preset{fixed(9, 9, 10), fixed(16, 16, 40), fixed(30, 16, 99)},
		},
		{
			Name: "buscaminas", Skin: "classic",
			presets:      [3]preset{drawn(10), drawn(15), drawn(20)},
			Rules:        minefield.Rules{UncoverAtEnd: true},
			AskToAbandon: true, SidePanel: true, NewButton: "button.start",
			Won: "ending.won", Lost: "ending.game_over",
		},
		{
			Name: "lastflag", Skin: "bright",
			presets:      [3]preset{fixed(9, 9, 9), fixed(16, 16, 40), fixed(28, 28, 99)},
			Rules:        minefield.Rules{LastFlagEnds: true},
			LevelButtons: true, MinesLeft: "strip.mines_left", NewButton: "button.restart",
			Won: "ending.won", Lost: "ending.lost",
		},
		{
			Name: "pebbles", Skin: "pebbles",
			presets: [3]preset{fixed(30, 30, 50), fixed(30, 30, 50), fixed(30, 30, 50)},
			Rules:   minefield.Rules{FourWayFlood: true, FlagChecksNumber: true, WinNeedsFlags: true},
			Opening: "strip.pebbles",
		},
		{
			Name: "mooncake", Skin: "mooncake", Mooncakes: true,
			presets:      [3]preset{fixed(9, 9, 10), fixed(16, 16, 40), fixed(28, 28, 99)},
			Rules:        minefield.Rules{ExactFlagsWin: true, LimitFlags: true},
			LevelButtons: true, NewButton: "button.restart",
			Tip: "strip.tip", MinesLeft: "strip.mines_left", Won: "ending.mid_autumn",
		},
		{
			Name: "sandstone", Skin: "sand", Zeros: true, FlatAfterLoss: true,
			presets:       [3]preset{fixed(10, 10, 10), fixed(10, 10, 10), fixed(10, 10, 10)},
			Rules:         minefield.Rules{NoFlags: true, NoChords: true, ShowMinesAtWin: true},
			ClickRestarts: true, Won: "ending.cheer", Lost: "ending.try_again",
		},
	}
})

// Default gives the edition that a newcomer plays, which has the community's rules.
func Default() Edition { return table()[0] }

// Find gives the edition of that name.
func Find(name string) (Edition, error) {
	if i := slices.IndexFunc(table(), func(e Edition) bool { return e.Name == name }); i >= 0 {
		return table()[i], nil
	}
	var names []string
	for _, e := range table() {
		names = append(names, e.Name)
	}
	return Edition{}, locale.M("choice.edition", name, locale.List(names))
}

// Wording names the catalogue's variants that the edition speaks in, "" for the plain texts.
func (e Edition) Wording() string {
	if e.Mooncakes {
		return "mooncake"
	}
	return ""
}

// OffersNoFlags reports whether the edition has flags that a player can choose to do without.
func (e Edition) OffersNoFlags() bool { return !e.Rules.NoFlags && !e.Rules.WinNeedsFlags }

// HasOneLevel reports whether the standard levels are all the same board.
func (e Edition) HasOneLevel() bool { return e.presets[0] == e.presets[2] }

// OffersSmallBeginner reports whether the edition's own beginner's level is the one that [SmallBeginner] stands beside.
func (e Edition) OffersSmallBeginner() bool { return e.presets[0] == Default().presets[0] }

// DrawsMines reports whether the number of mines at a standard level changes from game to game.
func (e Edition) DrawsMines() bool { return e.presets[0].most > e.presets[0].fewest }
