//go:build linux && orca

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/byear"
	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/store/stats"
)

// orcaScript runs Orca with no voice and no braille display, and has it write its log line by line.
const orcaScript = `
import builtins, runpy, sys
log, plain = sys.argv[1], builtins.open
builtins.open = lambda name, *a, **k: plain(name, "w", 1) if name == log else plain(name, *a, **k)
sys.modules["brlapi"] = sys.modules["speechd"] = None
sys.argv = ["/usr/bin/orca", "--debug-file", log]
runpy.run_path(sys.argv[0], run_name="__main__")
`

var spoken = regexp.MustCompile(`(?m)SPEECH OUTPUT: +'(.*?)' ?(?:\{|\[|voice=|None|$)`)

// orca is the real screen reader. Only one can run for each user.
type orca struct {
	log  string
	read int
}

// speech gives what has been said since it was last asked, once the log stands still. Orca tells in no other way that it is done.
func (o *orca) speech() string {
	var log []byte
	for size := -1; len(log) != size; log, _ = os.ReadFile(o.log) { // it is not there at first
		size = len(log)
		time.Sleep(150 * time.Millisecond)
	}
	var said []string
	for _, found := range spoken.FindAllSubmatch(log[o.read:], -1) {
		said = append(said, strings.Join(strings.Fields(string(found[1])), " "))
	}
	o.read = len(log)
	return strings.Join(said, " | ")
}

func (o *orca) await(t *testing.T, text string) {
	t.Helper()
	xvfb.Await(t, func() error {
		if said := o.speech(); !strings.Contains(said, text) {
			return fmt.Errorf("heard %q, not %q", said, text)
		}
		return nil
	})
}

func TestOrcaLeadsToAWin(t *testing.T) {
	xvfb.Need(t, "orca", "dbus-daemon", xvfb.BusLauncher)
	d := newManagedDesk(t)
	bus, o := d.StartBus(), &orca{log: filepath.Join(t.TempDir(), "orca.log")}
	reader := d.Launch(bus.Join(d.Command("/usr/bin/python3", "-c", orcaScript, o.log)))
	t.Cleanup(func() { reader.Signal(os.Kill) }) // it would first want to say goodbye
	o.await(t, "Screen reader on")
	g := d.startCommand(bus.Join(d.minesweeper()))
	o.await(t, "The arrows move")

	player := byear.Player{TB: t, Press: func(stroke string) string {
		key := strings.NewReplacer("Space", "space", "Enter", "Return").Replace(stroke)
		if len(key) == 1 {
			key = strings.ToLower(key)
		}
		g.keys(key)
		said := o.speech()
		t.Logf("%s: %s", stroke, said)
		return said
	}}
	player.Learn()
	player.Win()
	d.wantHistory(stats.Won)
}
