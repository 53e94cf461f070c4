package imports

import (
	"context"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/store/watch"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/minefield"
)

// news is what the strip has to say of the watched folders. It stays until the first click of a later game.
type news struct {
	troubles     []trouble
	arrival      *arrival
	arrivalLeads bool // it came after the troubles

	live     *match.Match
	wasState minefield.State
	outdone  bool // by the result of the live game, which came after it

	opening, placing job.Slot
}

// arrival is a batch of games, and the one of them that is worth a word: a new best time, or else the latest.
type arrival struct {
	store.ImportReport
	game   *stats.Record
	review *keeper.Review
	place  stats.Place
}

func (n *news) follow(live *match.Match, shown mode.Shown) {
	if n.arrival != nil && shown.Replay != nil && shown.Replay.Recording == n.arrival.review.Recording {
		n.arrival = nil
	}
	if live != n.live {
		n.live, n.wasState = live, minefield.Ready
	}
	state := live.Game.State()
	if n.wasState == minefield.Ready && state != minefield.Ready {
		n.troubles, n.arrival = nil, nil
	}
	n.outdone, n.wasState = state.Over() && (n.outdone || !n.wasState.Over()), state
}

func (n *news) showsTrouble() bool {
	return len(n.troubles) > 0 && (n.arrival == nil || !n.arrivalLeads)
}

// dismiss takes away what is on show.
func (n *news) dismiss() {
	if n.showsTrouble() {
		n.troubles = n.troubles[1:]
	} else {
		n.arrival = nil
	}
}

func (n *news) warn(troubles ...trouble) {
	if len(troubles) > 0 {
		n.troubles, n.outdone, n.arrivalLeads = append(n.troubles, troubles...), false, false
	}
}

func (c *Companion) take(state watch.News) {
	c.troubles = slices.DeleteFunc(c.troubles, func(t trouble) bool { return t.isOver(state) })
	troubles := troublesOf(state)
	c.warn(troubles...)
	// A single old game is answered, as whoever copied it in is waiting to see something.
	if batch := state.Batch; batch != nil && batch.Latest != nil && (batch.LatestIsNew || batch.Duplicates == 1 && !state.CatchUp) {
		c.offer(*batch, troubles == nil)
	}
}

func (c *Companion) offer(batch store.ImportReport, leads bool) {
	s, a := c.Env.Keeper.Store, &arrival{ImportReport: batch}
	job.Start(&c.opening, c.Env.Run, func(context.Context) (*replay.Recording, error) {
		a.game = s.Highlight(batch)
		return format.Open(s.ReplayPath(a.game.ID))
	}, func(rec *replay.Recording, err error) {
		if err != nil {
			c.warn(troubleOf(err))
			return
		}
		a.review = c.Env.Keeper.Adopt(*a.game, rec, c.Env.Settings.NameClaimed && !a.isMine())
		c.arrival, c.outdone, c.arrivalLeads = a, false, leads
		a.review.Judge()
		c.findPlace()
	})
}

func (a *arrival) isMine() bool {
	return !slices.ContainsFunc(a.Players, func(p stats.Player) bool { return p.Name == a.game.Player && !p.Mine })
}

func (c *Companion) findPlace() {
	a := c.arrival
	c.Env.Keeper.Place(&c.placing, a.review, func(place stats.Place) { a.place = place })
}

// claimed brings the news up to date with a claim.
func (c *Companion) claimed(names []string, mine bool) {
	if c.arrival == nil {
		return
	}
	for i, p := range c.arrival.Players {
		if slices.Contains(names, p.Name) {
			c.arrival.Players[i].Mine = mine
		}
	}
	c.findPlace()
}

// AddTo shows the news under the live game, or beside a replay. It gives way to anything that is asked
// about a game in play, and to a later result.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	shown, rank := c.Env.Shown(), scene.Arrival
	if c.live.Ticking() || c.outdone {
		rank = scene.News
	}
	switch {
	case shown.Match == nil && shown.Replay == nil:
	case c.showsTrouble():
		m := mode.Worded(c.troubles[0].Message, rank, words)
		m.Offers = []ui.Button{{ID: "button.ok", Command: command.Call(func() { c.troubles = c.troubles[min(1, len(c.troubles)):] })}}
		strip.Show(m)
	case c.arrival != nil && !strip.Hidden:
		m := c.arrival.message(words, c.Env.Settings.Advanced)
		m.Rank, m.Offers = rank, c.offers(strip.Message.Offers)
		strip.Show(m)
	}
}

// offers keeps the first button of the message that the arrival covers, such as Play Again, unless there is a name to claim.
func (c *Companion) offers(covered []ui.Button) []ui.Button {
	a, first := c.arrival, slices.Clone(covered[:min(1, len(covered))])
	if slices.ContainsFunc(a.Players, func(p stats.Player) bool { return !p.Mine }) {
		first = []ui.Button{{ID: "names.button", Command: command.MyNames}}
	}
	return append(first, ui.Button{ID: "button.review", Command: watching.Review(c.Env, a.review, board.Camera{}, false)})
}

func (a *arrival) message(words *locale.Catalog, advanced bool) scene.Message {
	game := a.game
	result := locale.M("arrival."+string(game.Outcome), caption.Level(words, game.Level), game.Time().Seconds())
	title := locale.M("arrival.new", result)
	switch {
	case !a.LatestIsNew:
		title = locale.M("arrival.old", result)
	case game != a.Latest:
		title = locale.M("arrival.best", locale.Count(a.Imported), result)
	case a.Imported > 1:
		title = locale.M("arrival.many", locale.Count(a.Imported), result)
	}
	verdict := caption.Place(a.place, advanced)
	if judgement := a.review.Judgement(); judgement != nil && game.Outcome == stats.Lost {
		verdict = judgement.Brief()
	}
	if !a.isMine() {
		verdict = locale.Then(verdict, locale.M("arrival.by", caption.Player(words, game.Player)))
	}
	return scene.Message{Title: words.Say(title), Text: words.Say(verdict)}
}
