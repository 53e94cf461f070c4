package stats

import (
	"math"
	"strconv"
	"strings"

	"minesweeper/internal/locale"
)

// Relation is how a number is compared.
type Relation string

// Relations lists them, from the least to the greatest.
func Relations() []Relation { return []Relation{"<", "<=", "=", ">=", ">"} }

// Condition asks for the games whose number stands in a relation to a value. One that has no such number never fits.
type Condition struct {
	Number     *Number
	Relation   Relation
	Value      float64
	ForScripts bool // the number is as [Number.ForScripts] gives it
}

// ParseCondition reads a script's condition, such as "time_ms<60000".
func ParseCondition(text string) (Condition, error) {
	at := strings.IndexAny(text, "<=>")
	if at < 0 {
		return Condition{}, locale.M("where.no_relation", text)
	}
	c, rest := Condition{ForScripts: true}, text[at:]
	for _, relation := range Relations() {
		if strings.HasPrefix(rest, string(relation)) && len(relation) > len(c.Relation) {
			c.Relation = relation
		}
	}
	var err error
	if c.Number, err = ParseKey(text[:at]); err == nil {
		c.Value, err = ParseValue(rest[len(c.Relation):])
	}
	return c, err
}

// ParseKey reads the key of a number.
func ParseKey(text string) (*Number, error) {
	text = strings.TrimSpace(text)
	if n := NumberWithKey(strings.ToLower(text)); n != nil {
		return n, nil
	}
	return nil, locale.M("where.no_key", text, locale.List(NumberKeys()))
}

// NumberKeys lists the keys of the numbers.
func NumberKeys() (keys []string) {
	for _, n := range numbers() {
		keys = append(keys, n.Key)
	}
	return keys
}

// ParseValue reads the value of a condition.
func ParseValue(text string) (float64, error) {
	text = strings.TrimSpace(text)
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, locale.M("where.not_a_number", text)
	}
	return value, nil
}

// test gives the condition as a function for one goroutine.
func (c Condition) test() func(*Record) bool {
	const unseen = 0.5e-6 // JSON has six decimals, and what it prints must count as equal
	of := c.Number.ForPeople()
	if c.ForScripts {
		of = c.Number.ForScripts()
	}
	allows := func(sign string) bool { return strings.Contains(string(c.Relation), sign) }
	less, equal, more := allows("<"), allows("="), allows(">")
	return func(r *Record) bool {
		value, has := of(r)
		switch {
		case !has:
			return false
		case math.Abs(value-c.Value) <= unseen:
			return equal
		case value < c.Value:
			return less
		}
		return more
	}
}
