package hint_test

import (
	"image"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/hint"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

// drawn draws a hint over its view: N a number of the proof, S safe, M a mine, W a wrong flag and
// G the guess.
func drawn(view minefield.View, h hint.Hint) string {
	picture := []byte(view.String())
	marks := map[byte][]image.Point{'N': h.Numbers, 'S': h.Safe, 'M': h.Mines, 'W': h.WrongFlags}
	if !h.Kind.IsProof() {
		marks['G'] = []image.Point{h.Guess}
	}
	for mark, cells := range marks {
		for _, p := range cells {
			picture[p.Y*(view.Size.X+1)+p.X] = mark
		}
	}
	return string(picture)
}

func TestFind(t *testing.T) {
	for name, test := range map[string]struct {
		view          minefield.View
		rules         minefield.Rules
		kind          hint.Kind
		picture, says string
	}{
		"a zero that a flood left": {
			view: fixture.View(1, "0###"), kind: hint.OneNumber, picture: "NS##",
			says: "An empty cell touches no mine, so the ticked cells are safe.",
		},
		"a mine comes first where it is simpler": {
			view: fixture.View(2, "1#1###"), kind: hint.OneNumber, picture: "NM1###",
			says: "This 1 needs a mine in every covered cell that it touches.",
		},
		"without flags it leads to a safe cell": {
			view: fixture.View(2, "1#1###"), rules: minefield.Rules{NoFlags: true}, kind: hint.TwoNumbers, picture: "NMNS##",
			says: "One 1 forces the other’s mines into shared cells, so the ticked ones are safe.",
		},
		"a proved flag is a known mine": {
			view: fixture.View(2, "1F1###"), kind: hint.OneNumber, picture: "1FNS##",
			says: "This 1 has all its mines flagged, so its other cells are safe.",
		},
		"one beside three": {
			view: fixture.View(5, "######", "#13###"), kind: hint.TwoNumbers, picture: "S##M##\nSNNM##",
			says: "The 3 forces the 1’s mines into shared cells, so the ticked ones are safe.",
		},
		"a wrong flag": {
			view: fixture.View(2, "1#1F##"), kind: hint.WrongFlag, picture: "NMNW##",
			says: "The marked flag is wrong: no mine can be there.",
		},
		"only the count decides": {
			view: fixture.View(1, "#1##"), kind: hint.Count, picture: "#N#S",
			says: "Count the mines left (1): the framed numbers allow none on a ticked cell.",
		},
		"the count decides, though a mine lacks its flag": {
			view: fixture.View(2, "1###1##"), kind: hint.Count, picture: "NMS#N#S",
		},
		"an unproved flag proves nothing": {
			view: fixture.View(1, "F1#"), kind: hint.Guess,
			says: "No cell is provably safe. The best guess has a risk of 50%.",
		},
		"a last flag could lose": {
			view: fixture.View(2, "1#1##F"), rules: minefield.Rules{LastFlagEnds: true}, kind: hint.TwoNumbers, picture: "N#NS#F",
		},
		"only flags are missing": {
			view: fixture.View(2, "1F#"), rules: minefield.Rules{WinNeedsFlags: true}, kind: hint.Count, picture: "1FM",
			says: "As many mines are left as covered cells, so each one is a mine.",
		},
		"nothing is open": {view: fixture.View(2, "####", "####", "####"), kind: hint.FirstClick},
		"too hard":        {view: solvetest.Lattice(40), kind: hint.TooHard},
	} {
		h, err := hint.Find(t.Context(), test.view, test.rules, 1e6)
		if err != nil || h.Kind != test.kind {
			t.Errorf("%s: kind %d, error %v; want kind %d", name, h.Kind, err, test.kind)
		} else if got := drawn(test.view, h); test.picture != "" && got != test.picture {
			t.Errorf("%s: drawn as %q, want %q", name, got, test.picture)
		} else if got := h.Message().Error(); test.says != "" && got != test.says {
			t.Errorf("%s: says %q, want %q", name, got, test.says)
		}
	}
}

func TestProveIgnoresTheCellsOwnFlag(t *testing.T) {
	view := fixture.View(2, "1F1###")
	for cell, want := range map[int]string{1: "NM1###", 3: "1FNS##", 5: "1F1##G"} {
		h, err := hint.Prove(t.Context(), view, image.Pt(cell, 0), solve.WindowBudget)
		if got := drawn(view, h); err != nil || got != want {
			t.Errorf("cell %d: %q, error %v; want %q", cell, got, err, want)
		}
	}
}

func TestHintsAloneClearNoGuessBoards(t *testing.T) {
	rng := fixture.Rand(1)
	for _, e := range edition.All() {
		for _, name := range edition.Standard() {
			level := e.Level(name, rng)
			start := image.Pt(rng.IntN(level.Size.X), rng.IntN(level.Size.Y))
			layout, err := noguess.Deal(t.Context(), level, start, minefield.Safe, rng)
			if err != nil {
				t.Fatal(err)
			}
			game := minefield.NewGame(level, e.Rules)
			game.Lay(layout)
			game.Apply(fixture.Open(start.X, start.Y), 0)
			for range 3 { // stray flags, most of them wrong
				game.Apply(fixture.Flag(0, rng.IntN(level.Size.Y)), 0)
			}
			if follow(t, game); game.State() != minefield.Won {
				t.Errorf("%s %s is not won:\n%v", e.Name, name, game.View())
			}
		}
	}
}

// follow does what the hints say until the game ends or they change nothing.
func follow(t *testing.T, game *minefield.Game) {
	t.Helper()
	for changes := -1; !game.State().Over() && game.Changes() > changes; {
		changes = game.Changes()
		h, err := hint.Find(t.Context(), game.View(), game.Rules(), solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range slices.Concat(h.WrongFlags, h.Mines) {
			game.Apply(fixture.Flag(p.X, p.Y), 0)
		}
		for _, p := range h.Safe {
			game.Apply(fixture.Open(p.X, p.Y), 0)
		}
	}
}
