package command_test

import (
	"slices"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/command"
)

func TestTheTableKeepsThePublicDefaults(t *testing.T) {
	keys := command.DefaultKeys()
	for c, want := range input.DefaultKeymap() {
		if !slices.Equal(keys[c], want) {
			t.Errorf("%s has %v, want %v", c, keys[c], want)
		}
	}
}

func TestNoTwoRowsShareANameAndNoRivalsAKey(t *testing.T) {
	rows, keys := command.Table(true), command.DefaultKeys()
	for i, a := range rows {
		for _, b := range rows[:i] {
			shared := slices.ContainsFunc(keys[input.Command(a.Name)], func(s input.Stroke) bool {
				return slices.Contains(keys[input.Command(b.Name)], s)
			})
			if a.Name == b.Name || shared && command.Rivals(a.Name, b.Name) {
				t.Errorf("%s clashes with %s", a.Name, b.Name)
			}
		}
	}
}

func TestAModesKeysComeFirstAndFollowARebinding(t *testing.T) {
	keys := command.DefaultKeys()
	command.Bind(keys, command.CursorLeft, input.Stroke{Key: "H"})
	for _, c := range []struct {
		scope command.Scope
		key   string
		want  command.Name
	}{
		{command.Playing, "H", command.CursorLeft}, {command.Watching, "H", command.StepBack},
		{command.Watching, "F2", command.NewGame}, {command.Watching, "PgUp", command.PreviousMark},
		{command.Watching, "Left", ""},
	} {
		if got := command.Lookup(keys, c.scope, false, input.Key{Position: c.key}); got != c.want {
			t.Errorf("%s in scope %d is %q, want %q", c.key, c.scope, got, c.want)
		}
	}
}

func TestACallerMayFilterTheTable(t *testing.T) {
	if clear(command.Table(true)); command.NewGame.Row().Keys == "" {
		t.Error("the table has lost a row")
	}
}
