package ui

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/render"
)

// bench runs one dialog as the window does: a pass for each event, and then one that draws.
type bench struct {
	Context
	t      testing.TB
	theme  Theme
	frame  render.Frame
	body   func(f *Flow)
	answer string
	copied string
	texts  map[string]image.Rectangle // of the last frame
}

func benchSize() image.Point { return image.Pt(320, 300) }

func newBench(t testing.TB, body func(u *Context, f *Flow)) *bench {
	look, err := skin.Load("classic")
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{t: t, theme: Theme{Skin: look, Catalog: locale.Load(locale.English, "")}}
	b.body = func(f *Flow) { body(&b.Context, f) }
	b.frame.OnText = func(text string, box image.Rectangle, _ bool) { b.texts[text] = box }
	b.send(Event{})
	return b
}

func (b *bench) pass(c render.Canvas, e Event) string {
	b.BeginDialog(c, b.theme, e, benchSize())
	defer b.End()
	return b.Dialog(Dialog{Title: "app.title", Width: 300, Buttons: []string{"button.ok"}}, b.body)
}

func (b *bench) send(events ...Event) {
	for _, e := range events {
		b.frame.Begin(benchSize(), color.RGBA{})
		b.texts = map[string]image.Rectangle{}
		if b.answer = b.pass(b.frame.Canvas(1).Muted(), e); b.Copied() != "" {
			b.copied = b.Copied()
		}
		b.pass(b.frame.Canvas(1), Event{})
	}
}

// keys presses strokes, and types what follows a quote: "Home 'ab Ctrl+Z".
func (b *bench) keys(script string) {
	for word := range strings.FieldsSeq(script) {
		if text, typed := strings.CutPrefix(word, "'"); typed {
			for _, r := range text {
				b.send(Event{Kind: Typed, Text: string(r)})
			}
		} else if stroke, ok := input.ParseStroke(word); ok {
			b.send(Event{Kind: Key, Stroke: stroke})
		} else {
			b.t.Fatalf("%q is no stroke", word)
		}
	}
}

func (b *bench) at(text string) image.Point {
	box, found := b.texts[text]
	if !found {
		b.t.Fatalf("no %q among %v", text, b.texts)
	}
	return box.Min.Add(box.Max).Div(2)
}

func (b *bench) click(at image.Point) {
	b.send(Event{Kind: Motion, Pos: at}, Event{Kind: Press, Pos: at}, Event{Kind: Release, Pos: at})
}
