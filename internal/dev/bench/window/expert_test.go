//go:build bench && linux

package window

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/xvfb"
	"minesweeper/internal/store/stats"
)

func usualScreen(b *testing.B) *screen { return newScreen(b, image.Pt(1920, 1080)) }

func expert(executable string) program {
	p := game("game", executable, "--level", "expert", "--scale", "2")
	p.cell = p.cell.Mul(2)
	return p
}

// rivals gives the game at expert, an empty window of its size, and the peers that are installed.
func (s *screen) rivals() []program {
	ours, empty := expert(build(s.b, "minesweeper")), build(s.b, "minesweeper/internal/dev/bench/window/empty")
	trial := s.open(ours)
	size := trial.window.Bounds().Size()
	trial.Stop()
	programs := []program{ours, {name: "empty", cell: ours.cell, args: []string{empty, fmt.Sprintf("%dx%d", size.X, size.Y)}}}
	for _, peer := range [][2]string{{"sgt-mines", "30x16n99"}, {"gnome-mines", "--big"}} {
		path, err := exec.LookPath(peer[0])
		if err != nil {
			path, err = exec.LookPath("/usr/games/" + peer[0]) // which root's PATH leaves out
		}
		if err != nil {
			s.b.Logf("%s is not installed", peer[0])
			continue
		}
		programs = append(programs, program{
			name: peer[0], cell: image.Pt(200, 200), args: []string{path, peer[1]},
			env: []string{"NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory"}, // GTK would look for a desktop's services
		})
	}
	return programs
}

// timeStarts gives the times until a cell looks as it does when the window is at rest. The first
// start of each, which learns that look, also fills the caches of the disk and of the shaders.
func (s *screen) timeStarts(programs []program, rounds int) samples {
	s.point(image.Point{})
	looks := map[string][]byte{}
	for _, p := range programs {
		r := s.open(p)
		looks[p.name] = s.around(p.cell)
		r.Stop()
	}
	times := samples{}
	for range rounds {
		for _, p := range programs {
			s.awaitQuiet(50 * time.Millisecond)
			var process *xvfb.Process
			cmd := s.command(p)
			times.addTime(p.name, s.timeUntil(
				func() { process = s.Launch(cmd) },
				func() bool { return bytes.Equal(s.around(p.cell), looks[p.name]) },
			))
			process.Stop()
		}
	}
	return times
}

// "first-ever" is the game without Mesa's cache of compiled shaders.
func BenchmarkStart(b *testing.B) {
	s := usualScreen(b)
	programs := s.rivals()
	first := programs[0]
	first.name, first.env = "first-ever", []string{"MESA_SHADER_CACHE_DISABLE=true"}
	s.timeStarts(append(programs, first), 21).report(b, "ms", "game", "empty")
}

func BenchmarkStartWith100kGames(b *testing.B) {
	s, executable, home := usualScreen(b), build(b, "minesweeper"), b.TempDir()
	record := stats.NewRecord(fixture.Recording(fixture.Layout(".*"), fixture.Open(0, 0)), true)
	var history []byte
	for i := range 100_000 {
		record.ID = fmt.Sprintf("20260101-120000-%010x", i)
		record.Replay = "replays/" + record.ID + ".msr"
		played, err := stats.GameLine(record)
		s.Check(err)
		review, err := stats.ReviewLine(record.ID, stats.Review{Verdict: "won"})
		s.Check(err)
		history = append(append(history, played...), review...)
	}
	s.Check(os.WriteFile(filepath.Join(home, "history.jsonl"), history, 0o600))
	// With no flags, a start also looks for a game to resume.
	long, none := game("100k", executable), game("none", executable)
	long.env, none.env = inFolder(home), inFolder(b.TempDir())
	s.timeStarts([]program{long, none}, 21).report(b, "ms", "100k", "none")
}

// Memory is read after the presses, so that it takes in all that drawing needs.
func BenchmarkPressAndMemory(b *testing.B) {
	s := usualScreen(b)
	programs, times, memory := s.rivals(), samples{}, samples{}
	for range 5 {
		for _, p := range programs {
			r := s.open(p)
			for range 24 {
				times.addTime(p.name, s.timeRightPress(p.cell))
			}
			memory.add(p.name, r.megabytes("VmRSS"))
			r.Stop()
		}
	}
	times.report(b, "ms", "game", "empty")
	memory.report(b, "MB", "game", "empty")
}

func BenchmarkIdle(b *testing.B) {
	const span = 10 * time.Second
	s := usualScreen(b)
	p := expert(build(b, "minesweeper"))
	r := s.open(p)
	watch := func(state string) {
		s.awaitQuiet(500 * time.Millisecond)
		before := r.cpuTime()
		time.Sleep(span)
		b.ReportMetric(100*(r.cpuTime()-before).Seconds()/span.Seconds(), state+"-%core")
		b.ReportMetric(float64(len(s.drawn))/span.Seconds(), state+"-frames/s")
	}
	watch("idle")
	s.point(p.cell)
	s.send(xproto.ButtonPress, xproto.ButtonIndex1)
	s.send(xproto.ButtonRelease, xproto.ButtonIndex1)
	watch("ticking")
	b.ReportMetric(0, "ns/op")
}

// A dialog has opened when its window has covered a point in the middle of the screen. Each is the
// first of its run, which is the slowest.
func BenchmarkDialog(b *testing.B) {
	const keyF1, keyF4, keyF5 = 67, 70, 71
	s, executable, times := usualScreen(b), build(b, "minesweeper"), samples{}
	for range 9 {
		for name, key := range map[string]byte{"help": keyF1, "statistics": keyF4, "options": keyF5} {
			r := s.open(expert(executable))
			watched := image.Pt(500, 300)
			if key == keyF4 { // it opens beside the game
				watched.X = 1700
			}
			times.addTime(name, s.timeChange(watched, func() {
				s.send(xproto.KeyPress, key)
				s.send(xproto.KeyRelease, key)
			}))
			r.Stop()
		}
	}
	times.report(b, "ms", "statistics", "options")
}
