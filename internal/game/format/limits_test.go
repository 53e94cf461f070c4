package format

import (
	"slices"
	"strings"
	"testing"
)

func TestABundleOfBadGamesIsGivenUpWithACount(t *testing.T) {
	read := func(games ...[][]byte) (good int, errs []error) {
		for _, err := range bundledGames(buildEVFS(slices.Concat(games...)...)) {
			if err == nil {
				good++
			} else {
				errs = append(errs, err)
			}
		}
		return good, errs
	}
	bad := func(n int) [][]byte { return slices.Repeat([][]byte{zeros(20)}, n) }
	good := func(n int) [][]byte { return slices.Repeat([][]byte{buildEVF4()}, n) }
	if _, errs := read(bad(1000)); len(errs) != 11 || Failures(errs[0]) != 1 || Failures(CannotRead("a", errs[10])) != 990 {
		t.Errorf("%d errors", len(errs))
	} else {
		wantError(t, errs[10], "100 of its first 100 games", "other 900")
	}
	if read, errs := read(good(150), bad(120), good(1)); read != 151 || len(errs) != 11 || Failures(errs[10]) != 110 {
		t.Errorf("%d games and %d errors", read, len(errs))
	} else {
		wantError(t, errs[10], "120 of its 271 games")
	}
}

func TestAFloodOfLinesIsRefusedUnread(t *testing.T) {
	for _, end := range []string{"\n", "\r"} {
		flood := []byte(strings.Repeat(end, mostLines+1))
		for _, name := range []string{"a.txt", "a.mine"} {
			_, err := Decode(name, flood)
			wantError(t, err, "more than 100000 lines")
		}
	}
	_, err := Decode("a.rawvf", append(buildRAWVF(""), strings.Repeat("\n", mostReplayLines)...))
	wantError(t, err, "more than 5000000 lines")
}
