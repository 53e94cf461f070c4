package review

import (
	"math"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
)

// Brief gives why a game was lost in a few words, and with no figure.
func (j Judgement) Brief() locale.Message {
	const clearlyRiskier = 0.1
	switch {
	case j.Fatal != nil && j.Fatal.Unavoidable:
		return locale.M("brief.unavoidable")
	case j.Verdict == WrongFlag && j.Fatal.by != byCheck && j.Fatal.by != byLastFlag:
		return locale.M("brief.wrong_flag")
	case j.Verdict == CertainMine:
		return locale.M("brief.certain_mine")
	case j.Verdict == NeedlessGuess:
		return locale.M("brief.needless_guess")
	case j.Verdict == ForcedGuess && j.Fatal.Risk-j.Fatal.SafestRisk > clearlyRiskier:
		return locale.M("brief.risky_guess")
	case j.Verdict == ForcedGuess:
		return locale.M("brief.forced_guess")
	}
	return j.Message()
}

// Message gives the verdict as a sentence.
func (j Judgement) Message() locale.Message {
	switch unavoidable := j.Fatal != nil && j.Fatal.Unavoidable; {
	case unavoidable && j.Verdict == WrongFlag:
		return locale.M("verdict.unavoidable_flag")
	case unavoidable:
		return locale.M("verdict.unavoidable")
	}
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
		return locale.M("verdict.needless_guess", locale.Percent(j.Fatal.Risk))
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
	switch risk, safest := locale.Percent(f.Risk), locale.Percent(f.SafestRisk); {
	case f.by == byFirstClick:
		return locale.M("verdict.first_click", risk)
	case risk == safest:
		return locale.M("verdict.forced_safest", risk)
	default:
		return locale.M("verdict.forced_guess", risk, safest)
	}
}

// Message gives what the highlight is about, as a sentence.
func (m Highlight) Message() locale.Message {
	switch m.Kind {
	case Hesitation:
		return locale.M("review.hesitation", tenths(m.Pause.Seconds()))
	case Forced:
		if m.Unavoidable {
			return locale.M("verdict.unavoidable")
		}
		return locale.M("review.forced_guess", locale.Percent(m.Risk))
	case Needless:
		return locale.M("verdict.needless_guess", locale.Percent(m.Risk))
	default:
		return m.loss.Message()
	}
}

// Label names the highlight in a few words, for a list.
func (m Highlight) Label() locale.Message {
	switch {
	case m.Kind == Hesitation && m.proof.Name.Family() > pattern.One:
		return locale.M("notable.pattern", m.Pause.Seconds(), m.proof.Name.Title())
	case m.Kind == Hesitation:
		return locale.M("notable.pause", m.Pause.Seconds())
	case m.Kind == FatalMove:
		return locale.M("notable.fatal")
	case m.Unavoidable:
		return pattern.FiftyFifty.Title()
	case m.Kind == Forced:
		return locale.M("notable.forced", locale.WholePercent(m.Risk))
	default:
		return locale.M("notable.needless", locale.WholePercent(m.Risk))
	}
}

// Summary sums the guesses up in a sentence, or says where the budget ended.
func (r *Report) Summary() locale.Message {
	guesses := slices.DeleteFunc(slices.Clone(r.Guesses), func(g Guess) bool { return g.Risk == 1 }) // a certain mine is a slip
	switch {
	case r.Unjudged != nil:
		return locale.M("review.incomplete", tenths(r.Unjudged.Time.Seconds()))
	case len(guesses) == 0:
		return locale.M("review.no_guesses")
	default:
		return locale.M("review.guesses", len(guesses), locale.Percent(survival(guesses)))
	}
}

func tenths(value float64) float64 { return math.Round(10*value) / 10 }
