// Minesweeper is the classic game, with fair boards, hints, reviews and replays in its menus.
package main

import (
	"os"

	"golang.org/x/term"

	"minesweeper/internal/cli"
)

func main() {
	os.Exit(cli.Run(cli.Env{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
		Terminal: term.IsTerminal(int(os.Stderr.Fd())),
		Home:     os.Getenv("MINESWEEPER_HOME"),
	}, os.Args[1:]))
}
