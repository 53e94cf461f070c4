//go:build cgo

// Package desktop runs the game in a GLFW window. It is the only importer of glfw.
package desktop

import (
	"io"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	systemlocale "github.com/jeandeaual/go-locale"

	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/clipboard"
	"minesweeper/internal/sys/clock"
	"minesweeper/internal/sys/fault"
	"minesweeper/internal/sys/speaker"
	"minesweeper/internal/window/app"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode"
)

// Run opens the window and returns when it closes. Call it on the program's main thread.
func Run(options launch.Options) error {
	log.SetOutput(io.Discard) // glfw logs what it cannot return; we say it in our own words
	if err := initialise(); err != nil {
		return err
	}
	defer terminate()
	work := newWorkers(glfw.PostEmptyEvent)
	defer work.stop()

	w := &window{clock: clock.New(uptime)}
	preferred, _ := systemlocale.GetLocales() // with none, the language is English
	w.app = app.New(mode.Host{
		Now: w.clock.Now, Wall: time.Now, Run: work.run, Write: work.write,
		Play: speaker.New().Play, Clipboard: clipboard.Text, SetClipboard: glfw.SetClipboardString,
		Language: locale.Best(preferred),
	}, store.Open(options.Home), options)
	if err := w.open(); err != nil {
		return err
	}
	fault.Finally(func() { w.loop(work) }, w.close) // the game is saved on a panic too
	return nil
}

func (w *window) close() {
	w.app.Close(w.place.Home())
	w.Hide() // the last writes may be slow
}

// terminate gives up on a clipboard manager that does not take over what was copied. GLFW would wait for ever.
func terminate() {
	const patience = 2 * time.Second
	defer time.AfterFunc(patience, func() { os.Exit(0) }).Stop()
	glfw.Terminate()
}

func (w *window) loop(work *workers) {
	w.app.Start()

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	work.run(func() func() {
		<-signals
		return func() { w.SetShouldClose(true) }
	})

	w.draw()
	trimHeap()
	for !w.ShouldClose() && !w.app.Quitting() {
		w.app.Tick()
		w.draw()
		wait, timed := w.app.NextTick()
		w.clock.Expect(wait, timed)
		if timed {
			glfw.WaitEventsTimeout(max(wait, time.Millisecond).Seconds()) // GLFW aborts on a negative wait
		} else {
			glfw.WaitEvents()
		}
		w.followScreens()
		w.noticeSleep()
		work.deliver()
	}
}
