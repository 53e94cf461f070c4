package edition

import (
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// LevelName is a standard level's name, or a custom level as WxH/MINES.
type LevelName string

// The standard levels.
const (
	Beginner     LevelName = "beginner"
	Intermediate LevelName = "intermediate"
	Expert       LevelName = "expert"
)

// SmallBeginner is the beginner's level of the ranking sites. It has a name for people only, and is stored as a custom one.
const SmallBeginner LevelName = "8x8/10"

// Standard lists the standard levels from the easiest.
func Standard() []LevelName { return []LevelName{Beginner, Intermediate, Expert} }

// IsStandard reports whether the level is one of [Standard].
func (n LevelName) IsStandard() bool { return slices.Contains(Standard(), n) }

// ParseLevel checks a level that a user typed, and gives its one spelling.
func ParseLevel(text string) (LevelName, error) {
	name := LevelName(strings.ToLower(strings.TrimSpace(text)))
	if name.IsStandard() {
		return name, nil
	}
	level, ok := name.custom()
	if !ok {
		return "", locale.M("choice.level", text, locale.List(Standard()))
	}
	if err := level.Check(); err != nil {
		return "", err
	}
	return LevelName(level.String()), nil
}

func (n LevelName) custom() (minefield.Level, bool) {
	size, mines, _ := strings.Cut(strings.Replace(string(n), "×", "x", 1), "/")
	width, height, _ := strings.Cut(size, "x")
	var parts [3]int
	for i, text := range [...]string{width, height, mines} {
		var err error
		if parts[i], err = strconv.Atoi(strings.TrimSpace(text)); err != nil {
			return minefield.Level{}, false
		}
	}
	return minefield.Level{Size: image.Pt(parts[0], parts[1]), Mines: parts[2]}, true
}

// Level gives the size and mines of one game at a level that [ParseLevel] accepts. It draws from
// rng only where the edition varies the number of mines, so the default edition can pass nil.
func (e Edition) Level(name LevelName, rng *rand.Rand) minefield.Level {
	i := slices.Index(Standard(), name)
	if i < 0 {
		level, _ := name.custom()
		return level
	}
	p := e.presets[i]
	level := minefield.Level{Size: p.size, Mines: p.fewest}
	if p.most > p.fewest {
		level.Mines += rng.IntN(p.most - p.fewest + 1)
	}
	return level
}

// Canonical gives the name that a level's records are kept under: the first standard level that
// always deals the same size and mines, or else the name itself.
func (e Edition) Canonical(name LevelName) LevelName {
	var wanted preset
	if i := slices.Index(Standard(), name); i >= 0 {
		wanted = e.presets[i]
	} else {
		level, _ := name.custom()
		wanted = fixed(level.Size.X, level.Size.Y, level.Mines)
	}
	if i := slices.Index(e.presets[:], wanted); i >= 0 {
		return Standard()[i]
	}
	return name
}

// NameOf gives the name under which a board that was not dealt from a menu is recorded.
func (e Edition) NameOf(level minefield.Level) LevelName {
	return e.Canonical(LevelName(level.String()))
}
