package screenshot

import (
	"sync"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/intake/tile"
	"minesweeper/internal/skin"
	"minesweeper/internal/skin/art"
	"minesweeper/minefield"
)

var skins = sync.OnceValue(func() (all []*skin.Skin) {
	for _, name := range skin.Names() {
		s, err := skin.Load(name)
		if err != nil {
			panic(err) // the skins are built in
		}
		all = append(all, s)
	}
	return all
})

// skinLooks gives our own skins as known looks, which has their mines and mooncakes read too.
var skinLooks = sync.OnceValue(func() (looks []naming.Look) {
	for _, s := range skins() {
		var look naming.Look
		for _, pitch := range [...]int{13, 16, 22, 48} { // small ones are bent to whole pixels
			var set art.Set
			set.Use(s, pitch, false)
			for cell := range minefield.WrongFlag + 1 {
				sprite := raster.New(set.Sprite(skin.Cell(cell, false)))
				for _, off := range [...]float64{-0.03, 0.015} { // as a grid is seldom quite on a sprite's edge
					span := raster.Span{From: off * float64(pitch), Length: float64(pitch)}
					look = append(look, naming.NewSample(format.InPlay(cell), tile.Cut(sprite, raster.Box{span, span})))
				}
			}
		}
		looks = append(looks, look)
	}
	return looks
})
