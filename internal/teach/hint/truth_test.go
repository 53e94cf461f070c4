package hint_test

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/hint"
	"minesweeper/minefield"
)

// reader is a player who believes only what the pages so far have shown, and checks each sentence.
type reader struct {
	view   minefield.View
	isMine map[image.Point]bool // of the covered cells that are settled
	page   hint.Page
	read   []image.Point // the numbers of the pages since the last that settled a cell
}

func sentences(m locale.Message) (all []locale.Message) {
	if m.ID != "hint.then" && m.ID != "hint.if_so" {
		return []locale.Message{m}
	}
	for _, part := range m.Args {
		all = append(all, sentences(part.(locale.Message))...)
	}
	return all
}

func (r *reader) around(number image.Point) (need int, unknown []image.Point) {
	need = int(r.view.At(number))
	for cell := range grid.Around(r.view.Size, number) {
		if mine, settled := r.isMine[cell]; mine {
			need--
		} else if !settled && !r.view.At(cell).IsOpen() {
			unknown = append(unknown, cell)
		}
	}
	return need, unknown
}

func (r *reader) left() (mines, cells int) {
	mines = r.view.Mines
	for cell := range grid.All(r.view.Size) {
		if mine, settled := r.isMine[cell]; mine {
			mines--
		} else if !settled && !r.view.At(cell).IsOpen() {
			cells++
		}
	}
	return mines, cells
}

// ways yields every way to satisfy some numbers, and how many mines it has.
func (r *reader) ways(numbers []image.Point, mines int, yield func(mines int)) {
	var next []image.Point
	for _, number := range numbers {
		need, unknown := r.around(number)
		if need < 0 || need > len(unknown) {
			return
		}
		if len(next) == 0 {
			next = unknown
		}
	}
	if len(next) == 0 {
		yield(mines)
		return
	}
	for placed, mine := range []bool{false, true} {
		r.isMine[next[0]] = mine
		r.ways(numbers, mines+placed, yield)
	}
	delete(r.isMine, next[0])
}

// canBe reports whether the numbers that have been read can all be right, and the total too if it is counted.
func (r *reader) canBe(counted bool) (possible bool) {
	r.ways(r.read, 0, func(int) {
		mines, cells := r.left()
		possible = possible || !counted || mines >= 0 && mines <= cells
	})
	return possible
}

// shaded gives the least and the most mines that some numbers allow in the shaded cells.
func (r *reader) shaded(numbers ...image.Point) (least, most int) {
	least = len(r.page.Shared)
	r.ways(numbers, 0, func(int) {
		mines := len(slices.DeleteFunc(slices.Clone(r.page.Shared), func(cell image.Point) bool { return !r.isMine[cell] }))
		least, most = min(least, mines), max(most, mines)
	})
	return least, most
}

// called finds the framed number that a pair's words name.
func (r *reader) called(name any) image.Point {
	m, a, b := name.(locale.Message), r.page.Numbers[0], r.page.Numbers[1]
	isFirst := map[string]bool{"hint.number": true, "hint.left": a.X < b.X, "hint.right": a.X > b.X, "hint.upper": a.Y < b.Y, "hint.lower": a.Y > b.Y}
	if isFirst[m.ID] && m.Args[0] == int(r.view.At(a)) {
		return a
	}
	return b
}

func (r *reader) needOf(name any) int {
	need, _ := r.around(r.called(name))
	return need
}

func total(sum any) int {
	_, text, _ := strings.Cut(sum.(string), "= ")
	value, _ := strconv.Atoi(text)
	return value
}

