package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/intake"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/launch"
)

func windowCommand() command {
	details := "FILE is a board to play as it lies, a replay to watch, or a position or screenshot to edit.\n" +
		"With no FILE, --level, --edition or --seed, an unfinished game is resumed. Flags hold for this run only.\n\n" +
		"Commands, which need no display (each has its own --help):"
	for _, cmd := range commands() {
		details += fmt.Sprintf("\n  %-9s %s", cmd.name, cmd.summary)
	}
	return command{
		operands: "[FILE]",
		summary:  "Open the game's window",
		details:  details,
		examples: []string{
			"minesweeper --level expert --no-guess",
			"minesweeper --edition mooncake --lang zh-Hans",
			"minesweeper game.avf",
			"minesweeper --ghost game.avf",
		},
		setup: setUpWindow,
	}
}

func setUpWindow(flags *pflag.FlagSet) func(*call) error {
	level, look := levelFlag(flags, ""), lookFlags(flags)
	firstClick, seed := firstClickFlag(flags, ""), seedFlag(flags)
	noGuess := flags.Bool("no-guess", false, "deal boards that need no guess")
	grade, bv3 := gradeFlag(flags), bv3Flag(flags)
	daily := flags.Bool("daily", false, "play today's daily board")
	ghost := flags.Bool("ghost", false, "race the replay or challenge in FILE")
	version := flags.Bool("version", false, "print the version")
	return func(c *call) (err error) {
		if *version {
			return c.printf("minesweeper %s\n", launch.Version)
		}
		options := launch.Options{
			Home: c.Home, Level: *level, FirstClick: *firstClick, Seed: *seed,
			Edition: *look.edition, Skin: *look.skin, Language: *look.language, Scale: *look.scale, Cell: *look.cell,
			Grade: *grade, Range: *bv3, Daily: *daily,
		}
		if err := look.check(); err != nil {
			return err
		}
		if *grade != "" && flags.Changed("no-guess") && !*noGuess {
			return usagef("--grade is for no-guess boards, so it cannot go with --no-guess=false")
		}
		if flags.Changed("no-guess") {
			options.NoGuess = noGuess
		}
		if *daily && (len(c.args) > 0 || !options.Resumes()) {
			return usagef("--daily chooses the board, so it cannot go with FILE, --level, --edition or --seed")
		}
		if len(c.args) > 0 {
			content, err := intake.Reader{Store: store.Open(c.Home)}.Read(context.Background(), c.args[0])
			if err != nil {
				return err
			}
			options.File, options.Position, options.Reading = content.Recording, content.Position, content.Reading
		}
		if *ghost {
			if options.File, err = raceOf(c.args, options.File); err != nil {
				return err
			}
		}
		return c.Window(options)
	}
}

func isMistypedCommand(word string) bool {
	_, err := os.Stat(word)
	return errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(word, `./\`)
}

// look is the flags that the window and its snapshots share. Each is zero unless it was given.
type look struct {
	edition, skin *string
	language      *locale.Language
	scale, cell   *int
}

func (l look) check() error {
	if *l.scale != 0 && *l.cell != 0 {
		return usagef("--scale and --cell both set the size of a cell; give one of them")
	}
	return nil
}

func lookFlags(flags *pflag.FlagSet) look {
	var editions []string
	for _, e := range edition.All() {
		editions = append(editions, e.Name)
	}
	return look{
		edition: parsedFlag(flags, "edition", "", "`NAME` is one of "+locale.List(editions), func(name string) (string, error) {
			_, err := edition.Find(name)
			return name, err
		}),
		skin: parsedFlag(flags, "skin", "", "`NAME` is one of "+locale.List(skin.Names()), func(name string) (string, error) {
			_, err := skin.Load(name)
			return name, err
		}),
		language: parsedFlag(flags, "lang", "", "`TAG` is one of "+locale.List(locale.Languages()), locale.Parse),
		scale:    rangeFlag(flags, "scale", 0, 1, settings.MaxScale, fmt.Sprintf("`N` times the classic size, from 1 to %d", settings.MaxScale)),
		cell: rangeFlag(flags, "cell", 0, settings.MinCell, settings.MaxCell,
			fmt.Sprintf("cells of `PX` pixels, from %d to %d", settings.MinCell, settings.MaxCell)),
	}
}
