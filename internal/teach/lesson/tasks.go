package lesson

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

func beginner() minefield.Level { return edition.Default().Level(edition.Beginner, nil) }

// touching asks for a cell of some value, with the mines in sight.
func touching(value int) Task {
	return Task{Text: locale.M("task.touching", value), Find: func(_ context.Context, rng *rand.Rand) (drill.Position, error) {
		const leastAnswers = 3
		for {
			layout := minefield.Deal(beginner(), image.Point{}, minefield.Safe, rng)
			p := drill.Lay(layout.Mine, func(image.Point) minefield.Cell { return minefield.Covered })
			p.Shown, p.Safe = true, drill.Where(func(at image.Point) bool { return int(layout.Cell(at)) == value })
			if len(p.Safe) >= leastAnswers {
				return p, nil
			}
		}
	}}
}

// glance frames the first number that fits.
func glance(text locale.Message, fits func(pattern.Step) bool) Task {
	return Task{Text: text, Framed: true, Find: func(ctx context.Context, rng *rand.Rand) (drill.Position, error) {
		return drill.FindGlance(ctx, rng, func(glances []pattern.Step) []pattern.Step {
			if i := slices.IndexFunc(glances, fits); i >= 0 {
				return glances[i : i+1]
			}
			return nil
		})
	}}
}

func full(value int) Task {
	task := glance(locale.M("task.full", value), func(s pattern.Step) bool { return len(s.Known) == 0 && len(s.Mines) == value })
	task.Flags = value
	return task
}

func complete(value int) Task {
	return glance(locale.M("task.complete", value), func(s pattern.Step) bool { return len(s.Known) == value && len(s.Safe) > 0 })
}

func chord(value int) Task {
	task := glance(locale.M("task.chord", value), func(s pattern.Step) bool { return len(s.Known) == value && len(s.Safe) > 1 })
	find := task.Find
	task.Find = func(ctx context.Context, rng *rand.Rand) (drill.Position, error) {
		p, err := find(ctx, rng)
		p.ByChord = true
		return p, err
	}
	return task
}

// only passes over a task's positions until one suits.
func (t Task) only(suits func(drill.Position) bool) Task {
	find := t.Find
	t.Find = func(ctx context.Context, rng *rand.Rand) (drill.Position, error) {
		for {
			if p, err := find(ctx, rng); err != nil || suits(p) {
				return p, err
			}
		}
	}
	return t
}

// isEarly reports whether a position has few enough flags for a beginner to take it in.
func isEarly(p drill.Position) bool {
	const mostFlags = 3
	return len(drill.Where(func(at image.Point) bool { return p.View.At(at) == minefield.Flagged })) <= mostFlags
}

// unaided asks for all that single numbers show, in a position where they all follow one rule.
func unaided(rule pattern.Rule, text locale.Message) Task {
	return Task{Text: text, Find: func(ctx context.Context, rng *rand.Rand) (drill.Position, error) {
		return drill.FindGlance(ctx, rng, func(glances []pattern.Step) []pattern.Step {
			if slices.ContainsFunc(glances, func(s pattern.Step) bool { return s.Rule != rule || rule == pattern.Full && len(s.Known) > 0 }) {
				return nil
			}
			return drill.FewGlances(glances)
		})
	}}.only(isEarly)
}

// wholeBoard asks for a win on a beginner board that single numbers clear, after its first click.
func wholeBoard() Task {
	return Task{Text: locale.M("task.board"), Find: func(ctx context.Context, rng *rand.Rand) (drill.Position, error) {
		start := beginner().Size.Div(2)
		layout, err := deal.Board(ctx, beginner(), start, edition.RuleSet{Grade: edition.Easy, Range: edition.BV3Range{Min: 10, Max: 16}}, rng)
		if err != nil {
			return drill.Position{}, err
		}
		game := minefield.NewGame(beginner(), minefield.Rules{})
		game.Lay(layout)
		game.Apply(minefield.Move{Action: minefield.Open, Cell: start}, 0)
		p := drill.Lay(layout.Mine, game.Cell)
		p.Pattern, p.Safe = pattern.Single, drill.Where(func(at image.Point) bool { return !layout.Mine(at) && !game.Cell(at).IsOpen() })
		return p, nil
	}}
}

func example(name pattern.Name, text locale.Message) Task {
	return Task{Text: text, Find: func(ctx context.Context, rng *rand.Rand) (drill.Position, error) { return drill.Find(ctx, name, rng) }}
}

func spot(name pattern.Name) Task { return example(name, locale.M("task.spot", name.Title())) }

func counting() Task { return example(pattern.Count, locale.M("task.count")) }

func guess(name pattern.Name) Task { return example(name, drill.Name(name).Ask()) }

func framed(name pattern.Name) Task {
	task := example(name, locale.M("task.framed", name.Title()))
	task.Framed = true
	return task
}

// inLine frames a pair whose numbers stand side by side, as on the lesson's pages.
func inLine(name pattern.Name) Task {
	return framed(name).only(func(p drill.Position) bool {
		gap := p.Numbers[1].Sub(p.Numbers[0])
		return gap.X*gap.X+gap.Y*gap.Y == 1
	})
}
