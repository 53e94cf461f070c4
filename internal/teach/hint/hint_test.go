package hint_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/internal/teach/hint"
	"minesweeper/minefield"
)

// drawn draws a page over its view: N a number of the proof, ~ a shaded cell, S safe, M a mine, K a
// known one, W a wrong flag, G the guess, and m and s what is only supposed.
func drawn(view minefield.View, page hint.Page) string {
	picture := []byte(view.String())
	for i, cells := range [][]image.Point{
		page.Numbers, page.Shared, page.Safe, page.Mines, page.Known, page.WrongFlags, page.Guess, page.IfMines, page.IfSafe,
	} {
		for _, p := range cells {
			picture[p.Y*(view.Size.X+1)+p.X] = "N~SMKWGms"[i]
		}
	}
	return strings.ReplaceAll(string(picture), "\n", "/")
}

func TestFind(t *testing.T) {
	const flagIt = "This 1 touches only one covered cell, so that is a mine. Right-click to flag it."
	const openIt = "This 1 already touches its mine, so its other cells are safe. Click the ticked cell to open it."
	for name, test := range map[string]struct {
		view   minefield.View
		player hint.Player
		kind   hint.Kind
		pages  []string // each is the picture, a space, and the start of the words
	}{
		"a zero that a flood left": {view: fixture.View(1, "0###"), pages: []string{"NS## An empty cell touches no mine"}},
		"a mine comes first":       {view: fixture.View(2, "1#1###"), pages: []string{"NM1### " + flagIt, "1KNS## " + openIt}},
		"two mines": {view: fixture.View(3, "#2#1###"), pages: []string{
			"MNM1### This 2 touches only two covered cells, so both are mines. Right-click to flag them.", "#2KNS##",
		}},
		"no flags": {view: fixture.View(2, "1#1###"), player: hint.Player{Rules: minefield.Rules{NoFlags: true}}, pages: []string{
			"NM1### This 1 touches only one covered cell, so that is a mine. Keep it in mind, and don’t click it.", "1KNS##",
		}},
		"a proved flag is a known mine": {view: fixture.View(2, "1F1###"), pages: []string{"1FNS## " + openIt}},
		"so is one kept in mind": {
			view: fixture.View(2, "1#1###"), player: hint.Player{Known: []image.Point{{1, 0}}}, pages: []string{"1KNS## " + openIt},
		},
		"near the last move": {view: fixture.View(2, "1F1###1F1"), player: hint.Player{Near: image.Pt(8, 0)}, pages: []string{"1F1##SNF1"}},
		"one beside three": {view: fixture.View(5, "######", "#13###"), pages: []string{
			"S~~M##/SNNM## Pattern: 1-2. The 1 allows only one mine in the shaded cells, so the 3 needs a mine in each of its other cells. " +
				"The 1 then has all it needs in the shaded cells, so its other cells are safe. Right-click to flag each marked mine. Click each tick.",
		}},
		"twins are told apart": {view: fixture.View(2, "#####", "11###"), pages: []string{
			"~~S##/NNS## Pattern: 1-1. The left 1 has a mine in the shaded cells. That is all the right 1 needs",
		}},
		"a wrong flag": {view: fixture.View(2, "1F1F##"), kind: hint.WrongFlag, pages: []string{
			"1FNW## This 1 already touches its mine, so its other cells are safe. So the marked flag is wrong. Right-click to take it off.",
		}},
		"only the count decides":                          {view: fixture.View(1, "#1##"), pages: []string{"~N~S Pattern: Mine count. The board has only one mine. This 1 needs one mine in the shaded cells. That leaves none"}},
		"the count decides, though a mine lacks its flag": {view: fixture.View(2, "1###1##"), pages: []string{"NM##1##", "1KS~N~S"}},
		"an unproved flag proves nothing": {view: fixture.View(1, "F1#"), kind: hint.Guess, pages: []string{
			"G1~ The shaded cells are a 50/50: no number can ever tell them apart. Waiting will not help, so try the marked one now. " +
				"It has a flag, so take that off first. The best play from here wins 50% of the time.",
		}},
		"a last flag could lose": {view: fixture.View(2, "1#1##F"), player: hint.Player{Rules: minefield.Rules{LastFlagEnds: true}}, pages: []string{
			"NM1##F This 1 touches only one covered cell, so that is a mine. Keep it in mind", "1KNS#F",
		}},
		"only flags are missing": {view: fixture.View(2, "1F#"), pages: []string{"1FM Pattern: Mine count. Of 2 mines, all but one are certain. That leaves one mine for the one other cell."}},
		"nothing is open":        {view: fixture.View(2, "####", "####", "####"), kind: hint.FirstClick},
		"too hard":               {view: solvetest.Lattice(40), kind: hint.TooHard},
	} {
		h, err := hint.Find(t.Context(), test.view, test.player, 1e6)
		var pages []string
		for _, page := range h.Pages {
			pages = append(pages, drawn(test.view, page)+" "+page.Told(hint.RightClick).Error())
		}
		if err != nil || h.Kind != test.kind || test.pages != nil && !slices.EqualFunc(pages, test.pages, strings.HasPrefix) {
			t.Errorf("%s: kind %d, error %v, pages %q; want kind %d, %q", name, h.Kind, err, pages, test.kind, test.pages)
		}
	}
}

