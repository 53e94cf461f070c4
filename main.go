// Minesweeper is the classic game, with fair boards, hints, reviews and replays in its menus.
package main

import (
	"os"
	"runtime"

	"golang.org/x/term"

	"minesweeper/internal/cli"
	"minesweeper/internal/sys/console"
	"minesweeper/internal/sys/filesystem"
	"minesweeper/internal/window/desktop"
)

// GLFW must run on the thread that the process started on, and only init is sure to be there.
func init() { runtime.LockOSThread() }

func main() {
	stdout, stderr, flush := console.Open()
	status := cli.Run(cli.Env{
		Stdin: os.Stdin, Stdout: stdout, Stderr: stderr,
		Terminal:  term.IsTerminal(int(os.Stderr.Fd())),
		Wildcards: !filesystem.ShellExpands,
		Home:      os.Getenv("MINESWEEPER_HOME"),
		Window:    desktop.Run,
	}, os.Args[1:])
	flush()
	os.Exit(status)
}
