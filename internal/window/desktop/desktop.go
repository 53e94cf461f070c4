//go:build cgo

// Package desktop runs the game in GLFW windows. It is the only importer of glfw.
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
	"minesweeper/internal/sys/notify"
	"minesweeper/internal/sys/speaker"
	"minesweeper/internal/window/app"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode"
)

// Run opens the window and returns when it closes. Call it on the program's main thread.
func Run(options launch.Options) (err error) {
	log.SetOutput(io.Discard) // glfw logs what it cannot return; we say it in our own words
	if err := initialise(); err != nil {
		return err
	}
	defer terminate()
	work := newWorkers(glfw.PostEmptyEvent)
	defer work.stop()

	d := &desk{clock: clock.New(uptime)}
	preferred, _ := systemlocale.GetLocales() // with none, the language is English
	d.app = app.New(mode.Host{
		Now: d.clock.Now, Wall: time.Now, Run: work.run, Write: work.write,
		Play: speaker.New().Play, Clipboard: clipboard.Text, SetClipboard: glfw.SetClipboardString,
		ClipboardPicture: clipboard.Picture, SetClipboardPicture: clipboard.SetPicture,
		Notify: notify.System, Language: locale.Best(preferred),
	}, store.Open(options.Home), options)
	if err := d.open(); err != nil {
		return err
	}
	fault.Finally(func() { err = d.loop(work) }, d.close) // the game is saved on a panic too
	return err
}

func (d *desk) close() {
	d.app.Close(d.place.Home())
	d.closeDialogs(nil)
	d.game.Hide() // the last writes may be slow
}

// terminate gives up on a clipboard manager that does not take over what was copied. GLFW would wait for ever.
func terminate() {
	const patience = 2 * time.Second
	defer time.AfterFunc(patience, func() { os.Exit(0) }).Stop()
	glfw.Terminate()
}

func (d *desk) loop(work *workers) error {
	d.app.Start()

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	work.run(func() func() {
		<-signals
		return func() { d.game.SetShouldClose(true) }
	})

	d.game.paint()
	d.watchForReader(work.post)
	trimHeap()
	for !d.game.ShouldClose() && !d.app.Quitting() {
		d.app.Tick()
		if err := d.draw(); err != nil {
			return err
		}
		wait, timed := d.app.NextTick()
		d.clock.Expect(wait, timed)
		if timed {
			glfw.WaitEventsTimeout(max(wait, time.Millisecond).Seconds()) // GLFW aborts on a negative wait
		} else {
			glfw.WaitEvents()
		}
		d.followScreens()
		d.noticeSleep()
		work.deliver()
	}
	return nil
}
