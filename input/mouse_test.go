package input_test

import (
	"image"
	"strings"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/minefield"
)

// hand plays scripts on the row "*..*..*". A word of a script is an event and a column, as in
// "L1" for a left press on column 1: capitals press, small letters release.
type hand struct {
	input.Mouse
	game *minefield.Game
}

func newHand(rules minefield.Rules, extras input.Extras, script string) *hand {
	layout := fixture.Layout("*..*..*")
	h := &hand{game: minefield.NewGame(layout.Level(), rules)}
	h.game.Lay(layout)
	kinds := map[byte]input.Kind{
		'L': input.LeftDown, 'l': input.LeftUp, 'R': input.RightDown, 'r': input.RightUp,
		'M': input.MiddleDown, 'm': input.MiddleUp, 'B': input.BothDown, '>': input.Motion, 'C': input.Cancel,
		'F': input.DirectFlag, 'O': input.DirectOpen,
	}
	for word := range strings.FieldsSeq(script) {
		e := input.Event{Kind: kinds[word[0]], Extras: extras}
		e.Mods = map[string]input.Mods{"+shift": input.Shift, "+ctrl": input.Ctrl}[word[2:]]
		if move, moved := h.Feed(e, image.Pt(int(word[1]-'0'), 0), h.game); moved {
			h.game.Apply(move, 0)
		}
	}
	return h
}

// satisfied opens the 1 in column 1 and flags its mine.
const satisfied = "L1 l1 R0 r0 "

func TestMouseMachine(t *testing.T) {
	type clicks = input.Clicks
	for _, c := range []struct {
		name, script, want string
		clicks             [3]int
		extras             input.Extras
	}{
		{name: "a press opens nothing", script: "L1", want: "#######"},
		{name: "the release opens where it happens", script: "L0 >1 l1", want: "#1#####", clicks: [3]int{1, 0, 0}},
		{name: "a release off the grid opens nothing", script: "L1 l1 L2 l9", want: "#1#####", clicks: [3]int{2, 0, 0}},
		{name: "a right press flags at once", script: "R0", want: "F######", clicks: [3]int{0, 1, 0}},
		{name: "an untouched board forgets its clicks", script: "R0 r0 R0 r0 L9 l9 L1 l1", want: "#1#####", clicks: [3]int{1, 0, 0}},
		{name: "a chord takes back no click that was forgotten", script: "R9 F0 L1 l1", want: "F######", clicks: [3]int{0, 1, 1}},
		{name: "question marks", script: "R2 r2 R0 r0 R0 r0", want: "?#F####", clicks: [3]int{0, 3, 0}, extras: input.QuestionMarks},

		{name: "left right, left first up", script: satisfied + "L1 R1 l1 r1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "left right, right first up", script: satisfied + "L1 R1 r1 l1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "right left, left first up", script: satisfied + "R1 L1 l1 r1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "right left, right first up", script: satisfied + "R1 L1 r1 l1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "the first release fires", script: satisfied + "L1 R1 r1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "the second release does nothing", script: satisfied + "L1 R1 r1 >3 l3", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "keeping left down chords again", script: satisfied + "L1 R1 r1 R1 r1 l1", want: "F11####", clicks: [3]int{1, 1, 2}},
		{name: "keeping right down chords again", script: satisfied + "R1 L1 l1 L1 l1 r1", want: "F11####", clicks: [3]int{1, 1, 2}},
		{name: "a flag and a chord in one stroke", script: "L1 l1 R0 >1 L1 l1 r1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "a chord begun off the grid", script: satisfied + "R9 >1 L1 l1 r1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "a chord off the grid is not counted", script: satisfied + "L1 R1 l9 r9", want: "F1#####", clicks: [3]int{1, 1, 0}},
		{name: "middle", script: satisfied + "M1 m1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "both at once", script: satisfied + "B1 l1 r1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "shift and left", script: satisfied + "L1+shift l1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "shift and left never opens", script: "L1 l1 L0+shift l0", want: "#1#####", clicks: [3]int{1, 0, 1}},
		{name: "a click on a number", script: satisfied + "L1 l1", want: "F11####", clicks: [3]int{1, 1, 1}, extras: input.ClickChords},
		{name: "a click on a number, option off", script: satisfied + "L1 l1", want: "F1#####", clicks: [3]int{2, 1, 0}},

		{name: "ctrl let go first still flags", script: "L0+ctrl l0", want: "F######", clicks: [3]int{0, 1, 0}},
		{name: "a click after a ctrl click opens", script: "L0+ctrl l0+ctrl L1 l1", want: "F1#####", clicks: [3]int{1, 1, 0}},
		{name: "a release after cancel opens nothing", script: "L0 C0 l0", want: "#######"},
		{name: "a cancelled chord does not fire", script: satisfied + "L1 R1 M1 C1 l1 r1 m1", want: "F1#####", clicks: [3]int{1, 1, 0}},
		{name: "buttons work after cancel", script: satisfied + "C1 M1 m1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "keys open, flag and chord", script: "O1 F0 O1", want: "F11####", clicks: [3]int{1, 1, 1}},
		{name: "nothing counts after the end", script: "L0 l0 R1 r1 L2 l2", want: "!##*##*", clicks: [3]int{1, 0, 0}},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := newHand(minefield.Rules{}, c.extras, c.script)
			want := clicks{Left: c.clicks[0], Right: c.clicks[1], Chord: c.clicks[2]}
			if got := h.game.View().String(); got != c.want || h.Clicks(h.game) != want {
				t.Errorf("board %q with %+v, want %q with %+v", got, h.Clicks(h.game), c.want, want)
			}
		})
	}
}

func TestSunkCellsAndTheFace(t *testing.T) {
	for _, c := range []struct {
		script   string
		from, to int
		tense    bool
		rules    minefield.Rules
	}{
		{script: "L2", from: 2, to: 3, tense: true},
		{script: "L2 >4", from: 4, to: 5, tense: true},
		{script: "L2 >9", tense: true},
		{script: "R2"},
		{script: "L2 R2", from: 1, to: 4, tense: true},
		{script: "M0", from: 0, to: 2, tense: true},
		{script: "L2+shift", from: 1, to: 4, tense: true},
		{script: "L1 l1 L1", from: 0, to: 3, tense: true},
		{script: "L2 R2 r2"},
		{script: "L2 R2 l2"},
		{script: "L2 C2"},
		{script: "L2+ctrl"},
		{script: "M2", tense: true, rules: minefield.Rules{NoChords: true}},
	} {
		h := newHand(c.rules, input.ClickChords, c.script)
		if got := h.Sunk(h.game); !got.Eq(image.Rect(c.from, 0, c.to, 1)) || h.Tense() != c.tense {
			t.Errorf("%q: sunk %v, tense %v; want columns %d to %d, tense %v", c.script, got, h.Tense(), c.from, c.to, c.tense)
		}
	}
}
