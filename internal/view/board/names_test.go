package board

import (
	"image"
	"testing"
)

func TestColumnsAreNamedAsInASpreadsheet(t *testing.T) {
	for column, want := range map[int]string{0: "A5", 25: "Z5", 26: "AA5", 51: "AZ5", 52: "BA5", 701: "ZZ5", 702: "AAA5", 999: "ALL5"} {
		if got := Place(image.Pt(column, 4)); got != want {
			t.Errorf("column %d is %s, want %s", column, got, want)
		}
	}
}
