package cli

import (
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
)

func fileCommands() []command {
	reads := "Reads " + strings.Join(format.Extensions(), " ") + "."
	return []command{
		analyzeCommand(),
		{
			name: "convert", operands: "IN OUT",
			summary: "Convert a board or replay to the format of OUT's extension",
			details: reads + "\nWrites " + strings.Join(format.SaveExtensions(), " ") + ".\nAn existing OUT is replaced.",
			examples: []string{
				"minesweeper convert game.avf game.evf",
				"minesweeper convert game.rmv board.txt",
			},
			setup: func(*pflag.FlagSet) func(*call) error { return convert },
		},
	}
}

func convert(c *call) error {
	in, out := c.args[0], c.args[1]
	rec, err := format.Open(in)
	if err != nil {
		return err
	}
	switch err := format.Save(out, rec); {
	case err != nil:
		return err
	case c.json:
		return c.emit(map[string]string{"in": in, "out": out})
	case format.IsEVF(out):
		return c.printf("%s\n", locale.M("notice.saved_evf", out).Error())
	}
	return nil
}
