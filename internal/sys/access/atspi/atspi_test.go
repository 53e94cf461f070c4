//go:build linux

package atspi

import (
	"slices"
	"testing"

	"github.com/godbus/dbus/v5"
	"pgregory.net/rapid"

	"minesweeper/internal/sys/access"
)

func TestAPathLeadsBackToItsObject(t *testing.T) {
	for _, r := range []access.Ref{{Node: 7}, {Node: 7, Cell: 1_000_000, Called: "未翻开，ALL1000"}} {
		if got, ok := parsePath(pathOf(r)); !ok || got != r || !pathOf(r).IsValid() {
			t.Errorf("%s gives %+v (%t), want %+v", pathOf(r), got, ok, r)
		}
	}
}

func FuzzParsePath(f *testing.F) {
	f.Add(objectPaths + "8_11_322c204232")
	f.Add(objectPaths + "8_1_ff")
	f.Fuzz(func(t *testing.T, path string) {
		r, ok := parsePath(dbus.ObjectPath(path))
		if ok && (pathOf(r) != dbus.ObjectPath(path) || string([]rune(r.Called)) != r.Called) {
			t.Errorf("%q gives %+v", path, r)
		}
	})
}

func TestAnEditMakesOneTextOfTheOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOfN(rapid.SampledFrom([]rune("ab雷")), 0, 6, -1)
		before, after := text.Draw(t, "before"), text.Draw(t, "after")
		at, gone, added := edit(before, after)
		if got := string(slices.Replace([]rune(before), at, at+len([]rune(gone)), []rune(added)...)); got != after {
			t.Errorf("replacing %q by %q at %d gives %q", gone, added, at, got)
		}
	})
}
