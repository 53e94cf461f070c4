package format

import (
	"errors"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
)

const bundleExtension = ".evfs"

// IsReplayFile reports whether a path's extension is that of a replay, or of a bundle of them.
func IsReplayFile(path string) bool {
	replays := []string{replay.Extension, ".avf", ".evf", bundleExtension, ".mvf", ".rawvf", ".rmv"}
	return slices.Contains(replays, strings.ToLower(filepath.Ext(path)))
}

// IsBundle reports whether a path's extension is that of a file of many games.
func IsBundle(path string) bool { return strings.EqualFold(filepath.Ext(path), bundleExtension) }

// Recordings yields every game of a bundle, or else what [Open] gives. An error names the file,
// and a bad game in a bundle does not hide the others.
func Recordings(path string) iter.Seq2[*replay.Recording, error] {
	return func(yield func(*replay.Recording, error) bool) {
		if !IsBundle(path) {
			yield(Open(path))
			return
		}
		data, err := ReadFile(path)
		if err != nil {
			yield(nil, err)
			return
		}
		for rec, err := range bundledGames(data) {
			if err != nil {
				err = CannotRead(path, err)
			}
			if !yield(rec, err) {
				return
			}
		}
	}
}

// unnamed is one error for those games of a bundle that have none of their own.
type unnamed struct {
	error
	games int
}

func (u unnamed) Unwrap() error { return u.error }

// Failures gives how many games or files an error of [Recordings] stands for.
func Failures(err error) int {
	if many, is := errors.AsType[unnamed](err); is {
		return many.games
	}
	return 1
}

// bundledGames reads Metasweeper's bundle of EVF files. It yields at least once. It names only the
// first few bad games, and gives up on a bundle that has little else.
func bundledGames(data []byte) iter.Seq2[*replay.Recording, error] {
	const mostNamed, enoughBad = 10, 100
	return func(yield func(*replay.Recording, error) bool) {
		files, damage := bundledFiles(data)
		bad := 0
		for i, file := range files {
			rec, err := importing(readEVF)(file)
			if err != nil {
				bad, err = bad+1, locale.M("bundle.in_game", i+1, err)
			}
			if untried := len(files) - i - 1; bad >= enoughBad && 2*bad > i+1 && untried > 0 {
				yield(nil, unnamed{locale.M("bundle.given_up", bad, i+1, untried), bad - mostNamed + untried})
				return
			}
			if (err == nil || bad <= mostNamed) && !yield(rec, err) {
				return
			}
		}
		if bad > mostNamed && !yield(nil, unnamed{locale.M("bundle.more_bad", bad, len(files)), bad - mostNamed}) {
			return
		}
		if damage != nil {
			yield(nil, damage)
		}
	}
}

// bundledFiles gives the files up to the first damage, if there is any.
func bundledFiles(data []byte) (files [][]byte, damage error) {
	const leastEVF = 20 // no header is shorter, so a run of zeros is not taken for millions of games
	c := newCursor(data)
	if version := c.u8(); version != 0 {
		c.fail(locale.M("binary.version", version))
	}
	for checksum := c.u16(); c.ok() && c.left() > 0; c.take(checksum) {
		c.cstr() // the file's name
		size := int(c.unsigned(4))
		if size < leastEVF {
			c.fail(locale.M("binary.overrun"))
		}
		if file := c.take(size); c.ok() {
			files = append(files, file)
		}
	}
	if c.ok() && len(files) == 0 {
		return nil, locale.M("bundle.empty")
	}
	return files, c.err
}

// readLoneGame reads a bundle for a caller that has room for one game.
func readLoneGame(data []byte) (*replay.Recording, error) {
	files, err := bundledFiles(data)
	switch {
	case err != nil:
		return nil, err
	case len(files) > 1:
		return nil, locale.M("bundle.many", len(files))
	}
	return importing(readEVF)(files[0])
}
