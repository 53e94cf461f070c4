// Package console finds a way to reach the user with text, even from a program that has no console.
package console

import "strings"

const boxTitle = "Minesweeper"

// boxText drops the program's name from the start of each line, since a box has it as its title.
func boxText(printed string) string {
	return strings.TrimSpace(strings.ReplaceAll("\n"+printed, "\nminesweeper: ", "\n"))
}
