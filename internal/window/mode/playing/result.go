package playing

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

// result gives the time of a game that has ended, the one thing worth saying, and what to do next.
func (s Status) result(words *locale.Catalog) scene.Message {
	e, game, r := s.Round.Edition, s.Round.Game, s.Round.Result()
	again := ui.Button{ID: "button.play_again", Command: command.NewGame}
	m := scene.Message{Rank: scene.Result, Offers: []ui.Button{again, {ID: "button.review", Command: command.ReviewShown}}}
	if game.State() == minefield.Won {
		m.Title = words.Text(cmp.Or(e.Won, "result.won"), r.Time.Seconds())
		m.Text = strings.TrimSpace(words.Say(s.standing()) + " " + s.figures(words))
		return m
	}
	title := "ending.lost"
	if game.Cell(game.Loss().Cell) == minefield.HitMine {
		title = "result.hit"
	}
	m.Title = words.Text(cmp.Or(e.Lost, title), r.Time.Seconds())
	switch {
	case s.offersNoGuess:
		m.Text, m.Offers = words.Text("result.forced_run"), []ui.Button{again, {ID: "button.no_guess", Command: command.NoGuessGame}}
	case s.Judgement != nil:
		m.Text = words.Say(s.Judgement.Brief())
	}
	return m
}

// standing says what a win counts for.
func (s Status) standing() locale.Message {
	switch {
	case s.firstWin && s.place.Of <= 1:
		return locale.M("result.first_win")
	case s.advantage != match.None:
		return locale.M("result.unranked", s.advantage.Reason())
	}
	return caption.Place(s.place, s.namesRecords)
}

func (s Status) figures(words *locale.Catalog) string {
	if !s.Advanced {
		return ""
	}
	r := s.Round.Result()
	bv3 := strconv.Itoa(r.BV3)
	if r.Solved < r.BV3 { // flags can win early, and the rates count what was solved
		bv3 = strconv.Itoa(r.Solved) + "/" + bv3
	}
	text := words.Text("result.figures", bv3, r.Speed(), int(math.Round(100*r.Efficiency())))
	if s.grade != "" {
		text += " " + words.Text("result.grade", caption.Grade(words, s.grade))
	}
	return text
}
