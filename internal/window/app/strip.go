package app

import (
	"image"

	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/screen"
)

// strip gathers all that the status strip says. What follows the game's or the replay's own part
// shows even when Options hides the strip, as it is trouble or was asked for.
func (a *App) strip() (strip scene.Strip) {
	words, g := a.scene.Words, a.game
	var messages []locale.Message
	if a.viewer != nil {
		strip = a.viewer.Strip(words, a.coach.ShowsOdds())
		strip.Reserved = a.settings.StatusStrip
		if a.slow && a.viewer.Busy() {
			messages = append(messages, locale.M("coach.thinking"))
		}
	} else {
		strip = screen.Status{
			Round: g.Round, Keys: a.settings.Keys, Hidden: !a.settings.StatusStrip,
			Paused: g.Paused(), Unranked: !g.Ranked, Place: g.place, Verdict: g.verdict,
		}.Strip(words)
		messages = append(messages, a.dealerNews())
	}
	if a.viewer != nil || !g.Paused() {
		messages = append(messages, a.coach.Messages(a.pointedCell(), a.slow)...)
	}
	for _, m := range messages {
		strip.Say(words.Say(m))
	}
	for _, n := range a.notices {
		strip.Lines = append(strip.Lines, scene.Line{Text: words.Sentence(n.Message), IsError: n.isError})
	}
	if err := a.keeper.Unsaved; err != nil {
		strip.Lines = append(strip.Lines, scene.Line{Text: words.Text("notice.unsaved", err), IsError: true})
	}
	return strip
}

func (a *App) dealerNews() locale.Message {
	switch {
	case a.slow && a.game.Dealing():
		return locale.M("dealer.dealing")
	case a.slow && a.game.Waiting():
		return locale.M("coach.thinking")
	default:
		return a.game.News
	}
}

// pointedCell gives the cell under the keyboard's cursor if that shows, or else under the pointer.
func (a *App) pointedCell() image.Point {
	if a.cursorShown && a.viewer == nil {
		return a.cursor
	}
	if !a.coach.ShowsOdds() { // before the first layout there is no camera to ask
		return image.Pt(-1, -1)
	}
	return a.scene.Board.Position(a.pointer, 1)
}
