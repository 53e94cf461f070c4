package argument

import (
	"image"
	"slices"

	"minesweeper/internal/sys/grid"
)

// choices lists the sets of givers that are worth a sum: none, each alone, and those that give the most.
func (s search) choices(rule Rule, target Group, goal *image.Point) [][]image.Point {
	choices := [][]image.Point{nil}
	var givers []Group
	for _, number := range s.numbers {
		if target.Size == 0 || !target.IsCounter && (number == target.Number || !number.In(grid.One(target.Number).Inset(-2))) {
			continue
		}
		if g := s.giver(rule, target, number); s.spend(1) && g.gives(rule) > 0 {
			givers, choices = append(givers, g), append(choices, []image.Point{number})
		}
	}
	if len(givers) < 2 {
		return choices
	}
	choices = append(choices, s.pack(rule, givers))
	if goal != nil {
		choices = append(choices, s.pack(rule, slices.DeleteFunc(givers, func(g Group) bool { return slices.Contains(g.Shared, *goal) })))
	}
	return choices
}

// pack gives the numbers that give the most between them, and share no cell.
func (s search) pack(rule Rule, givers []Group) (numbers []image.Point) {
	packed, _ := s.bestOf(rule, givers)
	for _, g := range packed {
		numbers = append(numbers, g.Number)
	}
	return numbers
}

func overlap(a, b Group) bool {
	return slices.ContainsFunc(a.Shared, func(cell image.Point) bool { return slices.Contains(b.Shared, cell) })
}

// bestOf packs each run of overlapping givers by itself, which keeps the search small.
func (s search) bestOf(rule Rule, givers []Group) (packed []Group, given int) {
	for len(givers) > 0 && s.spend(1) {
		run, rest := []Group{givers[0]}, slices.Clone(givers[1:])
		for i := 0; i < len(run); i++ {
			rest = slices.DeleteFunc(rest, func(g Group) bool {
				joins := overlap(run[i], g)
				if joins {
					run = append(run, g)
				}
				return joins
			})
		}
		middle := run[len(run)/2] // either choice is likely to cut the run in two
		without, less := s.bestOf(rule, slices.DeleteFunc(slices.Clone(run), func(g Group) bool { return g.Number == middle.Number }))
		with, more := s.bestOf(rule, slices.DeleteFunc(run, func(g Group) bool { return overlap(middle, g) }))
		with, more = append(with, middle), more+middle.gives(rule)
		if less > more || less == more && len(without) < len(with) {
			with, more = without, less
		}
		packed, given, givers = append(packed, with...), given+more, rest
	}
	return packed, given
}
