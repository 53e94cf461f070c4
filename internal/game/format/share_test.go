package format

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// sampleLine is the sample layout with its start at (1,2), in version 1.
const sampleLine = "msboard1-5x3-2-rygjmk2y"

func pastedBoard(text string) (*replay.Recording, error) {
	c, err := Paste(text)
	if err != nil {
		return nil, err
	}
	return c.AsRecording()
}

func TestShareLinesComeBack(t *testing.T) {
	rng := fixture.Rand(1)
	for range 500 {
		size := image.Pt(1+rng.IntN(40), 1+rng.IntN(40))
		level := minefield.Level{Size: size, Mines: rng.IntN(size.X*size.Y) >> rng.IntN(6)}
		start := &image.Point{X: rng.IntN(size.X), Y: rng.IntN(size.Y)}
		layout := minefield.Deal(level, *start, minefield.Safe, rng)
		if rng.IntN(2) == 0 {
			start = nil
		}
		rec, err := pastedBoard(ShareLine(layout, start))
		if err != nil || !reflect.DeepEqual(rec.Start, start) {
			t.Fatalf("%v from %v: got %+v, %v", level, start, rec, err)
		}
		wantRows(t, rec, layout.Rows()...)
	}
}

func TestAnExpertLineIsShort(t *testing.T) {
	layout := minefield.Deal(minefield.Level{Size: image.Pt(30, 16), Mines: 99}, image.Point{}, minefield.Safe, fixture.Rand(1))
	if line := ShareLine(layout, &image.Point{}); len(line) > 105 {
		t.Errorf("%s has %d characters", line, len(line))
	}
}

func TestABoardIsFoundInPastedText(t *testing.T) {
	if got := ShareLine(sampleLayout(), &image.Point{X: 1, Y: 2}); got != sampleLine {
		t.Errorf("line = %s, want %s", got, sampleLine)
	}
	for _, text := range []string{
		sampleLine,
		"Try this one: `" + sampleLine + "` and tell me your time",
		sampleLine + " good luck",
		strings.ToUpper(sampleLine),
		"> " + sampleLine[:5] + "\r\n> " + sampleLine[5:20] + "\u200b\n  " + sampleLine[20:],
		sampleLine[:18] + " sorry, again: " + sampleLine,
		"Try this one:\n```\n...*.\n.....\n....*\n```\n",
	} {
		rec, err := pastedBoard(text)
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		wantRows(t, rec, sampleLayout().Rows()...)
	}
}

func TestADamagedLineIsRefused(t *testing.T) {
	for i := len("msboard1-"); i < len(sampleLine); i++ {
		_, err := pastedBoard(sampleLine[:i])
		wantError(t, err, "cut short or damaged")
		for _, letter := range strings.ReplaceAll(shareAlphabet, sampleLine[i:i+1], "") {
			_, err := pastedBoard(sampleLine[:i] + string(letter) + sampleLine[i+1:])
			wantError(t, err, "cut short or damaged")
		}
	}
}

func TestOtherPastedTextIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "holds no board",
		"hello":                    "holds no board",
		"...":                      "holds no board",
		"msboard2-anything":        "newer version",
		"msboard1-9999x9999-1-abc": "damaged",
		"*..\n..\n":                "line 2",
	} {
		_, err := pastedBoard(text)
		wantError(t, err, want)
	}
}
