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
	troubles []locale.Message
	arrival  *arrival

	live     *match.Match
	wasState minefield.State
	outdone  bool // by the result of the live game, which came after it

	opening, placing job.Slot
}

// arrival is a batch of games, and the review of the latest.
type arrival struct {
	store.ImportReport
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
		n.dismiss()
	}
	n.outdone, n.wasState = state.Over() && (n.outdone || !n.wasState.Over()), state
}

func (n *news) dismiss() { n.troubles, n.arrival = nil, nil }

func (c *Companion) take(state watch.News) {
	var troubles []locale.Message
	for _, problem := range state.Problems {
		troubles = append(troubles, locale.M("notice.failed", problem))
	}
	batch := state.Batch
	switch {
	case batch == nil || len(batch.Problems) == 0:
	case len(batch.Problems) == 1:
		troubles = append(troubles, locale.M("notice.failed", batch.Problems[0]))
	default:
		troubles = append(troubles, locale.M("watch.failed", len(batch.Problems)))
	}
	if troubles != nil {
		c.troubles, c.outdone = append(c.troubles, troubles...), false
	}
	// A single old game is answered, as whoever copied it in is waiting to see something.
	if batch != nil && batch.Latest != nil && (batch.LatestIsNew || batch.Duplicates == 1 && !state.CatchUp) {
		c.offer(*batch)
	}
}

func (c *Companion) offer(batch store.ImportReport) {
	path := c.Env.Keeper.Store.ReplayPath(batch.Latest.ID)
	job.Start(&c.opening, c.Env.Run, func(context.Context) (*replay.Recording, error) { return format.Open(path) },
		func(rec *replay.Recording, err error) {
			if err != nil {
				c.troubles = append(c.troubles, locale.M("notice.failed", err))
				return
			}
			c.arrival, c.outdone = &arrival{ImportReport: batch, review: c.Env.Keeper.Adopt(*batch.Latest, rec)}, false
			c.arrival.review.Judge()
			c.findPlace()
		})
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

// AddTo shows the news under the live game. It gives way to anything about a game in play, and to a later result.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	rank := scene.Reminder
	if c.live.Running() || c.outdone {
		rank = scene.News
	}
	switch {
	case c.Env.Shown().Match == nil:
	case len(c.troubles) > 0:
		m := mode.Worded(c.troubles[0], rank, words)
		m.Offers = []ui.Button{{ID: "button.ok", Command: command.Call(func() { c.troubles = c.troubles[min(1, len(c.troubles)):] })}}
		strip.Show(m)
	case c.arrival != nil:
		m := c.arrival.message(words, c.Env.Settings.Advanced)
		m.Rank, m.Offers = rank, c.offers()
		strip.Show(m)
	}
}

func (c *Companion) offers() []ui.Button {
	a := c.arrival
	review := ui.Button{ID: "button.review", Command: watching.Review(c.Env, a.review, board.Camera{}, false)}
	switch {
	case !slices.ContainsFunc(a.Players, func(p stats.Player) bool { return !p.Mine }):
		return []ui.Button{review}
	case len(a.Players) > 1:
		return []ui.Button{{ID: "names.button", Command: command.MyNames}, review}
	}
	return []ui.Button{{ID: "names.me", Command: command.Call(func() { c.claim(stats.Names(a.Players), true) })}, review}
}

func (a *arrival) message(words *locale.Catalog, advanced bool) scene.Message {
	game := a.Latest
	result := locale.M("arrival."+string(game.Outcome), caption.Level(words, game.Level), game.Time().Seconds())
	title := locale.M("arrival.new", result)
	switch {
	case !a.LatestIsNew:
		title = locale.M("arrival.old", result)
	case a.Imported > 1:
		title = locale.M("arrival.many", locale.Count(a.Imported), result)
	}
	verdict := caption.Place(a.place, advanced)
	if judgement := a.review.Judgement(); judgement != nil && game.Outcome == stats.Lost {
		verdict = judgement.Brief()
	}
	if slices.ContainsFunc(a.Players, func(p stats.Player) bool { return p.Name == game.Player && !p.Mine }) {
		verdict = locale.Then(verdict, locale.M("arrival.by", caption.Player(words, game.Player)))
	}
	return scene.Message{Title: words.Say(title), Text: words.Say(verdict)}
}
