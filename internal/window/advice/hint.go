package advice

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/view/board"
	"minesweeper/minefield"
)

// hinting is the hint on show.
type hinting struct {
	wantsHint bool
	offered   *hint.Hint // what the next request shows, in place of a fresh hint

	hint        *hint.Hint
	page        int
	part, parts int       // of that page, where the strip has no room for all of it
	drawn       hint.Page // that page, and what is left to do of those before it
}

// AskHint reports whether there is a position to look for a hint in. If so, found later gets the
// cell that the hint is about. A hint on show goes to its next step instead, if it has one. Before
// the first click, say is told where to start.
func (a *Advisor) AskHint(say func(locale.Message), found func(cell image.Point)) bool {
	switch state := a.state(); {
	case state.Over():
		return false
	case state == minefield.Ready:
		say(whereToStart(a.round.Recording))
		return false
	case a.part+1 < a.parts:
		a.part++
	case a.hint != nil && a.page+1 < len(a.hint.Pages):
		a.turnTo(a.page+1, found)
	case a.offered != nil:
		a.hint = a.offered
		a.turnTo(0, found)
	default:
		a.findHint(found)
	}
	return true
}

func whereToStart(rec *replay.Recording) locale.Message {
	switch {
	case rec.Start != nil:
		return locale.M("advice.start_cell")
	case rec.Given:
		return locale.M("advice.no_start")
	default:
		return locale.M("advice.first_click")
	}
}

// Offer has the next request step through this hint, for as long as the position lasts.
func (a *Advisor) Offer(h hint.Hint) { a.offered = &h }

// ShowsHint reports whether a hint is on show.
func (a *Advisor) ShowsHint() bool { return a.hint != nil }

// Hint gives the one on show, or nil.
func (a *Advisor) Hint() *hint.Hint { return a.hint }

// DropHint takes the hint away.
func (a *Advisor) DropHint() {
	a.hintJob.Cancel()
	a.hinting = hinting{}
}

func (a *Advisor) findHint(found func(cell image.Point)) {
	view := a.view()
	player := hint.Player{Rules: a.rules, Near: view.Size.Div(2)}
	var past *replay.Recording
	if a.round != nil {
		past = new(*a.round.Recording)
		past.Events = past.Events[:a.round.Fed()]
	}
	part, noTotal := a.bare, a.noTotal
	a.wantsHint = true
	job.Start(&a.hintJob, a.Run, func(ctx context.Context) (hint.Hint, error) {
		if noTotal {
			return hint.FindInPart(ctx, part, solve.WindowBudget)
		}
		if past != nil {
			player.Near, player.Known = recall(ctx, past)
		}
		return hint.Find(ctx, view, player, solve.WindowBudget)
	}, func(h hint.Hint, err error) {
		if err == nil { // else the position is impossible
			a.hint = &h
			a.turnTo(0, found)
		}
	})
}

// recall gives a game's last move, and the mines that its player keeps in mind. A few safe clicks
// may be luck, so until there are more, a hint proves every mine that has no flag.
func recall(ctx context.Context, past *replay.Recording) (last image.Point, known []image.Point) {
	const beyondLuck = 10
	tracker, proved := pattern.Track(past, solve.WindowBudget), 0
	for !tracker.Round.Done() && ctx.Err() == nil {
		move, changed, _ := tracker.Step(ctx) // it fails only once ctx is done
		if changed {
			last = move.Cell
		}
		if move.Proof.Name.Proves() {
			proved++
		}
	}
	if proved < beyondLuck {
		return last, nil
	}
	return last, tracker.Known()
}

func (a *Advisor) turnTo(page int, found func(cell image.Point)) {
	a.page, a.part, a.parts = page, 0, 0
	a.redrawHint()
	p := a.hint.Pages[page]
	if cells := slices.Concat(p.Guess, p.WrongFlags, p.Safe, p.Mines, p.Numbers, p.IfMines, p.IfSafe); len(cells) > 0 {
		found(cells[0])
	}
}

// followHint keeps a proof through a move, as it stays true, and goes on from a step that is done.
func (a *Advisor) followHint() {
	a.hintJob.Cancel()
	a.offered = nil
	if a.hint == nil || !a.hint.Kind.IsProof() {
		a.DropHint()
		return
	}
	pages := a.hint.Pages
	for a.page+1 < len(pages) && hasTasks(pages[a.page]) && !hasTasks(a.undone(pages[a.page])) {
		a.page, a.part = a.page+1, 0
	}
	left, lastIsDone := a.undone(a.hint.Page), !hasTasks(a.undone(pages[len(pages)-1]))
	if a.rules.NoFlags {
		left.Mines = nil
	}
	a.redrawHint()
	if !hasTasks(left) || lastIsDone && a.page+1 < len(pages) {
		a.DropHint()
	}
}

func hasTasks(p hint.Page) bool { return len(p.Safe)+len(p.Mines)+len(p.WrongFlags) > 0 }

// undone gives a page without the cells that have been dealt with.
func (a *Advisor) undone(p hint.Page) hint.Page {
	isFlagged := func(at image.Point) bool { return a.cell(at) == minefield.Flagged }
	isOpen := func(at image.Point) bool { return a.cell(at).IsOpen() }
	p.Safe, p.Shared = slices.DeleteFunc(slices.Clone(p.Safe), isOpen), slices.DeleteFunc(slices.Clone(p.Shared), isOpen)
	p.Mines, p.Known = slices.DeleteFunc(slices.Clone(p.Mines), isFlagged), slices.DeleteFunc(slices.Clone(p.Known), isFlagged)
	p.WrongFlags = slices.DeleteFunc(slices.Clone(p.WrongFlags), func(at image.Point) bool { return !isFlagged(at) })
	return p
}

// redrawHint crosses a flag that has since been put on a safe cell, as a tick over it could not be read.
func (a *Advisor) redrawHint() {
	a.drawn = a.undone(a.hint.Upto(a.page))
	for _, at := range a.drawn.Safe {
		if a.cell(at) == minefield.Flagged {
			a.drawn.WrongFlags = append(a.drawn.WrongFlags, at)
		}
	}
	a.drawn.Safe = slices.DeleteFunc(a.drawn.Safe, func(at image.Point) bool { return a.cell(at) == minefield.Flagged })
}

// supposes reports whether the page on show asks the player to suppose something.
func (a *Advisor) supposes() bool { return len(a.drawn.IfSafe)+len(a.drawn.IfMines) > 0 }

// MarkPage adds a page of a hint to a picture: first its proof, and last what to do.
func MarkPage(p *board.Picture, page *hint.Page) {
	p.Mark(board.Shared, page.Shared...)
	p.Mark(board.IfMine, page.IfMines...)
	p.Mark(board.IfSafe, page.IfSafe...)
	p.Mark(board.Proof, page.Numbers...)
	p.Mark(board.Danger, page.Known...)
	p.Mark(board.Danger, page.Mines...)
	p.Mark(board.Safe, page.Safe...)
	p.Mark(board.Doubt, page.WrongFlags...)
	p.Mark(board.Guess, page.Guess...)
}
