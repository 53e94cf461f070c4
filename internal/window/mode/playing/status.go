package playing

import (
	"math"
	"strconv"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/caption"
	"minesweeper/minefield"
)

// Strip implements [mode.Mode]. What follows the status shows even when Options hides the strip,
// as it was asked for.
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	strip := Status{
		Round: m.match.Round, Keys: m.env.Settings.Keys, Hidden: !m.env.Settings.StatusStrip,
		Paused: m.match.Paused(), Unranked: !m.match.Ranked(), Place: m.place, Verdict: m.verdict,
	}.Strip(words)
	strip.Say(words.Say(m.dealerNews()))
	if !m.match.Paused() {
		for _, message := range m.advice.Messages(m.cursor.Pointed(m.env.Pointer, &m.camera), m.env.Slow) {
			strip.Say(words.Say(message))
		}
	}
	for _, c := range m.companions {
		c.AddTo(&strip, words)
	}
	return strip
}

func (m *Mode) dealerNews() locale.Message {
	switch {
	case m.env.Slow && m.match.Dealing():
		return locale.M("dealer.dealing")
	case m.env.Slow && m.match.Waiting():
		return locale.M("advice.thinking")
	default:
		return m.match.News
	}
}

// Status is what the strip says of a game being played.
type Status struct {
	Round    *play.Round
	Keys     input.Keymap
	Hidden   bool // Options has hidden the strip, which leaves its buttons
	Paused   bool
	Unranked bool
	Place    int            // of a win in the best times, or 0
	Verdict  locale.Message // of a loss, once known
}

// Strip gives the edition's buttons, and its tip or the game's result.
func (s Status) Strip(words *locale.Catalog) scene.Strip {
	strip, e := scene.Strip{Rows: s.buttons(), Reserved: !s.Hidden}, s.Round.Edition
	say := func(id string, args ...any) {
		if id != "" {
			strip.Say(words.Text(id, args...))
		}
	}
	switch state := s.Round.Game.State(); {
	case s.Paused && len(s.Keys[input.Pause]) == 0:
		say("strip.paused_no_key")
	case s.Paused:
		say("strip.paused", caption.FirstKey(words, s.Keys, command.Pause))
	case s.Hidden:
	case state == minefield.Won:
		r := s.Round.Result()
		say(e.Won)
		bv3 := strconv.Itoa(r.BV3)
		if r.Solved < r.BV3 { // flags can win early, and the rates count what was solved
			bv3 = strconv.Itoa(r.Solved) + "/" + bv3
		}
		say("result.won", r.Time.Seconds(), bv3, r.Speed(), int(math.Round(100*r.Efficiency())))
		if s.Place > 0 {
			say("result.place", s.Place)
		} else if s.Unranked {
			say("result.unranked")
		}
	case state == minefield.Lost:
		say(e.Lost)
		say(s.Verdict.ID, s.Verdict.Args...)
		if key := caption.FirstKey(words, s.Keys, command.Review); key != "" && s.Verdict.ID != "" {
			say("result.review", key)
		}
	default:
		say(e.MinesLeft, s.Round.Game.MinesLeft())
		say(e.Tip)
		if s.Round.Recording.Practice {
			say("strip.practice")
		}
	}
	return strip
}

func (s Status) buttons() (rows [][]scene.Button) {
	e := s.Round.Edition
	if e.LevelButtons {
		var row []scene.Button
		for _, level := range edition.Standard() {
			row = append(row, scene.Button{
				ID: "level." + string(level), Command: command.ChooseLevel(level), Accent: true,
				Latched: e.MarkLevel && level == s.Round.Recording.LevelName,
			})
		}
		rows = append(rows, row)
	}
	if e.NewButton != "" {
		rows = append(rows, []scene.Button{{ID: e.NewButton, Command: command.NewGame}})
	}
	return rows
}