// isTrue checks a sentence's figures. What a page concludes is checked apart from its words.
func (r *reader) isTrue(m locale.Message) bool {
	var shown, need int
	var unknown []image.Point
	if len(r.page.Numbers) > 0 {
		shown = int(r.view.At(r.page.Numbers[0]))
		need, unknown = r.around(r.page.Numbers[0])
	}
	bounds := func(numbers ...image.Point) [2]any {
		least, most := r.shaded(numbers...)
		return [2]any{least, most}
	}
	others := slices.DeleteFunc(slices.Clone(r.read), func(n image.Point) bool { return len(r.page.Numbers) > 0 && n == r.page.Numbers[0] })
	left, cells := r.left()
	switch a := m.Args; strings.TrimPrefix(m.ID, "hint.") {
	case "satisfied", "if_satisfied":
		return a[0] == shown && need == 0
	case "full":
		return a[0] == shown && need == shown && len(unknown) == shown
	case "full_both":
		return shown == 2 && need == 2 && len(unknown) == 2
	case "full_rest":
		return a[0] == need && a[0] == len(unknown) && a[1] == shown
	case "if_full":
		return a[0] == shown && need == len(unknown)
	case "if_too_many":
		return a[0] == shown && need < 0
	case "if_too_few":
		return a[0] == shown && need > len(unknown)
	case "reduced":
		return a[1] == r.needOf(a[0])
	case "both_reduced":
		return a[1] == r.needOf(a[0]) && a[3] == r.needOf(a[2])
	case "reduces_to":
		other, _ := r.around(r.page.Numbers[1])
		return a[0] == min(need, other) && a[1] == max(need, other)
	case "pair_inside":
		return bounds(r.called(a[1])) == [2]any{a[0], a[0]} && a[0] == r.needOf(a[2])
	case "pair_limit", "pair_last", "pair_fails":
		return bounds(r.called(a[2]))[1] == a[0]
	case "needs":
		return bounds(r.page.Numbers...) == [2]any{a[0], a[0]} && a[1] == shown
	case "allows":
		return bounds(r.page.Numbers...)[1] == a[0] && a[1] == shown
	case "at_least":
		return bounds(r.page.Numbers...)[0] == a[0] && a[1] == shown && a[2] == need && a[3] == len(unknown)-len(r.page.Shared)
	case "sum_filled", "sum_exact", "sum_too_many":
		return bounds(others...)[0].(int) >= total(a[0]) && a[1] == shown && a[2] == need
	case "sum_short", "sum_needed", "sum_too_few":
		return bounds(others...)[1].(int) <= total(a[0]) && a[1] == shown && a[2] == need
	case "ones_give":
		return bounds(others...)[0] == shown && a[0] == shown
	case "ones_allow", "ones_needed":
		return bounds(others...)[1].(int) <= len(others) && a[0] == shown && len(others)+len(unknown)-len(r.page.Shared) == shown
	case "numbers_need":
		return bounds(r.page.Numbers...) == [2]any{total(a[0]), total(a[0])}
	case "mines_left":
		return a[0] == left && a[1] == r.view.Mines-left && a[2] == r.view.Mines
	case "mines_in_all", "if_left":
		return a[0] == left
	case "mines_all_certain":
		return left == 0
	case "count_rest", "count_too_few":
		return a[0] == cells-len(r.page.Shared)
	case "chain_safe", "chain_mines", "count_safe", "count_mines":
		return false // these only claim
	}
	return true
}

// check follows a hint, and gives the first thing that is wrong with it.
func check(view minefield.View, odds *solve.Odds, h hint.Hint, seen map[string]int) error {
	r := &reader{view: view, isMine: map[image.Point]bool{}}
	for _, cell := range pattern.ProvedFlags(view, odds) {
		r.isMine[cell] = true
	}
	type supposition struct {
		before map[image.Point]bool
		cell   image.Point
		failed bool
	}
	var open []supposition
	for i, page := range h.Pages {
		fail := func(why string) error {
			return fmt.Errorf("page %d %s: %s %w", i+1, why, drawn(view, page), page.Message())
		}
		for _, cell := range page.Known {
			if r.isMine[cell] = true; !odds.IsMine(cell) {
				return fail("counts on a mine that is not certain")
			}
		}
		r.page, r.read = page, append(r.read, page.Numbers...)
		var ids string
		for _, m := range sentences(page.Message()) {
			if seen[m.ID]++; !r.isTrue(m) {
				return fail("is wrong in " + m.ID)
			}
			ids += m.ID
		}
		news := map[image.Point]bool{}
		for mine, cells := range map[bool][]image.Point{
			true: slices.Concat(page.Mines, page.IfMines), false: slices.Concat(page.Safe, page.WrongFlags, page.IfSafe),
		} {
			for _, cell := range cells {
				news[cell] = mine
			}
		}
		if strings.Contains(ids, "hint.so_") {
			last := open[len(open)-1]
			if mine, given := news[last.cell]; !last.failed || !given || mine == r.isMine[last.cell] {
				return fail("ends a supposition that has not failed")
			}
			r.isMine, open = last.before, open[:len(open)-1]
			r.isMine[last.cell] = news[last.cell]
			continue
		}
		maps.DeleteFunc(news, func(cell image.Point, _ bool) bool { _, settled := r.isMine[cell]; return settled })
		counted := strings.Contains(ids, "hint.count_")
		switch {
		case strings.Contains(ids, "hint.suppose"):
			open = append(open, supposition{before: maps.Clone(r.isMine), cell: slices.Collect(maps.Keys(news))[0]})
		case strings.Contains(ids, "hint.found_"): // single numbers show each of these, which the odds have confirmed
		case len(news) == 0 && len(open) > 0 && !r.canBe(counted):
			open[len(open)-1].failed = true
		case len(news) == 0:
			continue
		default:
			for cell, mine := range news {
				if r.isMine[cell] = !mine; r.canBe(counted) {
					return fail(fmt.Sprint("does not show ", cell))
				}
				delete(r.isMine, cell)
			}
		}
		maps.Copy(r.isMine, news)
		r.read = nil
	}
	return nil
}

