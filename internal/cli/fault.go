package cli

import (
	"fmt"
	"os"
	"strings"
	"time"

	"minesweeper/internal/store"
	"minesweeper/internal/sys/fault"
	"minesweeper/internal/window/launch"
)

// guarded runs a command. If it panics, the stack goes to a log and one sentence names that file.
func guarded(env Env, run func() (status int)) (status int) {
	f := fault.Catch(func() { status = run() })
	if f == nil {
		return status
	}
	version := strings.TrimSpace(launch.Version + " " + launch.Revision())
	details := "its details could not be written down"
	if path, err := f.Log(version, time.Now(), store.Open(env.Home).FaultFolder(), os.TempDir()); err == nil {
		details = "to report it, send the file " + path
	}
	(&call{Env: env}).warn(fmt.Errorf("a fault in the program stopped it (%w); saved games and records are safe, and %s", f, details))
	return exitFailure
}
