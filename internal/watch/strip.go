package watch

import (
	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/review"
	"minesweeper/internal/scene"
)

// Strip gives the player's controls, the figures of its moment, and what the review says of it.
func (v *Viewer) Strip(words *locale.Catalog, showsOdds bool) scene.Strip {
	strip := scene.Strip{
		Transport: &scene.Transport{At: v.At(), Length: v.Final().Time, Playing: v.playing, Speed: v.speedText(), Ticks: v.ticks()},
		Rows: [][]scene.Button{{
			{ID: "button.review", Command: input.Review},
			{ID: "button.odds", Command: input.Odds, Latched: showsOdds},
			{ID: "button.heat", Command: scene.ToggleHeat, Latched: v.showsHeat},
			{ID: "button.play_board", Command: input.SameBoard},
			{ID: "button.try_again", Command: scene.TryAgain},
		}},
	}
	r := v.Result()
	if player := v.Recording.Player; player != "" {
		strip.Say(words.Text("replay.player", player))
	}
	strip.Say(words.Text("replay.time", r.Time.Seconds(), v.Final().Time.Seconds()))
	strip.Say(words.Text("replay.speed", r.Solved, r.BV3, r.Speed()))
	strip.Say(words.Text("replay.clicks", r.Clicks.Left, r.Clicks.Right, r.Clicks.Chord))
	for _, m := range v.reviewMessages() {
		strip.Say(words.Say(m))
	}
	return strip
}

func (v *Viewer) reviewMessages() []locale.Message {
	switch {
	case v.report == nil:
		return nil
	case v.mark == noMark:
		return []locale.Message{v.report.Summary()}
	case v.explanation == nil:
		return []locale.Message{v.report.Marks[v.mark].Message()}
	default:
		return []locale.Message{v.report.Marks[v.mark].Message(), v.explanation.Hint.Message()}
	}
}

func (v *Viewer) ticks() (ticks []scene.Tick) {
	if v.report == nil {
		return nil
	}
	kinds := [...]scene.TickKind{
		review.Hesitation: scene.Hesitation, review.Forced: scene.ForcedGuess,
		review.Needless: scene.NeedlessGuess, review.FatalMove: scene.FatalMove,
	}
	for _, m := range v.report.Marks {
		ticks = append(ticks, scene.Tick{At: v.TimeOf(m.Event), Kind: kinds[m.Kind]})
	}
	return ticks
}
