package locale

import (
	"fmt"
	"strconv"
	"strings"
)

// The arguments that a catalogue words itself. Each takes the verb %s.
type (
	// Count is a whole number from 0 up, with its thousands set apart.
	Count int
	// Ordinal is a place, from 1.
	Ordinal int
	// Series is some names, one after another.
	Series []Message
)

func (c *Catalog) grouped(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0; at -= 3 {
		digits = digits[:at] + c.texts["number.group_sign"] + digits[at:]
	}
	return digits
}

// id follows English, the only one of the languages in which the ending varies.
func (n Ordinal) id() string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return [...]string{"ordinal.first", "ordinal.second", "ordinal.third"}[last-1]
	}
	return "ordinal.other"
}

func (c *Catalog) series(names Series) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = c.Say(name)
	}
	return strings.Join(texts, c.texts["number.series_sign"])
}

// decimal prints a number with a language's decimal sign.
type decimal struct {
	value float64
	sign  string
}

func (d decimal) Format(f fmt.State, verb rune) {
	digits := fmt.Sprintf(fmt.FormatString(f, verb), d.value)
	_, _ = f.Write([]byte(strings.Replace(digits, ".", d.sign, 1))) // fmt's buffer cannot fail
}
