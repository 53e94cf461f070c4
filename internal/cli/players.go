package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
)

func playersCommand() command {
	return command{
		name: "players", summary: "List the names of the imported games, and say which are yours",
		details: "The games of your names count among your records in the window, and those of the others are\n" +
			"rivals'. The name '' stands for games that have none.",
		examples: []string{"minesweeper players", "minesweeper players --me 'Name' --me 'Name 2'", "minesweeper players --not-me 'Name 2'"},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			mine := flags.StringArray("me", nil, "the games of the player `NAME` are yours")
			others := flags.StringArray("not-me", nil, "the games of the player `NAME` are not yours")
			return func(c *call) error { return c.players(*mine, *others) }
		},
	}
}

func (c *call) players(mine, others []string) error {
	s := store.Open(c.Home)
	players, notices, err := s.Players()
	if err != nil {
		return err
	}
	for _, notice := range notices {
		c.warn(notice)
	}
	for _, name := range slices.Concat(mine, others) {
		switch {
		case slices.Contains(mine, name) && slices.Contains(others, name):
			return usagef("“%s” is given to both --me and --not-me", locale.Plain(name))
		case !slices.Contains(stats.Names(players), name):
			return fmt.Errorf("no imported game has the player “%s”; 'minesweeper players' lists the names", locale.Plain(name))
		}
	}
	for isMine, names := range map[bool][]string{true: mine, false: others} {
		if len(names) > 0 && err == nil {
			err = s.Claim(names, isMine)
		}
	}
	if err == nil {
		players, _, err = s.Players()
	}
	switch {
	case err != nil:
		return err
	case c.json:
		return emitEach(c, players)
	case len(players) == 0:
		return c.printf("No games have been imported yet.\n")
	}
	return c.printf("%s", describePlayers(players))
}

func describePlayers(players []stats.Player) string {
	rows := [][]string{{"Player", "Games", "Yours"}}
	for _, p := range players {
		rows = append(rows, []string{cmp.Or(p.Name, "(no name)"), strconv.Itoa(p.Games), map[bool]string{true: "yes", false: "no"}[p.Mine]})
	}
	text := table.Align(rows, "Player", "Yours")
	if !stats.AnyMine(players) {
		text += "To count a player's games among your records: minesweeper players --me NAME\n"
	}
	return text
}
