package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake"
	"minesweeper/internal/solve"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/sys/textfile"
	"minesweeper/minefield"
)

// isJSON reports whether solve should read a file as JSON: one that is named so, or begins so.
func isJSON(path string, data []byte) bool {
	extension := strings.ToLower(filepath.Ext(path))
	start := bytes.TrimLeft(textfile.UTF8(data), " \t\r\n"+textfile.Mark)
	return strings.HasPrefix(extension, ".json") || extension != format.PositionExtension && bytes.HasPrefix(start, []byte("{"))
}

func (s solver) answerFile(path string, data []byte) (answer, error) {
	ctx := context.Background()
	content, err := s.read(ctx, path, data)
	if err != nil {
		return answer{}, err
	}
	position, err := content.AsPosition()
	if err != nil {
		return answer{}, err
	}
	part := solve.Part{View: position.View, Beyond: grid.AllSides}
	if r := content.Reading; r != nil {
		if err := s.checkReading(r); err != nil {
			return answer{}, err
		}
		part.Beyond = r.Unseen
	}
	if part.Mines, err = s.total(position); err != nil {
		return answer{}, err
	}
	if err := checkMines(part.View); err != nil {
		return answer{}, err
	}
	a, err := s.answer(ctx, part)
	if errors.Is(err, solve.ErrImpossible) && !s.part {
		err = blameTotal(ctx, part.View, s.mines == nil && !position.Stated, err)
	}
	a.pictured = content.Reading != nil
	return a, err
}

// read takes a file of no known extension for text, as a name is all that it lacks.
func (s solver) read(ctx context.Context, path string, data []byte) (intake.Content, error) {
	if !slices.Contains(intake.Extensions(), strings.ToLower(filepath.Ext(path))) {
		path = ".txt"
	}
	return intake.Reader{Store: store.Open(s.Home)}.Decode(ctx, path, data)
}

func (s solver) total(p *format.Position) (int, error) {
	switch standard, isStandard := format.StandardMines(p.Size); {
	case s.mines != nil:
		return *s.mines, nil
	case p.Stated:
		return p.Mines, nil
	case isStandard:
		return standard, nil
	}
	return 0, fmt.Errorf("it does not say how many mines the %dx%d board has; give the total with --mines, "+
		"or use --part for what is certain without it", p.Size.X, p.Size.Y)
}

// blameTotal gives the cause of a position that no layout fits, if its numbers agree among themselves.
func blameTotal(ctx context.Context, view minefield.View, isAssumed bool, otherwise error) error {
	if conflict, err := solve.Conflict(ctx, view, solve.CommandBudget); err != nil || len(conflict) > 0 {
		return otherwise
	}
	total := fmt.Sprint("a total of ", view.Mines)
	if isAssumed {
		total += ", which is the usual one for this size"
	}
	return fmt.Errorf("the numbers agree, but no layout fits %s; give the right total with --mines, or use --part", total)
}
