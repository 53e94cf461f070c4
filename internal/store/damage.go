package store

import (
	"cmp"
	"slices"

	"minesweeper/internal/store/stats"
)

const (
	mostHead     = 80 // bytes, which take in a game's ID
	mostSuspects = 16
)

// damagedLine is how a line that cannot be read begins.
type damagedLine string

func (damagedLine) Error() string { return stats.ErrDamaged.Error() }

// damage counts the lines of a history that cannot be read. One that a crash cut off is no loss
// once it has been written again, and then it no longer counts.
type damage struct {
	suspects            []suspect // the first few
	others, firstOthers int
}

type suspect struct {
	line int
	head string
}

func (d *damage) note(line int, head string) {
	if len(d.suspects) < mostSuspects {
		d.suspects = append(d.suspects, suspect{line, head})
	} else {
		d.others, d.firstOthers = d.others+1, cmp.Or(d.firstOthers, line)
	}
}

func (d *damage) excuse(e stats.Entry) {
	if len(d.suspects) > 0 {
		d.suspects = slices.DeleteFunc(d.suspects, func(s suspect) bool { return e.Repeats(s.head) })
	}
}

func (d *damage) total() (count, first int) {
	first = d.firstOthers
	if len(d.suspects) > 0 && (first == 0 || d.suspects[0].line < first) {
		first = d.suspects[0].line
	}
	return len(d.suspects) + d.others, first
}