// positions plays a dense board by hints with some flags, right and wrong, and yields it after each move.
func positions(t *testing.T, rng *rand.Rand, yield func(minefield.View, *solve.Odds)) {
	level := minefield.Level{Size: image.Pt(9, 9), Mines: 14 + rng.IntN(7)}
	game, start := minefield.NewGame(level, minefield.Rules{}), image.Pt(rng.IntN(9), rng.IntN(9))
	game.Lay(minefield.Deal(level, start, minefield.Opening, rng))
	flagging := rng.Float64()
	for game.Apply(minefield.Move{Cell: start}, 0); game.State() == minefield.Playing; {
		view := game.View()
		odds, err := solve.Solve(t.Context(), view, solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		next := odds.Safe
		for cell := range grid.All(view.Size) {
			if view.At(cell).IsOpen() {
				continue
			}
			if odds.IsMine(cell) && rng.Float64() < flagging || rng.IntN(100) == 0 {
				view.Cells[grid.Index(view.Size, cell)] = minefield.Flagged
			}
			if len(odds.Safe) == 0 && !game.Layout().Mine(cell) {
				next = append(next, cell)
			}
		}
		yield(view, odds)
		game.Apply(minefield.Move{Cell: next[rng.IntN(len(next))]}, 0)
	}
}

// isLongSum reports whether a page adds up too many numbers to try every way.
func isLongSum(p hint.Page) bool { return len(p.Numbers) > 4 && len(p.Shared) > 12 }

func TestEverySentenceIsTrueOfTheBoardByThenAndNoStepIsABareClaim(t *testing.T) {
	rng, seen, hints := fixture.Rand(3), map[string]int{}, 0
	for range 120 {
		positions(t, rng, func(view minefield.View, odds *solve.Odds) {
			found, _ := hint.Find(t.Context(), view, hint.Player{Near: image.Pt(rng.IntN(9), rng.IntN(9))}, solve.WindowBudget)
			all := []hint.Hint{found}
			for _, cell := range slices.Concat(odds.Safe, odds.Mines) {
				if view.At(cell) == minefield.Covered && rng.IntN(3) == 0 {
					proved, _ := hint.Prove(t.Context(), view, cell, solve.WindowBudget)
					all = append(all, proved)
				}
			}
			for _, h := range all {
				if hints++; !h.Kind.IsProof() || h.Name == pattern.Single && rng.IntN(10) > 0 {
					continue
				}
				if slices.ContainsFunc(h.Pages, isLongSum) {
					continue
				}
				if err := check(view, odds, h, seen); err != nil {
					t.Fatalf("%v\nwith %d mines in\n%v", err, view.Mines, view)
				}
			}
		})
	}
	for _, id := range strings.Fields("full_rest reduces_to wall_121 wall_1221 ones_give at_least sum_filled so_safe numbers_need unproved_flags found_mines") {
		if seen["hint."+id] == 0 {
			t.Errorf("none of %d hints said %s", hints, id)
		}
	}
}
