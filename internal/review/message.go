package review

import (
	"math"

	"minesweeper/internal/locale"
)

// Message gives the verdict as a sentence for the status strip.
func (j Judgement) Message() locale.Message {
	switch j.Verdict {
	case Won:
		return locale.M("verdict.won")
	case WrongFlag:
		return j.Fatal.wrongFlagMessage()
	case CertainMine:
		return locale.M("verdict.certain_mine")
	case Unknown:
		return locale.M("verdict.unknown")
	case NeedlessGuess:
		return locale.M("verdict.needless_guess", percent(j.Fatal.Risk))
	case ForcedGuess:
		return j.Fatal.forcedMessage()
	default:
		return locale.M("verdict.unfinished")
	}
}

func (f *Fatal) wrongFlagMessage() locale.Message {
	switch f.by {
	case byCheck:
		return locale.M("verdict.wrong_flag_check")
	case byLastFlag:
		return locale.M("verdict.wrong_flag_last")
	default:
		return locale.M("verdict.wrong_flag_chord")
	}
}

func (f *Fatal) forcedMessage() locale.Message {
	switch risk, safest := percent(f.Risk), percent(f.SafestRisk); {
	case f.by == byFirstClick:
		return locale.M("verdict.first_click", risk)
	case risk == safest:
		return locale.M("verdict.forced_safest", risk)
	default:
		return locale.M("verdict.forced_guess", risk, safest)
	}
}

// Message gives what the mark is about, as a sentence for the status strip.
func (m Mark) Message() locale.Message {
	switch m.Kind {
	case Hesitation:
		return locale.M("review.hesitation", tenths(m.Pause.Seconds()))
	case Forced:
		return locale.M("review.forced_guess", percent(m.Risk))
	case Needless:
		return locale.M("verdict.needless_guess", percent(m.Risk))
	default:
		return m.loss.Message()
	}
}

// Summary sums the guesses up in a sentence for the status strip, or says where the budget ended.
func (r *Report) Summary() locale.Message {
	switch {
	case r.Unjudged != nil:
		return locale.M("review.incomplete", tenths(r.Unjudged.Time.Seconds()))
	case len(r.Guesses) == 0:
		return locale.M("review.no_guesses")
	default:
		return locale.M("review.guesses", len(r.Guesses), percent(r.Survival))
	}
}

// percent rounds a chance for showing, but never rounds a doubt away.
func percent(chance float64) float64 {
	if chance == 0 || chance == 1 {
		return 100 * chance
	}
	return min(max(tenths(100*chance), 0.1), 99.9)
}

func tenths(value float64) float64 { return math.Round(10*value) / 10 }
