package format

import (
	"strings"
	"testing"
)

func TestTypedTextReadsAsItsWriterMeant(t *testing.T) {
	for text, want := range map[string]string{
		"..101..\n..101..\n":                           "##101##/##101##",
		"[[0, 1, 10],\n [0, 1, 11]]\n":                 "01#/01F",
		"board = [[0,1,12],[0,1,14],[0,1,15]]  # mine": "01#/01F/01#",
		"[\n  [\n    1,\n    10\n  ]\n]":               "1#",
		"? ?  1\n? ? 1\n":                              "##1/##1",
	} {
		c, err := Decode("a.txt", []byte(text))
		if err != nil || c.Position == nil {
			t.Errorf("%q: %v", text, err)
		} else if got := strings.ReplaceAll(c.Position.String(), "\n", "/"); got != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
	wantRows(t, mustDecode(t, "a.txt", []byte("[[-1, 1], [1, 1]]")), "*.", "..")
}

func TestUnclearTextIsRefusedWithItsCause(t *testing.T) {
	for text, want := range map[string]string{
		"??1 1??\n??1 1??\n":             "line 1 has a gap among its cells; write 0",
		"??101??\n??1 1??\n":             "line 2 has a gap",
		"? 1   1 ?\n? 1   1 ?\n":         "line 1 has a gap",
		"*1 1*\n11 11\n":                 "line 1 has a gap",
		"XXXM\nXXXX\nMXXX\n":             "both “X” and “M” stand for a mine",
		"[[0, 1, 10],\n [0, 1, 9]]":      "row 2 has 9",
		"[[0, 1, 10],\n [0, 1":           "cut short",
		"Look:\n[[0, 1, 10],\n [0, 10]]": "line 3 is 2 wide",
	} {
		_, err := Decode("a.txt", []byte(text))
		wantError(t, err, want)
	}
}
