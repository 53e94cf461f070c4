package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"image/png"
	"math"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"minesweeper/input"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/sys/atomicfile"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/mode/playing"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/internal/window/sizing"
)

const (
	snapshotScale = 2    // as a window has on an ordinary screen
	snapshotSide  = 8192 // the most pixels; a larger board shows with scroll bars
)

func snapshotCommand() command {
	return command{
		name: "snapshot", operands: "FILE OUT.png",
		summary: "Draw a board or a replay as the window does",
		details: "A board shows covered, but for the moves of --open and --flag. A replay shows at its end, or\n" +
			"at --at. The scale is 2 and the language English unless given.",
		examples: []string{
			"minesweeper snapshot board.txt board.png --edition mooncake --open 4,4 --flag 2,0",
			"minesweeper snapshot game.avf game.png --at 20000 --skin dark --cell 24",
		},
		setup: setUpSnapshot,
	}
}

// click is a move of the command line.
type click struct {
	kind input.Kind
	cell image.Point
}

func setUpSnapshot(flags *pflag.FlagSet) func(*call) error {
	at := rangeFlag(flags, "at", math.MaxInt32, 0, math.MaxInt32, "show a replay `MS` after its first cell opened")
	look := lookFlags(flags)
	var clicks []click
	clickFlag := func(name string, kind input.Kind) {
		flags.Func(name, name+" the cell `X,Y` of a board; may be repeated", func(text string) error {
			cell, err := parseCell(text)
			if err == nil {
				clicks = append(clicks, click{kind, *cell})
			}
			return err
		})
	}
	clickFlag("open", input.DirectOpen)
	clickFlag("flag", input.DirectFlag)

	return func(c *call) error {
		in, out := c.args[0], c.args[1]
		if err := look.check(); err != nil {
			return err
		}
		if !strings.EqualFold(filepath.Ext(out), ".png") {
			return usagef("%s does not end in .png, and snapshots are PNG files", out)
		}
		rec, err := format.Open(in)
		if err != nil {
			return err
		}
		if !format.IsBoard(rec) && (len(clicks) > 0 || *look.edition != "") {
			return usagef("%s is a replay, which has its own edition and moves", in)
		}
		rec.RuleSet.Edition = cmp.Or(*look.edition, rec.RuleSet.Edition)
		e := rec.RuleSet.Row()
		s := scene.Scene{Board: board.Board{Camera: &board.Camera{}}, Sizes: snapshotSizes(*look.scale, *look.cell), Words: locale.Load(cmp.Or(*look.language, locale.English), e.Wording())}
		if s.Skin, err = skin.Load(cmp.Or(*look.skin, e.Skin)); err != nil {
			return err
		}
		if format.IsBoard(rec) {
			err = stageBoard(&s, rec, clicks)
		} else {
			s.Picture, s.Strip = watching.Still(rec, time.Duration(*at)*time.Millisecond, s.Words)
		}
		if err != nil {
			return err
		}
		return writePicture(c, out, s.Paint(image.Pt(snapshotSide, snapshotSide)))
	}
}

// snapshotSizes gives the text the scale that suits the cells.
func snapshotSizes(scale, cell int) board.Sizes {
	if cell == 0 {
		return board.Classic(cmp.Or(scale, snapshotScale))
	}
	return board.Sizes{Cell: cell, Text: sizing.TextFor(cell)}
}

func stageBoard(s *scene.Scene, rec *replay.Recording, clicks []click) error {
	round := play.NewRound(replay.OfBoard(rec.Layout(), rec.Start, rec.RuleSet))
	for _, c := range clicks {
		if size := rec.Level.Size; !round.Game.Holds(c.cell) {
			return usagef("the cell %d,%d is off the board, which runs from 0,0 to %d,%d", c.cell.X, c.cell.Y, size.X-1, size.Y-1)
		}
		round.Handle(input.Event{Kind: c.kind, Pos: round.Recording.Centre(c.cell)})
	}
	judgement, err := review.Judge(context.Background(), round.Recording)
	s.Picture = board.Of(round, 0, nil)
	s.Strip = playing.Status{Round: round, Judgement: &judgement}.Strip(s.Words)
	return err
}

func writePicture(c *call, path string, picture *image.RGBA) error {
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	if err == nil {
		err = atomicfile.Write(path, data.Bytes())
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %s", path, explain(err))
	}
	if c.json {
		return c.emit(map[string]any{"file": path, "width": picture.Rect.Dx(), "height": picture.Rect.Dy()})
	}
	return nil
}
