package input_test

import (
	"fmt"
	"image"

	"minesweeper/input"
	"minesweeper/minefield"
)

// The mouse decides on moves, and the caller applies them.
func Example() {
	layout := minefield.NewLayout(image.Pt(4, 1), []bool{true, false, false, true})
	game := minefield.NewGame(layout.Level(), minefield.Rules{})
	game.Lay(layout)

	var mouse input.Mouse
	click := func(cell image.Point, kinds ...input.Kind) {
		for _, kind := range kinds {
			e := input.Event{Kind: kind}
			if move, moved := mouse.Feed(e, cell, game); moved {
				game.Apply(move, e.At)
			}
		}
	}
	click(image.Pt(1, 0), input.LeftDown, input.LeftUp)
	click(image.Pt(0, 0), input.RightDown, input.RightUp)
	fmt.Println(game.View(), mouse.Clicks(game).Total())
	// Output: F1## 2
}
