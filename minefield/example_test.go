package minefield_test

import (
	"fmt"
	"image"
	"time"

	"minesweeper/minefield"
)

func Example() {
	layout := minefield.NewLayout(image.Pt(4, 2), []bool{
		false, false, false, true,
		false, false, false, false,
	})
	game := minefield.NewGame(layout.Level(), minefield.Rules{})
	game.Lay(layout)

	game.Apply(minefield.Move{Action: minefield.Open, Cell: image.Pt(0, 0)}, 0)
	fmt.Println(game.View())

	game.Apply(minefield.Move{Action: minefield.Open, Cell: image.Pt(3, 1)}, 2*time.Second)
	fmt.Println("won:", game.State() == minefield.Won, "in", game.Elapsed(time.Minute))
	// Output:
	// 001#
	// 001#
	// won: true in 2s
}
