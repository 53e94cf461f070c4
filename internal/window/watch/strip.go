package watch

import (
	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/review"
	"minesweeper/internal/view/scene"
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
	strip.Figures = []string{
		words.Text("replay.time", r.Time.Seconds(), v.Final().Time.Seconds()),
		words.Text("replay.speed", r.Solved, r.BV3, r.Speed()),
		words.Text("replay.clicks", r.Clicks.Left, r.Clicks.Right, r.Clicks.Chord),
	}
	messages := v.reviewMessages()
	if player := v.Recording.Player; player != "" && len(messages) == 0 {
		messages = append(messages, locale.M("replay.player", player))
	}
	for _, m := range messages {
		strip.Say(words.Say(m))
	}
	return strip
}

func (v *Viewer) reviewMessages() []locale.Message {
	if v.report == nil {
		return nil
	}
	if v.mark == noMark {
		return []locale.Message{v.report.Summary()}
	}
	messages := []locale.Message{v.report.Marks[v.mark].Message()}
	if e := v.explanation; e != nil {
		messages = append(messages, e.Hint.Message())
		if len(e.Safe) > len(e.Hint.Safe)+len(e.Hint.WrongFlags) {
			messages = append(messages, locale.M("replay.shaded"))
		}
	}
	return messages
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
