package format

import (
	"errors"
	"slices"
	"strings"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// maxPaste is how much of a text is searched for a link or a share line: several times the longest.
const maxPaste = 1 << 20

// Content is what a file or a pasted text holds. A position that also says where every mine lies
// has both parts.
type Content struct {
	Recording *replay.Recording // a board or a replay, or nil
	Position  *Position         // or nil

	unclear error // why a sound board is no position too
	slight  bool  // it is a grid that could as well be punctuation
}

func (c Content) isEmpty() bool { return c.Recording == nil && c.Position == nil }

func recorded(rec *replay.Recording, err error) (Content, error) { return Content{Recording: rec}, err }

// AsRecording gives the board or replay. For a position with a known total it fails with an
// [OnlyPositionError].
func (c Content) AsRecording() (*replay.Recording, error) {
	if c.Recording != nil {
		return c.Recording, nil
	}
	level, known := minefield.Level{Size: c.Position.Size, Mines: c.Position.Mines}, c.Position.Stated
	if !known {
		level.Mines, known = StandardMines(level.Size)
	}
	if !known {
		return nil, OnlyPositionError{}.Unwrap()
	}
	return nil, OnlyPositionError{level}
}

// AsPosition gives the position, or says why there is none.
func (c Content) AsPosition() (*Position, error) {
	switch {
	case c.Position != nil:
		return c.Position, nil
	case c.unclear != nil:
		return nil, c.unclear
	case IsBoard(c.Recording):
		return nil, locale.M("position.is_board")
	default:
		return nil, locale.M("position.is_replay")
	}
}

// OnlyPositionError is the cause when a file is sound but does not say where every mine lies.
type OnlyPositionError struct{ Level minefield.Level }

func (e OnlyPositionError) Error() string { return e.Unwrap().Error() }

// Unwrap gives the cause as a message.
func (e OnlyPositionError) Unwrap() error { return locale.M("position.no_layout") }

// Paste reads text as a .txt file is read. It only wants more of a sign that a grid was meant,
// since a stray "...", "xoxo" or "?" is a valid one too.
func Paste(text string) (Content, error) {
	if len(text) > maxSize {
		return Content{}, locale.M("file.too_large", maxMiB)
	}
	c, err := parseText(text)
	stray, isStray := errors.AsType[strayText](err)
	switch {
	case isStray && stray.rows < 2:
		return Content{}, locale.M("share.none")
	case err == nil && c.slight:
		return Content{}, locale.M("share.none")
	}
	return c, err
}

// strayText is the failure of a text that may not have been meant as a grid at all.
type strayText struct {
	error
	rows int // that are made of cells
}

func (s strayText) Unwrap() error { return s.error }

// parseText is the one reader of all that people write or paste.
func parseText(text string) (Content, error) {
	if isRAWVF(text) {
		return recorded(parseRAWVF(text))
	}
	if err := checkLines(text, mostLines); err != nil {
		return Content{}, err
	}
	plain := unmangle(text)
	coded, codeErr := findCode(plain[:min(len(plain), maxPaste)])
	if !coded.isEmpty() {
		return coded, nil
	}
	all, err := rowsOf(plain)
	if err != nil {
		return Content{}, err
	}
	if slices.ContainsFunc(all, isMetaSection) {
		return parseMetaBoard(all)
	}
	c, err := parseGrid(all)
	if err == nil {
		c.slight = isSlight(c)
	}
	switch {
	case codeErr != nil && (err != nil || c.slight):
		return Content{}, codeErr
	case err != nil && !slices.ContainsFunc(all, isSizeLine):
		return Content{}, strayText{err, countRowsOfCells(all)}
	}
	return c, err
}

// findCode reads a share line or a link. It gives nothing and no error if the text holds neither.
func findCode(plain string) (Content, error) {
	joined := strings.ToLower(strings.ReplaceAll(squeeze(plain, maxPaste), ">", ""))
	if rec, err := findRace(joined); rec != nil || err != nil {
		return recorded(rec, err)
	}
	if rec, err := findShareLine(joined); rec != nil || err != nil {
		return recorded(rec, err)
	}
	return findLink(plain)
}

// isSlight reports whether a grid could as well be punctuation.
func isSlight(c Content) bool {
	if p := c.Position; p != nil {
		return !p.Stated && (!slices.ContainsFunc(p.Cells, minefield.Cell.IsOpen) || !slices.Contains(p.Cells, minefield.Covered))
	}
	return c.Recording.Level.Mines == 0 || c.Recording.Level.Size.Y == 1
}

func countRowsOfCells(all []row) (count int) {
	for _, r := range all {
		if r.only(positionSigns) || strings.Contains(r.text, ".*") || strings.Contains(r.text, "*.") {
			count++
		}
	}
	return count
}
