package format

import (
	"bytes"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// kindOf spells what a header says of how a game was eased.
func kindOf(h replay.Header) string {
	return h.RuleSet.Words() + map[bool]string{true: " known"}[h.Given] + map[bool]string{true: " helped"}[h.Helped]
}

func wantMode(t *testing.T, name string, data []byte, mode int) {
	t.Helper()
	want := []string{
		"classic", "classic known", "classic known helped", "classic", "classic, opening", "classic, no-guess", "classic, no-guess",
		"classic, no-guess", "classic, no-guess", "classic, forgiving", "classic, forgiving",
	}[mode]
	stored := mustDecode(t, "a.msr", replay.Encode(mustDecode(t, name, data)))
	exported, err := writeEVF(stored)
	if got := kindOf(stored.Header); got != want || err != nil || int(exported[9]) != mode {
		t.Errorf("%s in mode %d reads as %q, and is exported in mode %d (%v)", name, mode, got, exported[9], err)
	}
}

func TestEveryFormatsModeIsKeptAndExported(t *testing.T) {
	rmv := buildRMV(2)
	for mode := range modeForgiving + 1 {
		wantMode(t, "a.evf", patched(buildEVF4(), 9, mode), mode)
		wantMode(t, "a.rmv", patched(rmv, bytes.Index(rmv, []byte("more"))-5, mode), mode)
	}
	for number, mode := range map[int]int{1: modeStandard, 2: modeDensity, 3: modeReplayed, 4: modeCheat} {
		wantMode(t, "a.mvf", patched(buildShuffledMVF(false), 82, number), mode)
	}
	for name, mode := range map[string]int{
		"Classic": modeStandard, "UPK": modeReplayed, "Cheat (hinted)": modeCheat, "Density": modeDensity, "Classic NG": modeNoGuess,
	} {
		wantMode(t, "a.rawvf", buildRAWVF("Mode: "+name+"\n"), mode)
	}
}

func TestOurOwnGameIsExportedInTheModeThatTellsMost(t *testing.T) {
	for mode, ease := range map[int]func(*replay.Recording){
		modeStandard:  func(*replay.Recording) {},
		modeReplayed:  func(rec *replay.Recording) { rec.Given, rec.RuleSet.NoGuess = true, true },
		modeCheat:     func(rec *replay.Recording) { rec.Helped, rec.Given = true, true },
		modeOpening:   func(rec *replay.Recording) { rec.RuleSet.FirstClick = minefield.Opening },
		modeNoGuess:   func(rec *replay.Recording) { rec.RuleSet.NoGuess, rec.RuleSet.FirstClick = true, minefield.Opening },
		modeForgiving: func(rec *replay.Recording) { rec.RuleSet.Forgiving = true },
	} {
		rec := fixture.Recording(sampleLayout(), fixture.Open(0, 0))
		rec.Given = false
		ease(rec)
		data, _ := writeEVF(rec)
		wantMode(t, "a.evf", data, mode)
	}
}

func TestAnUnrankedGameIsNotExportedAsOneThatCanBeARecord(t *testing.T) {
	rec := fixture.Recording(sampleLayout(), fixture.Open(0, 0))
	rec.Given, rec.Unranked = false, true
	data, _ := writeEVF(rec)
	wantMode(t, "a.evf", data, modeReplayed)
}

func TestPracticeFromAnImportedGameIsOurOwnOnAKnownBoard(t *testing.T) {
	player := play.NewPlayer(mustDecode(t, "a.evf", patched(buildEVF4(), 9, 7)))
	player.Seek(time.Second)
	if data, _ := writeEVF(player.Practice()); data[9] != modeReplayed || data[1]&evfTranscoded != 0 {
		t.Errorf("mode %d, summary %#x", data[9], data[1])
	}
}
