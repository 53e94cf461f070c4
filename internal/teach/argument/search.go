package argument

import (
	"image"
	"slices"

	"minesweeper/internal/sys/grid"
)

const (
	// mostWork keeps a search to some milliseconds, as a drill waits for it.
	mostWork = 150_000
	// deepest is how many suppositions may be in force at once.
	deepest = 3
	// mostNumbers is the largest frontier that a count looks through for a plain sum.
	mostNumbers = 60
)

// Goal is a cell to prove, and the numbers that are enough for that.
type Goal struct {
	Cell    image.Point
	Mine    bool
	Numbers []image.Point
	Counted bool // the mines left are needed too
}

// Argue gives the shortest steps that it finds to a goal, or nil. It leaves the board as it was.
func (b *Board) Argue(goal Goal) (best []Step) {
	scopes := [][]image.Point{goal.Numbers}
	if all := b.frontier(goal); len(all) > len(goal.Numbers) {
		scopes = append(scopes, all) // the fewest numbers may overlap, where others just add up
	}
	work := mostWork
	for depth := 0; depth <= deepest && (best == nil || depth == 1); depth++ {
		for _, numbers := range scopes {
			s := search{Board: b, numbers: numbers, counted: goal.Counted, work: &work}
			if steps := s.argue(goal, depth); steps != nil && (best == nil || Length(steps) < Length(best)) {
				best = steps
			}
		}
	}
	return best
}

// Length counts the things that a player has to take in.
func Length(steps []Step) (length int) {
	for _, s := range steps {
		length++
		if s.Rule == Case {
			length += 1 + Length(s.Then)
		}
	}
	return length
}

func (b *Board) frontier(goal Goal) (numbers []image.Point) {
	if !goal.Counted {
		return nil
	}
	for i, c := range b.view.Cells {
		if len(numbers) > mostNumbers {
			return nil
		}
		if at := grid.Point(b.view.Size, i); c.IsOpen() && b.count(Group{Number: at}).Size > 0 {
			numbers = append(numbers, at)
		}
	}
	return numbers
}

type search struct {
	*Board
	numbers []image.Point
	counted bool
	work    *int
}

func (s search) spend(work int) bool {
	*s.work -= work
	return *s.work > 0
}

func (s search) argue(goal Goal, depth int) []Step {
	if depth == 0 {
		return s.trim(s.reach(&goal.Cell, 0), &goal.Cell)
	}
	if step, ok := s.refute(goal.Cell, goal.Mine, depth); ok {
		return []Step{step}
	}
	return nil
}

// refute shows a cell to be a mine or safe by supposing the opposite.
func (s search) refute(cell image.Point, isMine bool, depth int) (Step, bool) {
	defer s.undo(len(s.trail))
	step := Step{Rule: Case, Safe: []image.Point{cell}}
	if isMine {
		step.Safe, step.Mines = nil, step.Safe
	}
	s.Learn(step.Mines, step.Safe)
	step.Then = s.trim(s.reach(nil, depth-1), nil)
	return step, step.Then != nil
}

// ends reports whether a step is the last: it settles the goal, or where there is none, it fails.
func ends(step Step, goal *image.Point) bool { return step.Fails || goal != nil && step.settles(*goal) }

// reach takes the easiest step there is until one ends the argument.
func (s search) reach(goal *image.Point, depth int) (steps []Step) {
	defer s.undo(len(s.trail))
	for {
		step, ok := s.easiest(goal)
		if !ok {
			step, ok = s.easiestCase(depth)
		}
		if !ok {
			return nil
		}
		steps = append(steps, step)
		if ends(step, goal) {
			return steps
		}
		s.Learn(step.Safe, step.Mines)
	}
}

// easiest prefers a step that ends the argument, and then the fewest numbers.
func (s search) easiest(goal *image.Point) (best Step, found bool) {
	effort := func(step Step) int {
		if ends(step, goal) {
			return len(step.Givers)
		}
		return len(step.Givers) + len(s.numbers) + 1
	}
	targets := make([]Group, 0, len(s.numbers)+1)
	for _, number := range s.numbers {
		targets = append(targets, s.count(Group{Number: number}))
	}
	if s.counted {
		targets = append(targets, s.count(Group{IsCounter: true}))
	}
	for _, target := range targets {
		for _, rule := range [...]Rule{Filled, Short} {
			for _, givers := range s.choices(rule, target, goal) {
				if step, ok := s.sum(rule, target, givers...); ok && (!found || effort(step) < effort(best)) {
					best, found = step, true
				}
			}
		}
	}
	return s.usual(best), found && s.spend(len(targets))
}

// easiestCase finds the cell that the shortest supposition settles.
func (s search) easiestCase(most int) (best Step, found bool) {
	for depth := 1; depth <= most && !found; depth++ {
		tried := map[image.Point]bool{}
		for _, number := range s.numbers {
			for _, cell := range s.Unknown(number) {
				for _, isMine := range [...]bool{false, true} {
					if tried[cell] || !s.spend(1) {
						continue
					}
					if step, ok := s.refute(cell, isMine, depth); ok && (!found || Length(step.Then) < Length(best.Then)) {
						best, found = step, true
					}
				}
				tried[cell] = true
			}
		}
	}
	return best, found
}

// trim drops each step that the argument can do without.
func (s search) trim(steps []Step, goal *image.Point) []Step {
	for i := len(steps) - 2; i >= 0 && s.spend(len(steps)); i = min(i, len(steps)-1) - 1 {
		if shorter := s.redo(slices.Concat(steps[:i], steps[i+1:]), goal); shorter != nil {
			steps = shorter
		}
	}
	return steps
}

// redo takes some steps again, as far as they still hold, and gives nil unless one ends the argument.
func (s search) redo(steps []Step, goal *image.Point) (redone []Step) {
	defer s.undo(len(s.trail))
	for _, step := range steps {
		step, ok := s.retake(step)
		if !ok {
			continue
		}
		redone = append(redone, step)
		if ends(step, goal) {
			return redone
		}
		s.Learn(step.Safe, step.Mines)
	}
	return nil
}

func (s search) retake(step Step) (Step, bool) {
	if step.Rule != Case {
		var givers []image.Point
		for _, g := range step.Givers {
			givers = append(givers, g.Number)
		}
		step, ok := s.sum(step.Rule, step.Target, givers...)
		return s.usual(step), ok
	}
	before := len(s.trail)
	defer s.undo(before)
	s.Learn(step.Mines, step.Safe)
	if len(s.trail) == before {
		return step, false
	}
	step.Then = s.redo(step.Then, nil)
	return step, step.Then != nil
}