func TestProveIgnoresTheCellsOwnFlag(t *testing.T) {
	view := fixture.View(2, "1F1###")
	for cell, want := range map[int]string{1: "NM1###", 3: "1FNS##", 5: "1F1##G"} {
		h, err := hint.Prove(t.Context(), view, image.Pt(cell, 0), solve.WindowBudget)
		if got := drawn(view, h.Page); err != nil || got != want {
			t.Errorf("cell %d: %q, error %v; want %q", cell, got, err, want)
		}
	}
}

// Whatever a player does with the marks of any page, none is wrong.
func TestNoPageMisleads(t *testing.T) {
	rng, walks := fixture.Rand(1), 0
	for range 400 {
		view := solvetest.Small(rng)
		sometimes, always := uint64(0), ^uint64(0)
		for _, layout := range solvetest.Layouts(view) {
			sometimes, always = sometimes|layout, always&layout
		}
		for i, c := range view.Cells {
			if c.IsOpen() || (sometimes&^always)>>i&1 == 1 {
				continue
			}
			h, _ := hint.Prove(t.Context(), view, solvetest.Point(view, i), solve.WindowBudget)
			for _, page := range h.Pages {
				mayBeMine := func(p image.Point) bool { return sometimes&solvetest.Bit(view, p) != 0 }
				mayBeSafe := func(p image.Point) bool { return always&solvetest.Bit(view, p) == 0 }
				supposes := len(page.IfMines)+len(page.IfSafe) > 0
				if slices.ContainsFunc(page.Safe, mayBeMine) || slices.ContainsFunc(slices.Concat(page.Mines, page.Known), mayBeSafe) ||
					strings.ContainsAny(page.Told(hint.RightClick).Error(), "%!") {
					t.Fatalf("%s: %s\nwith %d mines in\n%v", drawn(view, page), page.Message(), view.Mines, view)
				}
				if supposes {
					walks++
				}
			}
		}
	}
	if walks == 0 {
		t.Errorf("only %d pages walked a chain", walks)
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
		h, err := hint.Find(t.Context(), game.View(), hint.Player{Rules: game.Rules()}, solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range h.WrongFlags {
			game.Apply(fixture.Flag(p.X, p.Y), 0)
		}
		for _, p := range h.Mines {
			if game.Cell(p) != minefield.Flagged && !strings.Contains(h.Pages[0].Told(hint.RightClick).Error(), "in mind") {
				game.Apply(fixture.Flag(p.X, p.Y), 0)
			}
		}
		for _, p := range h.Safe {
			game.Apply(fixture.Open(p.X, p.Y), 0)
		}
	}
}

func TestACountGivesItsSum(t *testing.T) {
	view := fixture.View(3, "#1###")
	h, err := hint.Prove(t.Context(), view, image.Pt(4, 0), solve.WindowBudget)
	const want = "~N~MM Pattern: Mine count. The board has 3 mines. This 1 needs one mine in the shaded cells. " +
		"That leaves 2 mines for the 2 other cells, so each holds one."
	if got := drawn(view, h.Page) + " " + h.Message().Error(); err != nil || got != want {
		t.Errorf("%q, error %v", got, err)
	}
}

func TestHardPositionsTakeFewPages(t *testing.T) {
	for want, test := range map[string]struct {
		view  minefield.View
		near  image.Point
		pages int
	}{
		"This 3 still needs a mine, and only one cell is left for it.": {
			fixture.View(14, "02F#####", "02#3####", "0112##3#", "1212##1#", "F3#3####", "13#4####", "0113#4##", "0001####"), image.Pt(4, 4), 3,
		},
		"the 4 needs 2 and the 3 needs 1. So this is a 1-2.": {
			fixture.View(14, "02F#####", "02#3####", "0112##3#", "1212##1#", "F3#3####", "13#4####", "0113#4##", "0001####"), image.Pt(4, 4), 3,
		},
		"#SMSMS#/#SNNNS# Pattern: 1-2-1.": {fixture.View(3, "#######", "##121##"), image.Point{}, 1},
		"Each 1 gives the 2 a mine in the shaded cells, so the 2’s other cells are safe.": {
			fixture.View(4, "01###", "12###", "#####", "#####"), image.Point{}, 1,
		},
		"Of 14 mines, 11 are certain, so 3 are left. The framed numbers need 1 + 1 + 1 = 3 mines": {
			fixture.View(14, "#F2001#1", "FF2001#1", "23321111", "12FF22#1", "1F33F2#1", "22122322", "F201F2##", "F20112##"), image.Point{}, 2,
		},
		"First count the certain mines.": {
			fixture.View(14, "##2001#1", "##2001#1", "23321111", "12##22#1", "1#33#2#1", "22122322", "#201#2##", "#20112##"), image.Point{}, 3,
		},
	} {
		h, err := hint.Find(t.Context(), test.view, hint.Player{Near: test.near}, solve.WindowBudget)
		var text string
		for _, page := range h.Pages {
			text += drawn(test.view, page) + " " + page.Message().Error() + "\n"
		}
		if err != nil || len(h.Pages) != test.pages || !strings.Contains(text, want) {
			t.Errorf("want %d pages with %q; got error %v and\n%s", test.pages, want, err, text)
		}
	}
}
