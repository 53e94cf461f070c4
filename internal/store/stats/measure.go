package stats

import (
	"cmp"
	"math"
	"slices"
)

// Measure is something that games can be sorted by.
type Measure string

// The measures. Times are in seconds.
const (
	Date        Measure = "date"
	Result      Measure = "result"
	Time        Measure = "time"
	BV3         Measure = "bv3"
	Speed       Measure = "speed"
	Estimated   Measure = "estimated"
	IOE         Measure = "ioe"
	Correctness Measure = "correctness"
	Throughput  Measure = "throughput"
	Clicks      Measure = "clicks"
	Path        Measure = "path"
	RQP         Measure = "rqp"
	QG          Measure = "qg"
	STNB        Measure = "stnb"
	ZiNi        Measure = "zini"
	HumanZiNi   Measure = "hzini"
)

// Measures lists those that can be charted.
func Measures() []Measure {
	return []Measure{Time, Speed, IOE, STNB, RQP, QG, Estimated, Correctness, Throughput, Clicks, Path, BV3, ZiNi, HumanZiNi}
}

// Of gives a game's value, if it has one.
func (m Measure) Of(r *Record) (float64, bool) {
	switch m {
	case Date:
		return float64(r.Started.Unix()), true
	case Result:
		return float64(slices.Index([]Outcome{Abandoned, Lost, Won}, r.Outcome)), true
	case Time:
		return r.Time().Seconds(), true
	case BV3:
		return float64(r.BV3), true
	case Speed:
		return r.Speed(), r.TimeMS > 0
	case Estimated:
		estimated, ok := r.Result().Estimated()
		return estimated.Seconds(), ok
	case IOE:
		return r.Result().Efficiency(), true
	case Correctness:
		return r.Result().Correctness(), r.Detailed()
	case Throughput:
		return r.Result().Throughput(), r.Detailed()
	case Clicks:
		return float64(r.Left + r.Right + r.Chord), true
	case Path:
		return r.Path, r.Detailed()
	case RQP:
		return r.Result().RQP()
	case QG:
		return r.Result().QG()
	case STNB:
		return r.Result().STNB()
	case ZiNi:
		return float64(r.ZiNi), r.Detailed()
	case HumanZiNi:
		return float64(r.HumanZiNi), r.Detailed()
	}
	return 0, false
}

// LowerIsBetter reports which end of the measure a player aims for. Of boards, the hardest is best.
func (m Measure) LowerIsBetter() bool {
	return slices.Contains([]Measure{Time, Estimated, Clicks, Path, RQP, QG}, m)
}

// Sort puts the best first, or with reversed the worst; by date, the newest is best. Either way wins
// come before other games, except by date or result, and games that have no value come last.
// Equal games stay in their order, or by date or result in its reverse.
func (g Games) Sort(by Measure, reversed bool) {
	type ranked struct {
		value float64
		class uint8
		index int32
	}
	sign, mixed := 1.0, by == Date || by == Result
	if by.LowerIsBetter() == reversed {
		sign = -1
	}
	order := make([]ranked, len(g))
	for i, r := range g {
		value, ok := by.Of(r)
		switch order[i] = (ranked{value: sign * value, index: int32(i)}); {
		case !ok:
			order[i].class, order[i].value = math.MaxUint8, 0
		case !mixed && r.Outcome != Won:
			order[i].class = 1
		}
	}
	laterFirst := mixed && !reversed
	slices.SortFunc(order, func(a, b ranked) int {
		switch {
		case a.class != b.class:
			return int(a.class) - int(b.class)
		case a.value != b.value:
			return cmp.Compare(a.value, b.value)
		case laterFirst:
			return int(b.index - a.index)
		}
		return int(a.index - b.index)
	})
	before := slices.Clone(g)
	for i, o := range order {
		g[i] = before[o.index]
	}
}
