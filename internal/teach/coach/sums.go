package coach

import (
	"encoding/base64"
	"encoding/binary"
	"slices"
	"strings"
)

// sums is what the coach keeps of one game. Times are in milliseconds.
type sums struct {
	exact      bool // its moves add up to the game's time, which those of version 1 do not
	surplus    int  // avoidable clicks
	spareFlags int  // how many of those were flags

	survived, predicted int // guesses, the second in thousandths; see [tally.addLuck]

	moves   []moveSum
	typical []moment // at most one for a cause and a kind
	fatal   *moment  // the move that lost, under the pattern that it got wrong
}

// class is what moves are summed by. The cause is [Travel] for a move by single numbers.
type class struct {
	cause Cause
	kind  Kind
	band  int
}

type moveSum struct {
	class
	moves, ms int
	rests     int // the part of ms that lies beyond longestPause
}

// moment is one move, kept as an example.
type moment struct {
	class
	at, ms int // its time in the game, and the pause before it
}

// version starts the stored form, which docs/teaching.md gives.
const version, firstVersion = "2", "1"

// kindCodes leaves room for more kinds in a stored class.
const kindCodes = 8

// IsCurrent reports whether stored sums have all that this version of the game needs.
func IsCurrent(sums string) bool { return sums != "" && !strings.HasPrefix(sums, firstVersion) }

func (s sums) encode() string {
	var data []byte
	put := func(values ...int) {
		for _, v := range values {
			data = binary.AppendUvarint(data, uint64(v))
		}
	}
	code := func(c class) int { return (slices.Index(causes(), c.cause)*kindCodes+int(c.kind))*bands + c.band }
	moments := s.typical
	if s.fatal != nil {
		moments = append(slices.Clone(moments), *s.fatal)
	}
	put(s.surplus, len(s.moves), len(s.typical), len(moments)-len(s.typical), s.spareFlags, s.survived, s.predicted)
	for _, t := range s.moves {
		put(code(t.class), t.moves, t.ms, t.rests)
	}
	for _, m := range moments {
		put(code(m.class), m.at, m.ms)
	}
	return version + base64.RawStdEncoding.EncodeToString(data)
}

// decode reports false for sums that are damaged, or of a later version.
func decode(text string) (sums, bool) {
	const largest = 1 << 40
	if text == "" {
		return sums{}, false
	}
	data, err := base64.RawStdEncoding.DecodeString(text[1:])
	values, ok := make([]int, 0, len(data)), err == nil
	for ok && len(data) > 0 {
		v, size := binary.Uvarint(data)
		if ok = size > 0 && v < largest; ok {
			values, data = append(values, int(v)), data[size:]
		}
	}
	switch {
	case ok && text[:1] == version:
		return fromValues(values)
	case ok && text[:1] == firstVersion:
		return fromFirstValues(values)
	}
	return sums{}, false
}

func fromValues(v []int) (s sums, ok bool) {
	const header, perSum, perMoment = 7, 4, 3
	if len(v) < header || len(v) != header+perSum*v[1]+perMoment*(v[2]+v[3]) {
		return sums{}, false
	}
	all, ok := causes(), true
	classOf := func(code int) class {
		cause, kind := code/bands/kindCodes, code/bands%kindCodes
		if ok = ok && cause < len(all) && kind < kinds; !ok {
			return class{}
		}
		return class{all[cause], Kind(kind), code % bands}
	}
	s = sums{exact: true, surplus: v[0], spareFlags: v[4], survived: v[5], predicted: v[6], moves: make([]moveSum, 0, v[1])}
	for row := range slices.Chunk(v[header:header+perSum*v[1]], perSum) {
		s.moves = append(s.moves, moveSum{classOf(row[0]), row[1], row[2], row[3]})
	}
	for row := range slices.Chunk(v[header+perSum*v[1]:], perMoment) {
		if m := (moment{classOf(row[0]), row[1], row[2]}); len(s.typical) < v[2] {
			s.typical = append(s.typical, m)
		} else {
			s.fatal = &m
		}
	}
	return s, ok
}

// fromFirstValues reads version 1, which did not time idle clicks: each gets an even share of its
// pause. Its examples were the worst moments and not typical ones, so only the fatal one is kept.
func fromFirstValues(v []int) (s sums, ok bool) {
	const header, perRow = 4, 5
	if len(v) < header || len(v) != header+perRow*(v[1]+v[2]+v[3]) {
		return sums{}, false
	}
	s.surplus = v[0]
	for i, row := range slices.Collect(slices.Chunk(v[header:], perRow)) {
		if row[0] >= len(causes()) || row[1] >= bands {
			return sums{}, false
		}
		c := class{cause: causes()[row[0]], band: row[1]}
		switch {
		case i < v[1]:
			moves, ms, idle := row[2], row[3], row[4]
			share := ms / max(moves+idle, 1) * idle
			s.moves = append(s.moves, moveSum{class: c, moves: moves, ms: ms - share}, moveSum{class: idleClass(), moves: idle, ms: share})
		case i >= v[1]+v[2]:
			s.fatal = &moment{c, row[2], row[3]}
		}
	}
	return s, true
}

func idleClass() class { return class{cause: Wasted, kind: Idle} }
