package count

import (
	"context"

	"minesweeper/internal/locale"
)

// The ways in which counting fails.
var (
	ErrImpossible = Sentinel(locale.M("solver.impossible"))
	ErrBudget     = Sentinel(locale.M("solver.budget"))
)

// Sentinel makes a message into an error that errors.Is can find. A message alone cannot be compared.
func Sentinel(m locale.Message) error { return &sentinel{m} }

type sentinel struct{ locale.Message }

func (s *sentinel) Unwrap() error { return s.Message }

// Meter limits work. A unit is one multiplication or one byte kept, so a limit bounds both time
// and memory, and runs out at the same point on every machine.
type Meter struct {
	ctx  context.Context
	left int64
	look int64 // ctx is looked at again once left falls below this
}

// NewMeter allows that many units, until ctx is done.
func NewMeter(ctx context.Context, units int64) *Meter {
	return &Meter{ctx: ctx, left: units, look: units}
}

// Spend takes units, and reports whether they were there. If not, it takes none.
func (m *Meter) Spend(units int) bool {
	const lookEvery = 1 << 18
	if m.left <= m.look {
		if m.ctx.Err() != nil {
			return false
		}
		m.look = m.left - lookEvery
	}
	if int64(units) > m.left {
		return false
	}
	m.left -= int64(units)
	return true
}

// Left gives the units not yet spent.
func (m *Meter) Left() int64 { return m.left }

// Err says why [Meter.Spend] refused: the context's error, or [ErrBudget].
func (m *Meter) Err() error {
	if err := m.ctx.Err(); err != nil {
		return err
	}
	return ErrBudget
}
