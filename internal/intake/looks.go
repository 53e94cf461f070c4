package intake

import (
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/intake/tile"
	"minesweeper/internal/store"
	"minesweeper/minefield"
)

// Remember keeps the look of a reading that the player has checked.
func Remember(s *store.Store, r *screenshot.Reading) error {
	return s.ChangeLooks(func(old []store.Look) (stored []store.Look) {
		for _, look := range naming.Learn(looksOf(old), r.Groups) {
			var samples store.Look
			for _, sample := range look {
				samples = append(samples, store.Sample{Cell: sample.Name, Pixels: sample.Patch.Pixels()})
			}
			stored = append(stored, samples)
		}
		return stored
	})
}

// looksOf passes over damaged samples.
func looksOf(stored []store.Look) (looks []naming.Look) {
	for _, samples := range stored {
		var look naming.Look
		for _, s := range samples {
			if patch := tile.FromPixels(s.Pixels); patch != nil && s.Cell <= minefield.Flagged {
				look = append(look, naming.NewSample(s.Cell, patch))
			}
		}
		looks = append(looks, look)
	}
	return looks
}
