package format

import (
	"slices"
	"strings"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// The kinds of game, as EVF and RMV number them.
const (
	modeStandard      = 0
	modeReplayed      = 1
	modeCheat         = 2
	modeDensity       = 3
	modeOpening       = 4
	modeNoGuess       = 5 // and three more kinds of it
	modeWeakForgiving = 9
	modeForgiving     = 10 // those above have other rules
)

func (im *importer) setMode(mode int) {
	if mode > modeForgiving {
		im.fail(locale.M("binary.mode", mode))
	}
	im.mode = mode
}

// applyMode says in our terms what a mode means. It keeps the number too, which says more.
func applyMode(h *replay.Header, mode int) {
	h.Mode, h.Given, h.Helped = mode, mode == modeReplayed || mode == modeCheat, mode == modeCheat
	h.RuleSet.NoGuess, h.RuleSet.Forgiving = mode >= modeNoGuess && mode < modeWeakForgiving, mode >= modeWeakForgiving
	if mode == modeOpening {
		h.RuleSet.FirstClick = minefield.Opening
	}
}

// modeOf gives the mode that a game came with, or else the one that tells most of how it was eased.
func modeOf(h *replay.Header) int {
	switch {
	case h.Mode != modeStandard:
		return h.Mode
	case h.Helped:
		return modeCheat
	case h.Given, h.Practice, h.Unranked: // no mode says only that it is no record
		return modeReplayed
	case h.RuleSet.NoGuess:
		return modeNoGuess
	case h.RuleSet.Forgiving:
		return modeForgiving
	case h.RuleSet.FirstClick == minefield.Opening:
		return modeOpening
	}
	return modeStandard
}

// mvfMode reads Minesweeper Clone's numbers.
func mvfMode(number int) int {
	return map[int]int{2: modeDensity, 3: modeReplayed, 4: modeCheat}[number]
}

// rawvfMode reads a name in small letters. Each program has names of its own.
func rawvfMode(name string) int {
	has := func(words ...string) bool {
		return slices.ContainsFunc(strings.Fields(name), func(word string) bool { return slices.Contains(words, word) })
	}
	switch {
	case strings.HasPrefix(name, "cheat"):
		return modeCheat
	case has("upk"):
		return modeReplayed
	case has("ng", "no-guess", "noguess"):
		return modeNoGuess
	case has("lucky"):
		return modeForgiving
	case has("density"):
		return modeDensity
	}
	return modeStandard
}
