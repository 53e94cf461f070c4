package app

import (
	"cmp"
	"context"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/internal/window/sizing"
	"minesweeper/minefield"
	"minesweeper/render"
)

// window plays the desktop's part with a clock and workers that move only when told to.
type window struct {
	*App
	t    *testing.T
	home string

	now          time.Duration
	wall         time.Time
	jobs         fixture.Jobs
	files        fixture.Notifier
	holdJobs     bool // answers wait for jobs.Step or jobs.Finish
	fixedSize    bool // the window system grants no size
	mayClip      bool // the window may be made too small for anything
	clipboard    string
	clipboardErr error
	clipped      []byte // a picture on the clipboard
	sounds       []sound.Sound
	closed       bool

	front *Dialog     // that has the keyboard, or nil for the game's window
	texts []shownText // of the last frames, from the lowest window
	reader
}

type shownText struct {
	text  string
	box   image.Rectangle
	whole bool
	in    *Dialog
}

// hear notes the text that a window draws.
func (w *window) hear(frame *render.Frame, in *Dialog) {
	frame.OnText = func(text string, box image.Rectangle, whole bool) {
		w.texts = append(w.texts, shownText{text, box, whole, in})
	}
}

// surface is what the desktop needs of any window.
type surface interface {
	Pointer(input.Event)
	Key(input.Key, KeyAction)
	Type(rune)
	Wheel(right, down float64, mods input.Mods)
}

func (w *window) surfaceOf(d *Dialog) surface {
	if d == nil {
		return w.App
	}
	return d
}

func fullHD() sizing.Display {
	return sizing.Display{Room: image.Pt(1912, 1040), ContentScale: 1}
}

func start(t *testing.T, options launch.Options) *window {
	t.Helper()
	return startOn(t, fullHD(), options)
}

func startOn(t *testing.T, display sizing.Display, options launch.Options) *window {
	t.Helper()
	if options.Home == "" {
		options.Home = t.TempDir()
	}
	w := &window{t: t, home: options.Home, now: time.Minute, wall: time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)}
	w.App = New(mode.Host{
		Now: func() time.Duration { return w.now }, Wall: func() time.Time { return w.wall },
		Run: w.jobs.Run, Write: w.jobs.Run, Rand: fixture.Rand(1),
		Play:             func(s sound.Sound) { w.sounds = append(w.sounds, s) },
		Clipboard:        func(context.Context) (string, error) { return w.clipboard, w.clipboardErr },
		SetClipboard:     func(text string) { w.clipboard = text },
		ClipboardPicture: func(context.Context) ([]byte, error) { return w.clipped, w.clipboardErr },
		SetClipboardPicture: func(png []byte) error {
			w.clipped = png
			return w.clipboardErr
		},
		Notify:   w.files.Open,
		Language: locale.English,
	}, store.Open(options.Home), options)
	w.settings.Experience, w.settings.NameAsked = settings.HasWon, true // but see asNewcomer
	w.hear(&w.scene.Frame, nil)
	w.SetDisplay(display)
	w.Resized(w.Size().Size)
	w.Start()
	w.turn()
	t.Cleanup(w.quit)
	return w
}

// asNewcomer gives the window the experience that its settings file has.
func (w *window) asNewcomer() *window {
	w.t.Helper()
	stored, _ := store.Open(w.home).Settings()
	w.settings.Experience, w.settings.NameAsked = stored.Experience, stored.NameAsked
	w.update()
	w.turn()
	return w
}

// onBoard gives the options that play a drawn board.
func onBoard(rows ...string) launch.Options {
	return launch.Options{File: replay.OfBoard(fixture.Layout(rows...), nil, edition.DefaultRuleSet())}
}

// withSettings gives a home that holds a settings file.
func withSettings(t *testing.T, text string) string {
	t.Helper()
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "settings.toml"), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return home
}

// turn is one pass of the desktop's loop. Every frame of every test is checked for clipped text, for its widgets,
// and for what a screen reader would get of it.
func (w *window) turn() {
	w.t.Helper()
	w.Tick()
	if !w.holdJobs {
		w.jobs.Finish()
	}
	if request := w.Size(); !request.Granted && !w.fixedSize {
		w.Resized(request.Size)
	}
	w.checkTree()
	w.draw()
	w.checkWidgets()
	w.tellReader()
	for _, shown := range w.texts {
		if !shown.whole && !w.fixedSize && !w.mayClip {
			w.t.Errorf("%s at %d%%: %q is clipped", w.scene.Words.Language(), w.scene.Text, shown.text)
		}
	}
}

func (w *window) draw() {
	w.t.Helper()
	w.texts = w.texts[:0]
	w.Frame()
	w.drawDialogs()
}

