package coach

import (
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strings"
)

// sums is what the coach keeps of one game. Times are in milliseconds.
type sums struct {
	surplus int // clicks
	moves   []moveSum
	worst   []moment // at most one for a cause
	fatal   *moment  // the move that lost, under the pattern that it got wrong
}

// moveSum sums the moves of one kind and one band of distance. Its cause is [Travel] for a move by
// single numbers, and [Wasted] for one that was itself a wasted click.
type moveSum struct {
	cause     Cause
	band      int
	moves, ms int
	idle      int // clicks that changed nothing, in the pauses before the moves
}

// moment is one move, kept as an example.
type moment struct {
	cause              Cause
	band, at, ms, idle int // at is its time in the game
}

// version starts the stored form. After it come varints in base64: the surplus, the number of
// sums of moves, of worst moments and of fatal ones, and then five for each of those.
const version = "1"

func (s sums) encode() string {
	var data []byte
	put := func(values ...int) {
		for _, v := range values {
			data = binary.AppendUvarint(data, uint64(v))
		}
	}
	moments := s.worst
	if s.fatal != nil {
		moments = append(slices.Clone(moments), *s.fatal)
	}
	put(s.surplus, len(s.moves), len(s.worst), len(moments)-len(s.worst))
	for _, t := range s.moves {
		put(slices.Index(causes(), t.cause), t.band, t.moves, t.ms, t.idle)
	}
	for _, m := range moments {
		put(slices.Index(causes(), m.cause), m.band, m.at, m.ms, m.idle)
	}
	return version + base64.RawStdEncoding.EncodeToString(data)
}

// decode reports false for sums that are damaged, or of another version.
func decode(text string) (s sums, ok bool) {
	const header, row, largest = 4, 5, 1 << 40
	text, ok = strings.CutPrefix(text, version)
	data, err := base64.RawStdEncoding.DecodeString(text)
	values := make([]int, 0, len(data))
	for ok = ok && err == nil; ok && len(data) > 0; {
		v, size := binary.Uvarint(data)
		if ok = size > 0 && v < largest; ok {
			values, data = append(values, int(v)), data[size:]
		}
	}
	if !ok || len(values) < header || len(values) != header+row*(values[1]+values[2]+values[3]) {
		return sums{}, false
	}
	s.surplus = values[0]
	for v := range slices.Chunk(values[header:], row) {
		if v[0] >= len(causes()) || v[1] >= bands {
			return sums{}, false
		}
		switch cause := causes()[v[0]]; {
		case len(s.moves) < values[1]:
			s.moves = append(s.moves, moveSum{cause, v[1], v[2], v[3], v[4]})
		case len(s.worst) < values[2]:
			s.worst = append(s.worst, moment{cause, v[1], v[2], v[3], v[4]})
		default:
			s.fatal = &moment{cause, v[1], v[2], v[3], v[4]}
		}
	}
	return s, true
}
