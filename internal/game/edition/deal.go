package edition

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// Grade is how much logic a no-guess board needs.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
	Evil   Grade = "evil"
)

// Grades lists the grades from the easiest.
func Grades() []Grade { return []Grade{Easy, Medium, Hard, Evil} }

// ParseGrade checks a grade that a user typed.
func ParseGrade(text string) (Grade, error) {
	grade := Grade(strings.ToLower(strings.TrimSpace(text)))
	if !slices.Contains(Grades(), grade) {
		return "", locale.M("choice.grade", text, locale.List(Grades()))
	}
	return grade, nil
}

// MostBV3 is more than any board's 3BV.
const MostBV3 = minefield.MaxSide * minefield.MaxSide

// BV3Range is the 3BV that a dealt board may have, both ends included. The zero value allows any.
type BV3Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// Holds reports whether a board of that 3BV may be dealt.
func (r BV3Range) Holds(bv3 int) bool { return r == BV3Range{} || r.Min <= bv3 && bv3 <= r.Max }

// String spells the range as MIN-MAX, or as "" if it allows any.
func (r BV3Range) String() string {
	if r == (BV3Range{}) {
		return ""
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}

// ParseBV3Range checks a range that a user typed. One number is a range of its own.
func ParseBV3Range(text string) (BV3Range, error) {
	low, high, isRange := strings.Cut(strings.Replace(text, "–", "-", 1), "-")
	if !isRange {
		high = low
	}
	least, lowErr := strconv.Atoi(strings.TrimSpace(low))
	most, highErr := strconv.Atoi(strings.TrimSpace(high))
	inOrder := 1 <= least && least <= most && most <= MostBV3
	if lowErr != nil || highErr != nil || !inOrder {
		return BV3Range{}, locale.M("choice.bv3_range", text, MostBV3)
	}
	return BV3Range{least, most}, nil
}