// drawDialogs gives each dialog the size that it asks for, and the keyboard to the window that should have it.
func (w *window) drawDialogs() {
	w.t.Helper()
	for _, d := range w.Dialogs() {
		shape := d.Shape()
		if shape.Ample == (image.Point{}) {
			d.Resized(shape.Least)
		} else {
			d.Resized(enclosing(cmp.Or(d.size, shape.Ample), shape.Least))
		}
		w.hear(&d.frame, d)
		d.Frame()
	}
	if d, raises := w.Raise(); raises {
		w.front = d
	}
	if w.front != nil && !slices.Contains(w.Dialogs(), w.front) {
		w.t.Fatalf("%T has the keyboard, but no window", w.front.content)
	}
}

// checkWidgets wants every widget of the frame to have a role, a label and an ID of its own, and
// every button beside the board to be a stop for the keyboard.
func (w *window) checkWidgets() {
	w.t.Helper()
	layers := []*ui.Context{&w.scene.UI, &w.menuUI}
	for _, d := range w.Dialogs() {
		layers = append(layers, &d.ui)
	}
	for _, layer := range layers {
		seen := map[string]bool{"": true}
		for _, each := range layer.Widgets() {
			untranslated := each.Label == each.ID && strings.Contains(each.ID, ".")
			if each.Role == 0 || each.Label == "" || untranslated || seen[each.ID] {
				w.t.Fatalf("%+v lacks a role, a label or an ID of its own", each)
			}
			isFace := each.ID == "keys.new"
			if layer == &w.scene.UI && each.Role == access.Button && !each.Disabled && !isFace && !each.TakesKeys() {
				w.t.Fatalf("no key reaches %+v", each)
			}
			seen[each.ID] = true
		}
	}
}

func (w *window) quit() {
	if !w.closed {
		w.closed = true
		w.Close(image.Pt(40, 50))
		w.jobs.Finish()
	}
}

// restart quits and starts again in the same home.
func (w *window) restart(options launch.Options) *window {
	w.t.Helper()
	w.quit()
	options.Home = w.home
	return start(w.t, options)
}

// wait lets time pass, waking the window only when it asks to be woken.
func (w *window) wait(d time.Duration) {
	w.t.Helper()
	w.turn()
	for end := w.now + d; w.now < end; w.turn() {
		sleep, timed := w.NextTick()
		if !timed {
			sleep = d
		}
		w.now = min(w.now+max(sleep, time.Millisecond), end)
	}
}

// keys presses and releases strokes such as "F2 Alt+G".
func (w *window) keys(strokes string) {
	w.t.Helper()
	for text := range strings.FieldsSeq(strokes) {
		stroke, ok := input.ParseStroke(text)
		if !ok {
			w.t.Fatalf("%q is no stroke", text)
		}
		key := input.Key{Position: stroke.Key, Mods: stroke.Mods}
		to := w.surfaceOf(w.front)
		to.Key(key, Press)
		if len(text) == 1 {
			to.Type(rune(text[0]))
		}
		to.Key(key, Release)
		w.turn()
	}
}

// typeText types as an input method does, with no keys.
func (w *window) typeText(text string) {
	w.t.Helper()
	for _, r := range text {
		w.surfaceOf(w.front).Type(r)
	}
	w.turn()
}

func (w *window) mouse(at image.Point, kinds ...input.Kind) {
	w.t.Helper()
	w.mouseIn(nil, at, kinds...)
}

func (w *window) mouseIn(d *Dialog, at image.Point, kinds ...input.Kind) {
	w.t.Helper()
	for _, kind := range append([]input.Kind{input.Motion}, kinds...) {
		w.surfaceOf(d).Pointer(input.Event{Kind: kind, At: w.now, Pos: at})
	}
	w.turn()
}

func (w *window) clickText(s shownText) {
	w.t.Helper()
	w.mouseIn(s.in, middle(s.box), input.LeftDown, input.LeftUp)
}

// set changes the settings, as Options does.
func (w *window) set(change settings.Change) {
	w.t.Helper()
	w.post(change)
}

func (w *window) click(at image.Point) {
	w.t.Helper()
	w.mouse(at, input.LeftDown, input.LeftUp)
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func (w *window) cell(x, y int) image.Point { return middle(w.scene.Board.CellBox(image.Pt(x, y))) }

func (w *window) open(x, y int) {
	w.t.Helper()
	w.click(w.cell(x, y))
}

func (w *window) flag(x, y int) {
	w.t.Helper()
	w.mouse(w.cell(x, y), input.RightDown, input.RightUp)
}

// press clicks the topmost text that reads as given.
func (w *window) press(labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		texts := slices.Clone(w.texts)
		slices.Reverse(texts)
		i := slices.IndexFunc(texts, func(s shownText) bool { return s.text == label })
		if i < 0 {
			w.t.Fatalf("no %q among %q", label, w.reading())
		}
		w.now += time.Second // or it would be a double click
		w.clickText(texts[i])
	}
}

