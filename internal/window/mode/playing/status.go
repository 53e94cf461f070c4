package playing

import (
	"math"
	"strconv"
	"strings"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/deal"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

// Strip implements [mode.Mode]. What follows the status shows even when Options hides the strip,
// as it was asked for.
func (m *Mode) Strip(words *locale.Catalog) scene.Strip {
	status := Status{
		Round: m.match.Round, Keys: m.env.Settings.Keys, Hidden: !m.env.Settings.StatusStrip,
		Paused: m.match.Paused(), Elapsed: m.match.Elapsed(),
		Advantage: m.match.Advantage(), FirstWin: m.firstWin, Place: m.place, Grade: m.grade,
	}
	status.flagButton, status.flagReminder = m.hands.FlagControl(words)
	if m.review != nil {
		status.Verdict = m.review.Verdict()
	}
	strip := status.Strip(words)
	strip.Say(words.Say(m.dealerNews()))
	if !m.match.Paused() {
		m.advice.Way = m.hands.Way()
		strip.Say(m.advice.Say(words, m.hands.Cursor.Pointed(m.env.Pointer, &m.camera), m.env.Slow)...)
	}
	return strip
}

func (m *Mode) dealerNews() locale.Message {
	switch {
	case m.env.Slow && m.match.Dealing():
		return deal.Searching(m.match.Recording.RuleSet)
	case m.env.Slow && m.match.Waiting():
		return locale.M("advice.thinking")
	default:
		return m.match.News
	}
}

// Status is what the strip says of a game being played.
type Status struct {
	Round   *play.Round
	Keys    input.Keymap
	Hidden  bool // Options has hidden the strip, which leaves its buttons
	Paused  bool
	Elapsed time.Duration

	flagButton   []ui.Button
	flagReminder string

	Advantage match.Advantage
	FirstWin  bool           // the player has yet to meet the figures
	Place     int            // of a win in the best times, or 0
	Grade     edition.Grade  // of a no-guess board, once it is finished and graded
	Verdict   locale.Message // of a loss, once known
}

// Strip gives the edition's buttons, and its tip or the game's result.
func (s Status) Strip(words *locale.Catalog) scene.Strip {
	strip := scene.Strip{Rows: s.buttons(), Reserved: !s.Hidden}
	if s.Round.Edition.SidePanel {
		strip.Pane = s.panel(words)
	}
	state := s.Round.Game.State()
	switch {
	case s.Paused:
		strip.Say(caption.WithKey(words, s.Keys, command.Pause, "strip.paused", "strip.paused_no_key"))
	case s.flagReminder != "" && !state.Over():
		strip.Say(s.flagReminder)
	case s.Hidden:
	case state == minefield.Won:
		s.sayWin(&strip, words)
	case state == minefield.Lost:
		s.sayLoss(&strip, words)
	default:
		s.sayProgress(&strip, words)
	}
	if s.Grade != "" && !s.Hidden {
		strip.Say(words.Text("result.grade", caption.Grade(words, s.Grade)))
	}
	return strip
}

func (s Status) sayProgress(strip *scene.Strip, words *locale.Catalog) {
	e, game, rec := s.Round.Edition, s.Round.Game, s.Round.Recording
	strip.Say(words.Text(e.MinesLeft, game.MinesLeft()))
	if e.Tip != "" && !game.Rules().NoFlags {
		strip.Lines = append(strip.Lines, ui.Text{Text: words.Text(e.Tip), IsError: true}) // for its red
	}
	if level := game.Level(); game.Opened() == level.Size.X*level.Size.Y-level.Mines {
		strip.Say(words.Text("strip.needs_flags"))
	}
	if tags := caption.Departures(words, rec.RuleSet); len(tags) > 0 {
		strip.Say(words.Text("strip.rules", strings.Join(tags, " · ")))
	}
	if rec.Practice {
		strip.Say(words.Text("strip.practice"))
	}
}

func (s Status) sayWin(strip *scene.Strip, words *locale.Catalog) {
	r := s.Round.Result()
	strip.Say(words.Text(s.Round.Edition.Won))
	if s.FirstWin {
		strip.Say(words.Text("result.first_win", r.Time.Seconds()))
	} else {
		bv3 := strconv.Itoa(r.BV3)
		if r.Solved < r.BV3 { // flags can win early, and the rates count what was solved
			bv3 = strconv.Itoa(r.Solved) + "/" + bv3
		}
		strip.Say(words.Text("result.won", r.Time.Seconds(), bv3, r.Speed(), int(math.Round(100*r.Efficiency()))))
	}
	if s.Place > 0 {
		strip.Say(words.Text("result.place", s.Place))
	} else if s.Advantage != match.None {
		strip.Say(words.Text("result.unranked", locale.M([...]string{
			match.Seeded: "unranked.seeded", match.KnownBoard: "unranked.known", match.Rewound: "unranked.known",
			match.Resumed: "unranked.paused", match.Paused: "unranked.paused", match.Hinted: "unranked.hinted",
			match.OddsShown: "unranked.odds", match.MinesShown: "unranked.shown", match.Daily: "daily.unranked",
		}[s.Advantage])))
	}
}

// sayLoss says what happened, then why, and then what to do.
func (s Status) sayLoss(strip *scene.Strip, words *locale.Catalog) {
	game := s.Round.Game
	if game.Cell(game.Loss().Cell) == minefield.HitMine {
		strip.Say(strings.TrimSpace(words.Text("result.hit", s.Verdict)))
	} else {
		strip.Say(words.Say(s.Verdict))
	}
	strip.Say(words.Text(s.Round.Edition.Lost))
	if key := caption.FirstKey(words, s.Keys, command.Review); key != "" && s.Verdict.ID != "" {
		strip.Say(words.Text("result.review", key))
	}
}
