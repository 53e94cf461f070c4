package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func fieldBench(t *testing.T, f *Field) (*bench, *image.Rectangle) {
	box := new(image.Rectangle)
	return newBench(t, func(u *Context, flow *Flow) {
		*box = flow.Take(FieldHeight)
		u.Field("field", *box, f)
	}), box
}

func TestKeysEditAField(t *testing.T) {
	for script, want := range map[string]string{
		"'new":                                   "new",
		"Left 'a Right Right 'b":                 "aonbe two.three",
		"End Shift+Left Shift+Left 'x":           "one two.thrx",
		"Home Ctrl+Right 'x Ctrl+Right 'y":       "one xtwo.ythree",
		"End Ctrl+Backspace Ctrl+Backspace":      "one ",
		"Home Ctrl+Delete":                       "two.three",
		"End Ctrl+Shift+Left Delete":             "one two.",
		"Home Right Shift+End Backspace":         "o",
		"End Alt+Left 'x":                        "one two.xthree",
		"'abc Ctrl+Z":                            "one two.three",
		"'ab Left 'cd Ctrl+Z":                    "ab",
		"'ab Backspace Ctrl+Z Ctrl+Z Ctrl+Y":     "ab",
		"'ab Ctrl+Z Ctrl+Z 'c Ctrl+Shift+Z":      "c",
		"Home Backspace End Delete Ctrl+X":       "one two.three",
		"End '123456789 Home Shift+Right '玩家":    "玩ne two.three1234567",
		"Home Tab Shift+Tab 'all Ctrl+A 'chosen": "chosen",
	} {
		f := NewField("one two.three", 20)
		b, _ := fieldBench(t, &f)
		if b.keys(script); f.String() != want {
			t.Errorf("%s: %q, want %q", script, f.String(), want)
		}
	}
}

func TestThePointerSelectsInAField(t *testing.T) {
	f := NewField("one two three", 20)
	b, box := fieldBench(t, &f)
	after := func(text string) image.Point { return box.Min.Add(image.Pt(4+b.Measure(text), 8)) }
	for want, events := range map[string][]Event{
		"e tw":      {{Kind: Press, Pos: after("one tw")}, {Kind: Motion, Pos: after("on")}},
		"two":       {{Kind: Press, Pos: after("one t"), Double: true}, {Kind: Motion, Pos: after("one t")}},
		"two three": {{Kind: Press, Pos: after("one ")}, {Kind: Release}, {Kind: Press, Pos: after("one two three  "), Shift: true}},
		"one":       {{Kind: Press, Pos: after("one")}, {Kind: Motion, Pos: image.Pt(-50, 0)}},
	} {
		b.send(append(events, Event{Kind: Release})...)
		if b.keys("Ctrl+C"); b.copied != want {
			t.Errorf("copied %q, want %q", b.copied, want)
		}
	}
}

func TestUndoAlwaysLeadsBackAndRedoForward(t *testing.T) {
	words := strings.Fields("'a '玩 'WWWWWWWWWWWWWWWW Left Right Home End Shift+Left Shift+Home Ctrl+Right Backspace Ctrl+Delete Ctrl+X Ctrl+Z Ctrl+Y")
	var f Field
	b, _ := fieldBench(t, &f)
	rapid.Check(t, func(t *rapid.T) {
		f = NewField("one two", 60)
		b.keys(strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 12).Draw(t, "script"), " "))
		edited, steps := f.String(), len(f.undo)
		if b.keys(strings.Join(slices.Repeat([]string{"Ctrl+Z"}, steps), " ")); f.String() != "one two" {
			t.Fatalf("undone to %q", f.String())
		}
		if b.keys(strings.Join(slices.Repeat([]string{"Ctrl+Y"}, steps), " ")); f.String() != edited {
			t.Fatalf("redone to %q, not %q", f.String(), edited)
		}
	})
}
