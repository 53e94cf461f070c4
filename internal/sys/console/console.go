// Package console finds a way to reach the user with text, even from a program that has no console.
package console

import (
	"strings"
	"unicode"
)

const boxTitle = "Minesweeper"

// sentences rewords error lines for a box, which has the program's name as its title.
func sentences(printed string) string {
	var lines []string
	for line := range strings.Lines(printed) {
		if clause := []rune(strings.TrimSpace(strings.TrimPrefix(line, "minesweeper:"))); len(clause) > 0 {
			clause[0] = unicode.ToUpper(clause[0])
			lines = append(lines, string(clause)+".")
		}
	}
	return strings.Join(lines, "\n")
}
