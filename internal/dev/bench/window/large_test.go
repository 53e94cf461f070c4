//go:build bench && linux

package window

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/dev/xvfb"
)

func sides() []int { return []int{100, 316, 1000} }

// onScreens runs a benchmark on a small screen, where a redraw is cheapest, and on a large one.
func onScreens(b *testing.B, measure func(s *screen, executable string)) {
	executable := build(b, "minesweeper")
	for _, size := range []image.Point{{1280, 720}, {1920, 1080}} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) { measure(newScreen(b, size), executable) })
	}
}

// Every window gets the size that the largest board's takes, and "filling" is the largest board
// that shows whole in it.
func BenchmarkFrame(b *testing.B) {
	onScreens(b, func(s *screen, executable string) {
		board := func(name string, columns, rows int) program {
			return game(name, executable, "--scale", "1", "--level", fmt.Sprintf("%dx%d/%d", columns, rows, columns*rows/5))
		}
		var programs []program
		var runs []run
		for _, side := range sides() {
			programs = append(programs, board(fmt.Sprint(side), side, side))
			runs = append(runs, s.open(programs[len(runs)]))
		}
		size := runs[len(runs)-1].window.Bounds().Size()
		filling := size.Sub(image.Pt(24, 87+32)).Div(16) // less the frame, the panel and the strip
		programs = append(programs, board("filling", filling.X, filling.Y))
		runs = append(runs, s.open(programs[len(runs)]))
		for _, r := range runs {
			xproto.ConfigureWindow(s.Conn, r.window.ID, xproto.ConfigWindowWidth|xproto.ConfigWindowHeight, []uint32{uint32(size.X), uint32(size.Y)})
		}

		redraws, presses := samples{}, samples{}
		for range 8 {
			for i, p := range programs {
				s.raise(runs[i].window)
				for range 6 {
					redraws.addTime(p.name, s.timeRedraw(runs[i].window))
					presses.addTime(p.name, s.timeRightPress(p.cell))
				}
			}
		}
		redraws.report(s.b, "redraw-ms", "1000", "filling")
		presses.report(s.b, "press-ms", "1000", "filling")
	})
}

// With one mine the first click floods the board, and with this seed it wins.
func BenchmarkFlood(b *testing.B) {
	onScreens(b, func(s *screen, executable string) {
		times, peaks := samples{}, samples{}
		for range 5 {
			for _, side := range sides() {
				name, home := fmt.Sprint(side), s.b.TempDir()
				p := game(name, executable, "--seed", "1", "--level", fmt.Sprintf("%dx%[1]d/1", side))
				p.env = inFolder(home)
				r := s.open(p)
				if side == 1000 {
					var ten time.Duration
					for range 10 {
						ten += s.timeRedraw(r.window)
					}
					times.addTime("ten-redraws", ten)
				}
				times.addTime(name, s.timeFlood(p.cell))
				s.review(home)
				peaks.add(name, r.megabytes("VmHWM"))
				r.Stop()
			}
		}
		times.report(s.b, "ms", "1000", "ten-redraws")
		peaks.report(s.b, "peak-MB", "1000", "100")
	})
}

// timeFlood gives the time from the release until a cell some way off has opened.
func (s *screen) timeFlood(cell image.Point) time.Duration {
	s.point(cell)
	s.timeChange(cell, func() { s.send(xproto.ButtonPress, xproto.ButtonIndex1) })
	s.awaitQuiet(50 * time.Millisecond)
	return s.timeChange(cell.Add(image.Pt(160, 160)), func() { s.send(xproto.ButtonRelease, xproto.ButtonIndex1) })
}

// review waits until the game is stored with its review, and then opens that in the window.
func (s *screen) review(home string) {
	xvfb.Await(s.b, func() error {
		history, _ := os.ReadFile(filepath.Join(home, "history.jsonl"))
		if !bytes.Contains(history, []byte(`"verdict":"won"`)) {
			return errors.New("the history has no reviewed win")
		}
		return nil
	})
	const keyR = 27
	s.timeUntil(func() {
		s.send(xproto.KeyPress, keyR)
		s.send(xproto.KeyRelease, keyR)
	}, func() bool { return true })
	s.awaitQuiet(400 * time.Millisecond)
}
