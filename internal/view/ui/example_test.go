package ui_test

import (
	"fmt"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// A pane is a list of parts. The same list is run for each event and for each frame.
func ExamplePane() {
	pane := ui.Pane{
		ui.Heading("Well done"),
		ui.Figures{{ID: "counter.clicks", Value: "12"}},
		ui.ButtonRows{{{ID: "button.review", Command: command.Review}, {ID: "button.close", Command: command.Back}}},
	}
	look, _ := skin.Load("classic")
	var frame render.Frame
	var u ui.Context
	for _, key := range []string{"Tab", "Space"} {
		u.Begin(frame.Canvas(1).Muted(), ui.Theme{Skin: look, Catalog: locale.Load(locale.English, "")}, ui.Event{Kind: ui.Key, Stroke: input.Stroke{Key: key}})
		picked := pane.Run(&u, &ui.Flow{Width: 170})
		u.Navigate()
		u.End()
		fmt.Println(key, picked)
	}
	for _, w := range u.Widgets() {
		fmt.Println(w.ID, w.Label)
	}
	// Output:
	// Tab <nil>
	// Space review
	// counter.clicks Clicks
	// button.review Review
	// button.close Close
}
