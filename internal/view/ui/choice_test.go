package ui

import (
	"fmt"
	"image"
	"testing"
)

func TestADropDownIsWorkedByPointerAndKeys(t *testing.T) {
	choices := []string{"apple", "banana", "cherry"}
	for i := range 30 {
		choices = append(choices, fmt.Sprint("number ", i))
	}
	index, under := 0, false
	b := newBench(t, func(u *Context, f *Flow) {
		u.DropDown("fruit", f.Take(FieldHeight), choices, &index)
		u.CheckBox("lies under the open list, all along it", f.Take(3*ChoiceHeight), &under)
	})
	b.click(b.at("apple"))
	if b.click(b.at("banana")); index != 1 || under {
		t.Errorf("a click chose %d, and reached the widget below: %v", index, under)
	}
	b.click(b.at("banana"))
	if b.click(image.Pt(1, 1)); index != 1 || !b.texts["cherry"].Empty() {
		t.Errorf("a click outside left choice %d and texts %v", index, b.texts)
	}
	for _, c := range []struct {
		script string
		want   int
	}{{"Down", 2}, {"Space Up Esc", 2}, {"Alt+Down Up Up Up Enter", 0}, {"'c", 2}, {"'n 'n", 4}, {"F4 End Enter", 32}} {
		if b.keys(c.script); index != c.want || b.answer != "" {
			t.Errorf("%s: choice %d, want %d; the dialog answered %q", c.script, index, c.want, b.answer)
		}
	}
	if b.keys("Space"); !b.at("number 28").In(image.Rectangle{Max: benchSize()}) {
		t.Error("a long list opens away from its choice, or outside the window")
	}
}

func TestTabsCheckBoxesAndRadioButtons(t *testing.T) {
	page, on, radio := 0, false, ""
	b := newBench(t, func(u *Context, f *Flow) {
		inside, _ := u.Tabs("tabs", f.Take(100), []string{"help.rules", "help.signs", "help.keys"}, &page)
		rows := Within(inside)
		u.CheckBox("box", rows.Take(ChoiceHeight), &on)
		for _, name := range []string{"one", "other"} {
			if u.Radio(name, rows.Take(ChoiceHeight), radio == name) {
				radio = name
			}
		}
	})
	want := func(state string) {
		t.Helper()
		if got := fmt.Sprintf("%d %v %s", page, on, radio); got != state {
			t.Errorf("state = %q, want %q", got, state)
		}
	}
	b.keys("Left Tab Space Tab Space")
	want("2 true one")
	b.keys("Ctrl+Tab")
	want("0 true one")
	for _, text := range []string{"Signs", "box", "other"} {
		b.click(b.at(text))
	}
	want("1 false other")
}
