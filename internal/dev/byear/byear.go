// Package byear is a player for tests who cannot see. It presses keys, and knows only what is said, in English.
package byear

import (
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minesweeper/internal/sys/grid"
)

var (
	place  = regexp.MustCompile(`\b([A-I])([1-9])\b`)
	cursor = regexp.MustCompile(`(?:^|\| )[a-z1-8 ]+, ([A-I][1-9])`)
	needs  = regexp.MustCompile(`It needs (no|\d) more[.,] (?:Still covered|in (?:one|\d) covered cells?): ([^.]*)`)
)

// Player plays beginners' boards.
type Player struct {
	testing.TB
	// Press presses a stroke, such as "Shift+U", and gives what is said then, with " | " between utterances.
	Press func(stroke string) string

	at    image.Point
	heard string // since it was last cleared
}

func (p *Player) press(stroke string) string {
	said := p.Press(stroke)
	for _, found := range cursor.FindAllStringSubmatch(said, -1) {
		p.at = places(found[1])[0]
	}
	p.heard += said + "\n"
	return said
}

func (p *Player) hasHeard(text string) bool { return strings.Contains(p.heard, text) }

func places(text string) (cells []image.Point) {
	for _, found := range place.FindAllStringSubmatch(text, -1) {
		cells = append(cells, image.Pt(int(found[1][0]-'A'), int(found[2][0]-'1')))
	}
	return cells
}

// after gives the cells that are named between some words and the end of their sentence.
func after(words, text string) []image.Point {
	_, rest, _ := strings.Cut(text, words)
	sentence, _, _ := strings.Cut(rest, ".")
	return places(sentence)
}

func (p *Player) goTo(cell image.Point) {
	p.Helper()
	for p.at != cell {
		way, from := cell.Sub(p.at), p.at
		stroke := []string{"Left", "Right", "Up", "Down"}[slices.Index([]bool{way.X < 0, way.X > 0, way.Y < 0, way.Y > 0}, true)]
		if said := p.press(stroke); p.at == from {
			p.Fatalf("%s at %v says %q", stroke, from, said)
		}
	}
}

func (p *Player) pressAt(stroke string, cells ...image.Point) {
	p.Helper()
	for _, cell := range cells {
		p.goTo(cell)
		p.press(stroke)
	}
}

// settle does what one number shows, given what it says that it needs, and reports whether that was anything.
func (p *Player) settle(said string) bool {
	p.Helper()
	found := needs.FindStringSubmatch(said)
	switch {
	case found == nil:
		return false
	case found[1] == "no":
		p.press("Space")
	case found[1] == strconv.Itoa(len(places(found[2]))):
		p.pressAt("F", places(found[2])...)
	default:
		return false
	}
	return true
}

// solve goes from number to number until it hears some words, and asks for a hint when a whole round has shown nothing.
func (p *Player) solve(end string) {
	p.Helper()
	const mostSteps = 1000
	seen := map[image.Point]bool{}
	for step := 0; !p.hasHeard(end); step++ {
		if step == mostSteps || p.hasHeard("You hit") {
			p.Fatalf("never heard %q, but:\n%s", end, p.heard)
		}
		said := p.press("U")
		switch {
		case p.settle(said):
			clear(seen)
		case seen[p.at]:
			p.followHint()
			clear(seen)
		default:
			seen[p.at] = true
		}
	}
}

func (p *Player) followHint() {
	p.Helper()
	said := p.press("H")
	p.pressAt("F", after("Marked as a mine: ", said)...)
	p.pressAt("Space", after("Ticked as safe: ", said)...)
}

// count opens a cell that touches so many of the mines, which are in sight.
func (p *Player) count(touching int) {
	p.Helper()
	size, mines := image.Pt(9, 9), after("Mine at ", p.press("G"))
	for cell := range grid.All(size) {
		around := slices.DeleteFunc(slices.Clone(mines), func(mine image.Point) bool { return !mine.In(grid.Block(size, cell)) })
		if len(around) == touching && !slices.Contains(mines, cell) {
			p.pressAt("Space", cell)
			return
		}
	}
	p.Fatalf("no cell touches %d of %v", touching, mines)
}

// Learn goes from the plain game through the first five lessons.
func (p *Player) Learn() {
	p.Helper()
	const goOn, mostSteps = "Space goes on", 40
	p.press("L")
	p.press("Enter")
	for range mostSteps {
		task := p.press("I")
		p.heard = ""
		switch {
		case strings.Contains(task, "You won!"):
			return
		case strings.Contains(task, goOn):
			p.press("Space")
		case strings.Contains(task, "touches exactly"):
			p.count(1 + slices.IndexFunc([]string{"exactly one", "exactly 2", "exactly 3"}, func(s string) bool { return strings.Contains(task, s) }))
		case strings.Contains(task, "Framed: "):
			p.press("J")
			p.settle(p.press("C"))
		default:
			p.solve(goOn)
		}
	}
	p.Fatalf("the lessons have not ended, at %q", p.press("I"))
}

// Win takes the fifth lesson's offer of a board that needs no guess, and wins it.
func (p *Player) Win() {
	p.Helper()
	const mostStops = 10
	for stop := 0; !strings.Contains(p.press("Tab"), "Play a No-Guess Board"); stop++ {
		if stop == mostStops {
			p.Fatalf("Tab does not reach the offer:\n%s", p.heard)
		}
	}
	p.heard = ""
	p.press("Space")
	p.pressAt("Space", image.Pt(4, 4))
	p.solve("You won in")
}
