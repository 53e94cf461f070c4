package pattern

import (
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

// Move is a move that changed the board, with what the player could have known when making it.
type Move struct {
	minefield.Move
	Event int           // the index of the recording's event that makes it
	Time  time.Duration // since the first cell opened
	Pause time.Duration // since the move before

	// Proof is that of the move's cell, or in a chord, of the hardest cell that it opened.
	Proof Proof
	// Missed is the proof that the move was wrong: that it opened a mine, or flagged a safe cell.
	// The move itself is then a guess.
	Missed  *Proof
	Gambles []Gamble
	// Unjudged says that the budget for counting has run out, at this move or before.
	Unjudged bool
}

// Tracker follows a game, and classifies each move afresh on the board as it stood. Only mines
// carry over: one is known once it is flagged and provable, or once a move's proof has used it.
type Tracker struct {
	Round *play.Round

	mind     *Position
	truth    *knowledge
	budget   solve.Budget  // what is left for finding proofs
	doubtful []deduce.Cell // flags that were not provable when last looked at
	unjudged bool
	last     time.Duration
}

// Track stands before the first event of a recording. The budget is for the whole game.
func Track(rec *replay.Recording, budget solve.Budget) *Tracker {
	return &Tracker{Round: play.NewRound(rec), mind: blank(rec.Level), truth: newKnowledge(rec.Level, budget), budget: budget}
}

// Known lists the mines that the player knows.
func (t *Tracker) Known() []image.Point { return t.mind.Known() }

// Step applies the next event of a round that is not done, and reports whether it changed the
// board. It fails only if ctx is done.
func (t *Tracker) Step(ctx context.Context) (m Move, changed bool, err error) {
	game, e := t.Round.Game, t.Round.Next()
	move, moves := t.Round.Peek(e)
	if !moves || !game.Holds(move.Cell) {
		t.Round.Step()
		return Move{}, false, nil
	}
	m = Move{Move: move, Event: t.Round.Fed(), Time: t.Round.GameTime(e.At), Proof: Proof{Cell: move.Cell}}
	targets, changes := game.Targets(move), game.Changes()
	if !t.unjudged {
		t.unjudged = errors.Is(t.judge(ctx, &m, targets), solve.ErrBudget)
	}
	if err := ctx.Err(); err != nil {
		return Move{}, false, err
	}
	t.Round.Step()
	if game.Changes() == changes {
		return Move{}, false, nil
	}
	m.Unjudged, m.Pause, t.last = t.unjudged, m.Time-t.last, m.Time
	if !t.unjudged && !game.State().Over() {
		t.follow(m, targets)
	}
	return m, true, nil
}

func (t *Tracker) judge(ctx context.Context, m *Move, targets []image.Point) (err error) {
	switch game := t.Round.Game; {
	case game.State() == minefield.Ready:
		m.Proof.Name = Guess
	case len(targets) > 0:
		err = t.judgeOpening(ctx, m, targets)
	case m.Action != minefield.Flag && m.Action != minefield.Mark: // it will change nothing
	case game.Cell(m.Cell).IsOpen(): // a check that opens nothing either loses or changes nothing
		m.Proof.Name = Guess
	default:
		err = t.judgeFlag(ctx, m)
	}
	return err
}

func (t *Tracker) judgeOpening(ctx context.Context, m *Move, targets []image.Point) (err error) {
	// Flags are weighed first, as gambles leave suppositions behind.
	if err := t.weighFlags(ctx, targets); err != nil {
		return err
	}
	if m.Gambles, err = t.truth.gambles(ctx, t.Round.Game, targets); err != nil {
		return err
	}
	if len(m.Gambles) == 0 {
		m.Proof = t.hardest(ctx, m.Cell, targets)
		return nil
	}
	first := m.Gambles[0]
	if m.Proof = (Proof{Name: Guess, Cell: first.Cell}); first.Unavoidable {
		m.Proof.Name = FiftyFifty
	}
	if first.Risk == 1 {
		m.Missed = new(t.prove(ctx, first.Cell))
	}
	return nil
}

// judgeFlag judges a flag that is put on or taken off.
func (t *Tracker) judgeFlag(ctx context.Context, m *Move) error {
	cell, placing := t.truth.board.At(m.Cell), t.Round.Game.Cell(m.Cell) == minefield.Covered
	if err := t.weighFlags(ctx, []image.Point{m.Cell}); err != nil {
		return err
	}
	risk, err := t.truth.decide(ctx, cell, deduce.Mine)
	switch {
	case err != nil:
		return err
	case risk == 1 || risk == 0 && !placing:
		m.Proof = t.prove(ctx, m.Cell)
	case risk == 0:
		m.Proof.Name, m.Missed = Guess, new(t.prove(ctx, m.Cell))
	case t.truth.isTossUp(ctx, cell, risk):
		m.Proof.Name = FiftyFifty
	default:
		m.Proof.Name = Guess
	}
	return nil
}

// weighFlags makes known the doubtful flags that have become provable. It counts layouts for that
// only if one of the cells about to be proved is more than a glance.
func (t *Tracker) weighFlags(ctx context.Context, cells []image.Point) error {
	t.truth.board.Deduce()
	t.trustFlags()
	if len(t.doubtful) == 0 || !slices.ContainsFunc(cells, func(at image.Point) bool { return !t.Obvious(at) }) {
		return nil
	}
	_, err := t.truth.decide(ctx, t.doubtful[0], deduce.Mine)
	t.trustFlags()
	return err
}

func (t *Tracker) trustFlags() {
	t.truth.budget -= solve.Budget(min(int64(len(t.doubtful)), int64(t.truth.budget)))
	t.doubtful = slices.DeleteFunc(t.doubtful, func(c deduce.Cell) bool {
		at, state := t.mind.board.Point(c), t.truth.board.State(c)
		isFlagged := t.Round.Game.Cell(at) == minefield.Flagged
		if isFlagged && state == deduce.Mine {
			t.mind.learn([]image.Point{at})
		}
		return !isFlagged || state != deduce.Unknown
	})
}

// Obvious reports whether one number decides a covered cell at a glance, given the known mines.
func (t *Tracker) Obvious(at image.Point) bool {
	p := t.mind
	cell := p.board.At(at)
	for n := range p.board.Each(cell, deduce.Everywhere) {
		if p.isOpen(n) && (p.need(n) == 0 || p.need(n) == p.room(n)) {
			return true
		}
	}
	return p.board.State(cell) == deduce.Mine
}

// hardest proves the cells that a move opens. A chord whose flags are known rests on its own number.
func (t *Tracker) hardest(ctx context.Context, clicked image.Point, targets []image.Point) (hardest Proof) {
	if number := t.mind.board.At(clicked); t.mind.isOpen(number) && t.mind.need(number) == 0 {
		step := (&closure{Position: t.mind}).single(Satisfied, number).Step
		return Proof{Name: Single, Cell: targets[0], Steps: []Step{step}}
	}
	for i, at := range targets {
		proof := t.prove(ctx, at)
		if proof.Name == "" {
			return proof
		}
		if i == 0 || proof.Name.rank() > hardest.Name.rank() {
			hardest = proof
		}
	}
	return hardest
}

// prove is for a cell that is provable.
func (t *Tracker) prove(ctx context.Context, at image.Point) Proof {
	cell := t.mind.board.At(at)
	if t.mind.board.State(cell) == deduce.Mine {
		return Proof{Name: Single, Cell: at, Mine: true} // there is nothing left to prove
	}
	return spend(ctx, &t.budget, func(meter *count.Meter) Proof {
		t.mind.meter, t.mind.spent = meter, false
		return t.mind.prove(cell)
	})
}

// follow learns what a move has shown: the mines of its proof, its flag, and the cells that it
// opened or flooded.
func (t *Tracker) follow(m Move, targets []image.Point) {
	for _, step := range m.Proof.Steps {
		t.mind.learn(step.Mines)
	}
	game, board := t.Round.Game, t.mind.board
	if game.Cell(m.Cell) == minefield.Flagged {
		t.doubtful = append(t.doubtful, board.At(m.Cell))
	}
	for todo := targets; len(todo) > 0; {
		at := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		cell, number := board.At(at), game.Cell(at)
		if !number.IsOpen() || t.mind.isOpen(cell) {
			continue
		}
		t.mind.open(cell, number)
		t.truth.supposeSafe(cell)
		t.truth.board.Reveal(cell, int(number))
		if number == 0 {
			for n := range board.Each(cell, board.UnknownAround(cell)) {
				todo = append(todo, board.Point(n))
			}
		}
	}
}
