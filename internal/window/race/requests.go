package race

import (
	"context"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
)

// Offer gives the command that asks whether to race a challenge.
func Offer(challenge *replay.Recording) command.Command {
	ghost, err := format.GhostOf(challenge)
	if err != nil {
		return mode.Failed{Cause: err}
	}
	name := nameOf(ghost)
	if ghost.Player == "" {
		name = locale.M("race.someone")
	}
	question := locale.M("race.offer", name, ghost.Time.Seconds())
	if !ghost.Won {
		question = locale.M("race.offer_unfinished", name, ghost.Time.Seconds())
	}
	return dialog.Open{Dialog: dialog.Ask{Question: question, Then: mode.Play{Recording: challenge}}}
}

// doShown carries out a command about the game on show, and reports whether it was one.
func (c *Companion) doShown(name command.Name) bool {
	var act func(*replay.Recording)
	switch name {
	case command.Race:
		act = func(rec *replay.Recording) { c.start(func() (*replay.Recording, error) { return rec, nil }) }
	case command.RaceBest:
		act = c.raceBest
	case command.SideBySide:
		act = c.showBoth
	case command.CopyChallenge:
		act = c.copyChallenge
	default:
		return false
	}
	if rec, _ := c.Env.Shown().Snapshot(); rec != nil {
		act(rec)
	}
	return true
}

// work does a request's slow part in a job, and then the rest, or says why it failed.
func work[T any](c *Companion, slow func() (T, error), then func(T)) {
	job.Start(&c.request, c.Env.Run, func(context.Context) (T, error) { return slow() }, func(answer T, err error) {
		if err != nil {
			c.Env.Post(mode.Failed{Cause: err})
		} else {
			then(answer)
		}
	})
}

func (c *Companion) start(find func() (*replay.Recording, error)) {
	work(c, func() (*replay.Recording, error) {
		rival, err := find()
		if err != nil {
			return nil, err
		}
		return format.Race(rival)
	}, func(board *replay.Recording) { c.Env.Post(mode.Play{Recording: board}) })
}

func (c *Companion) racePath(path string) {
	c.start(func() (*replay.Recording, error) { return format.Open(path) })
}

func (c *Companion) raceBest(shown *replay.Recording) {
	if shown.Layout() == nil {
		c.Env.Notices.Inform(locale.M("notice.no_board"))
		return
	}
	c.Env.Keeper.BestOn(&c.request, shown.Layout(), func(path string) {
		if path == "" {
			c.Env.Notices.Inform(locale.M("race.no_best"))
		} else {
			c.racePath(path)
		}
	})
}

func (c *Companion) showBoth(raced *replay.Recording) {
	work(c, func() (*format.Challenge, error) { return format.GhostOf(raced) }, func(ghost *format.Challenge) {
		if ghost.Replay == nil {
			c.Env.Notices.Inform(locale.M("race.no_moves"))
			return
		}
		racer := locale.M("race.you")
		if raced.Player != c.Env.Settings.Name {
			racer = nameOf(&format.Challenge{Player: raced.Player})
		}
		names := [...]locale.Message{racer, nameOf(ghost)}
		c.Env.Post(mode.Enter(func() mode.Mode { return watching.NewPair(c.Env, raced, ghost.Replay, names) }))
	})
}

func (c *Companion) copyChallenge(rec *replay.Recording) {
	work(c, func() (string, error) {
		challenge, err := format.ChallengeOf(rec)
		if err != nil || !challenge.Won { // which also keeps the mines of a running game hidden
			return "", locale.M("challenge.not_won")
		}
		return challenge.Line(), nil
	}, func(line string) {
		c.Env.SetClipboard(line)
		c.Env.Notices.Inform(locale.M("race.copied"))
	})
}
