package noguess

import (
	"image"
	"slices"

	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

const (
	// workLimit is how many cells all passes together may visit: a few seconds' work.
	workLimit = 30_000_000
	// passCost is what a pass costs beside its cells, counted in cells.
	passCost = 100
	// patience is how many passes one deal gets before a new one is tried.
	patience = 200
)

// repair plays the board in passes, and moves mines wherever play is stuck. A move can spoil an
// earlier deduction, so only a pass that moves nothing proves the board solvable.
func (d *dealer) repair() bool {
	for pass := range workLimit / (d.level.Size.X*d.level.Size.Y + passCost) {
		if d.ctx.Err() != nil {
			return false
		}
		if pass%patience == 0 {
			d.Lay(minefield.Deal(d.level, d.start, minefield.Opening, d.rng))
		}
		d.Open(d.Board.At(d.start))
		d.sweep()
		if d.Won() {
			return true
		}
		for d.unstick() {
			if d.ctx.Err() != nil {
				return false
			}
		}
		if pass%patience < patience/2 && d.wallsShouldGo() {
			d.breachWalls()
		} else {
			d.fillWalledIn()
		}
		d.restoreTotal()
		d.Cover()
	}
	return false
}

// unstick gives stuck numbers all their mines or none, at those where it changes the fewest
// cells, and plays on. It reports false if no number is stuck.
func (d *dealer) unstick() bool {
	stuck := slices.Clone(d.Board.Numbers())
	d.rng.Shuffle(len(stuck), func(i, j int) { stuck[i], stuck[j] = stuck[j], stuck[i] })
	for limit, changed := 1, false; len(stuck) > 0; limit++ {
		for _, number := range stuck {
			if fill, flips := d.plan(number); flips > 0 && flips <= limit {
				for c := range d.Board.Each(number, d.Board.UnknownAround(number)) {
					d.set(c, fill)
				}
				d.sweep()
				changed = true
			}
		}
		if changed {
			return true
		}
	}
	return false
}

// plan chooses between filling a number's unknown cells with mines and emptying them. The two take
// turns, so that the density stays even. A number that is no longer stuck needs no flips.
func (d *dealer) plan(number deduce.Cell) (fill bool, flips int) {
	mines := d.Board.Need(number)
	if d.surplus < 0 {
		return true, d.Board.UnknownAround(number).Len() - mines
	}
	return false, mines
}

func (d *dealer) set(c deduce.Cell, mine bool) {
	if d.Mine(c) != mine {
		d.surplus += d.Flip(c)
	}
}

// wallsShouldGo reports whether mines shut off so much of the board that filling it would leave
// the board lopsided. Beyond two mines in five cells, only lopsided boards are solvable.
func (d *dealer) wallsShouldGo() bool {
	cells := d.level.Size.X * d.level.Size.Y
	return 5*d.level.Mines <= 2*cells && 100*(d.Board.Unknown()-d.Board.MinesLeft()) > cells
}

// breachWalls takes away some of the mines that stand between open cells and unknown ones.
func (d *dealer) breachWalls() {
	for _, c := range d.Board.Settled() {
		if d.Board.UnknownAround(c) != 0 && d.Board.OpenAround(c) != 0 && d.rng.IntN(4) == 0 {
			d.set(c, false)
		}
	}
}

// fillWalledIn mines the cells that no number reaches, so that the total decides them.
func (d *dealer) fillWalledIn() {
	for _, c := range d.Board.All() {
		if d.Board.State(c) == deduce.Unknown {
			d.set(c, true)
		}
	}
}

// restoreTotal adds or removes mines at random, away from the start, until the total is the level's.
func (d *dealer) restoreTotal() {
	for opening := d.opening(); d.surplus != 0; {
		if p := image.Pt(d.rng.IntN(d.level.Size.X), d.rng.IntN(d.level.Size.Y)); !p.In(opening) {
			d.set(d.Board.At(p), d.surplus < 0)
		}
	}
}
