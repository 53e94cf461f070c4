package coach

// moveTimes is what a player's moves by single numbers take, in milliseconds.
type moveTimes struct {
	move [bands]float64 // by distance, with no click wasted on the way
	idle float64        // more, for each click that is
}

func isPlain(t moveSum) bool { return t.cause == Travel || t.cause == Returned }

// moveTimesOf measures some games of one level.
func moveTimesOf(games []sums) moveTimes {
	const enough = 3 // moves to trust a mean
	var clean, cluttered [bands]moveSum
	for _, s := range games {
		for _, t := range s.moves {
			sum := &clean[t.band]
			if t.idle > 0 {
				sum = &cluttered[t.band]
			}
			if isPlain(t) {
				sum.moves, sum.ms, sum.idle = sum.moves+t.moves, sum.ms+t.ms, sum.idle+t.idle
			}
		}
	}
	var p moveTimes
	excess, idle, measured := 0.0, 0, false
	for band := range bands {
		c, w := clean[band], cluttered[band]
		switch {
		case c.moves >= enough, c.moves > 0 && w.moves == 0 && !measured:
			p.move[band] = float64(c.ms) / float64(c.moves)
		case w.moves >= enough, w.moves > 0 && !measured: // nothing tells clicks apart, so each takes its share
			p.move[band] = float64(c.ms+w.ms) / float64(c.moves+w.moves+w.idle)
		default:
			p.move[band] = p.move[max(band-1, 0)]
			continue
		}
		for nearer := range band {
			if !measured {
				p.move[nearer] = p.move[band]
			}
		}
		excess, idle, measured = excess+float64(w.ms)-float64(w.moves)*p.move[band], idle+w.idle, true
	}
	p.idle = max(excess, 0) / float64(max(idle, 1))
	return p
}

// share splits a game's time among the causes, so that no part of it goes to two. Each pause is the
// time of a move to the next cell, the extra for its distance, the idle clicks in it, and the rest.
// The first part is a cost only for a surplus click, and the last belongs to the move's own cause.
func (p moveTimes) share(s sums, charge func(cause Cause, moves int, ms float64)) {
	useful := 0
	for _, t := range s.moves {
		moves, ms := float64(t.moves), float64(t.ms)
		floor, way := moves*p.move[0], moves*(p.move[t.band]-p.move[0])
		idle := min(float64(t.idle)*p.idle, ms)
		charge(Wasted, t.idle, idle)
		switch {
		case t.cause == Returned:
			charge(Returned, t.moves, ms-floor-idle)
		case t.cause == Travel && t.band == 0:
			charge(Travel, 0, ms-floor-idle)
		case t.cause == Travel:
			charge(Travel, t.moves, ms-floor-idle)
		case t.cause == Wasted:
			charge(Wasted, t.moves, ms-idle)
			continue
		default:
			charge(Travel, t.moves*min(t.band, 1), way)
			charge(t.cause, t.moves, ms-floor-way-idle)
		}
		useful += t.moves
	}
	surplus := min(s.surplus, useful)
	charge(Surplus, surplus, float64(surplus)*p.move[0])
}

// lost gives how much of a moment's pause its cause answers for.
func (p moveTimes) lost(m moment) float64 {
	if m.cause == Travel || m.cause == Returned {
		return float64(m.ms) - p.move[0]
	}
	return float64(m.ms) - p.move[m.band]
}