// reading gives all the text of the last frame, with its lines joined.
func (w *window) reading() string {
	var lines []string
	for _, shown := range w.texts {
		lines = append(lines, shown.text)
	}
	return strings.NewReplacer("\u00a0", " ", "\u2060", "").Replace(strings.Join(lines, " "))
}

func (w *window) wantText(parts ...string) {
	w.t.Helper()
	squeeze := strings.NewReplacer(" ", "").Replace // lines break inside words too
	for _, part := range parts {
		if !strings.Contains(squeeze(w.reading()), squeeze(part)) {
			w.t.Errorf("the window reads %q, which lacks %q", w.reading(), part)
		}
	}
}

func (w *window) wantNoText(part string) {
	w.t.Helper()
	if strings.Contains(w.reading(), part) {
		w.t.Errorf("the window reads %q, which should lack %q", w.reading(), part)
	}
}

func (w *window) game() *match.Match { return w.App.game.Match() }

func (w *window) watching() bool {
	_, is := w.top().(*watching.Mode)
	return is
}

// shown gives the game that the window shows, live or in a replay.
func (w *window) shown() *minefield.Game { return w.picture().Cells.(*minefield.Game) }

func (w *window) board() string {
	return strings.ReplaceAll(w.shown().View().String(), "\n", "/")
}

func (w *window) wantBoard(want string) {
	w.t.Helper()
	if got := w.board(); got != want {
		w.t.Errorf("board = %q, want %q", got, want)
	}
}

func (w *window) wantState(want minefield.State) {
	w.t.Helper()
	if got := w.shown().State(); got != want {
		w.t.Fatalf("state = %d, want %d, on %q", got, want, w.board())
	}
}

// cells lists the covered cells that hold a mine, or that do not.
func (w *window) cells(mine bool) (cells []image.Point) {
	g := w.game().Game
	for i := range g.Level().Size.X * g.Level().Size.Y {
		p := image.Pt(i%g.Level().Size.X, i/g.Level().Size.X)
		if g.Cell(p).CanOpen() && g.Layout().Mine(p) == mine {
			cells = append(cells, p)
		}
	}
	return cells
}

// begun opens the first cell if none is open, and then lets the given time pass.
func (w *window) begun(d time.Duration) {
	w.t.Helper()
	if w.game().Game.State() == minefield.Ready {
		w.open(0, 0)
	}
	w.now += d
	w.turn()
}

// win plays the game out by looking at the mines.
func (w *window) win(d time.Duration) {
	w.t.Helper()
	w.begun(d)
	for _, p := range w.cells(false) {
		if w.game().Game.Cell(p).CanOpen() && w.game().Running() {
			w.open(p.X, p.Y)
		}
	}
	for _, p := range w.cells(true) {
		if w.game().Running() {
			w.flag(p.X, p.Y)
		}
	}
	w.wantState(minefield.Won)
}

func (w *window) lose(d time.Duration) {
	w.t.Helper()
	w.begun(d)
	mine := w.cells(true)[0]
	w.open(mine.X, mine.Y)
	w.wantState(minefield.Lost)
}

// records reads the history as another program would.
func (w *window) records() []stats.Record {
	w.t.Helper()
	history, notices, err := store.Open(w.home).History()
	if err != nil || len(notices) > 0 {
		w.t.Fatalf("history: %v, %v", err, notices)
	}
	return history.Records
}

// wantRecords checks each record as its outcome, with "?" after one that is unranked.
func (w *window) wantRecords(want string) {
	w.t.Helper()
	var got []string
	for _, r := range w.records() {
		got = append(got, string(r.Outcome)+map[bool]string{false: "?"}[r.Ranked])
	}
	if strings.Join(got, " ") != want {
		w.t.Errorf("history = %q, want %q", got, want)
	}
}

// inOptions presses some labels on a page of Options, and then OK.
func (w *window) inOptions(page string, labels ...string) {
	w.t.Helper()
	w.keys("F5")
	w.press(page)
	w.press(labels...)
	w.press("OK")
}

// fillIn types into a field of the dialog that has the keyboard.
func (w *window) fillIn(id, text string) {
	w.t.Helper()
	w.front.ui.Focus(id)
	w.keys("Ctrl+A Delete")
	w.typeText(text)
}

// widget finds one by its ID, in the window that has the keyboard.
func (w *window) widget(id string) ui.Widget {
	w.t.Helper()
	layer := &w.scene.UI
	if w.front != nil {
		layer = &w.front.ui
	}
	i := slices.IndexFunc(layer.Widgets(), func(each ui.Widget) bool { return each.ID == id })
	if i < 0 {
		w.t.Fatalf("no %q among %v", id, layer.Widgets())
	}
	return layer.Widgets()[i]
}

// choose picks a text in a drop-down of the dialog that has the keyboard.
func (w *window) choose(id, choice string) {
	w.t.Helper()
	w.clickText(shownText{box: w.front.text.Rect(w.widget(id).Box), in: w.front})
	w.press(choice)
}
