//go:build bench && linux

package window

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"minesweeper/internal/dev/xvfb"
)

// program is something to measure.
type program struct {
	name      string
	args, env []string
	cell      image.Point // the middle of one of its cells, on the screen
}

func build(b *testing.B, pkg string) string {
	path := filepath.Join(b.TempDir(), filepath.Base(pkg))
	if err := xvfb.Build(pkg, path, "-tags=bench"); err != nil {
		b.Fatal(err)
	}
	return path
}

// game gives our own program, with a cell that is in place at scale 1.
func game(name, executable string, flags ...string) program {
	return program{name: name, args: append([]string{executable}, flags...), cell: image.Pt(12+16*7+8, 75+16*7+8)}
}

func inFolder(home string) []string { return []string{"MINESWEEPER_HOME=" + home} }

// command gives each start a new folder, unless the program has its own.
func (s *screen) command(p program) *exec.Cmd {
	cmd := s.Command(p.args[0], p.args[1:]...)
	if filepath.Base(p.args[0]) == "minesweeper" {
		s.bus.Join(cmd)
	}
	cmd.Env = slices.Concat(cmd.Env, inFolder(s.b.TempDir()), p.env)
	return cmd
}

// run is a program whose window has come to rest.
type run struct {
	*xvfb.Process
	window xvfb.Window
	b      *testing.B
}

func (s *screen) open(p program) run {
	r := run{Process: s.Launch(s.command(p)), b: s.b}
	r.window = s.WindowOf(r.Process)
	s.awaitQuiet(600 * time.Millisecond)
	return r
}

// megabytes reads a line of the process's status: VmRSS for now, or VmHWM for the peak.
func (r run) megabytes(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.ID()))
	var kibibytes float64
	if err == nil {
		_, line, _ := strings.Cut(string(status), field+":")
		_, err = fmt.Sscan(line, &kibibytes)
	}
	if err != nil {
		r.b.Fatal(err)
	}
	return kibibytes * 1024 / 1e6
}

// cpuTime reads the clock that clock_getcpuclockid(3) would give for the process.
func (r run) cpuTime() time.Duration {
	var t unix.Timespec
	if err := unix.ClockGettime(int32(^r.ID()<<3|2), &t); err != nil {
		r.b.Fatal(err)
	}
	return time.Duration(t.Nano())
}

// samples holds the measurements of one figure, by the name of the program.
type samples map[string][]float64

func (s samples) add(name string, value float64) { s[name] = append(s[name], value) }

func (s samples) addTime(name string, t time.Duration) { s.add(name, t.Seconds()*1000) }

func (s samples) median(name string) float64 {
	sorted := slices.Sorted(slices.Values(s[name]))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}

// report gives each program's median, and the ratio of one to another.
func (s samples) report(b *testing.B, unit, of, to string) {
	b.ReportMetric(0, "ns/op") // which leaves it out
	for name := range s {
		b.ReportMetric(s.median(name), unit+"/"+name)
	}
	b.ReportMetric(s.median(of)/s.median(to), unit+"-ratio")
}
