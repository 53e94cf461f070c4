// Package format reads and writes boards, positions and replays in every format that the game
// knows, chosen by a file's extension. A board is a recording with no events.
package format

import (
	"image"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/atomicfile"
	"minesweeper/minefield"
)

const evfExtension = ".evf"

// IsEVF reports whether a path names the one format that [Save] writes and ranking sites read. They
// take only the files of their own programs.
func IsEVF(path string) bool { return strings.EqualFold(filepath.Ext(path), evfExtension) }

// format is one kind of file.
type format struct {
	extensions []string
	read       func([]byte) (Content, error)
	write      func(*replay.Recording) ([]byte, error) // nil if it is only read
}

// formats lists the formats, from the one that other data is least likely to pass for.
func formats() []format {
	return []format{
		{[]string{replay.Extension}, recordingReader(replay.Decode), replay.EncodeWhole},
		{[]string{".rmv"}, recordingReader(importing(readRMV)), nil},
		{[]string{".avf"}, recordingReader(importing(readAVF)), nil},
		{[]string{evfExtension}, recordingReader(importing(readEVF)), writeEVF},
		{[]string{bundleExtension}, recordingReader(readLoneGame), nil},
		{[]string{rawvfExtension}, textReader(func(text string) (Content, error) { return recorded(parseRAWVF(text)) }), nil},
		{[]string{PositionExtension}, textReader(parsePosition), nil},
		{[]string{".mbf", ".abf"}, recordingReader(readMBF), boardWriter(writeMBF)},
		{[]string{".txt", ".board"}, textReader(parseText), boardWriter(writeTextBoard)},
		{[]string{".mvf"}, recordingReader(importing(readMVF)), nil},
	}
}

func recordingReader(read func([]byte) (*replay.Recording, error)) func([]byte) (Content, error) {
	return func(data []byte) (Content, error) { return recorded(read(data)) }
}

func textReader(parse func(string) (Content, error)) func([]byte) (Content, error) {
	return func(data []byte) (Content, error) {
		text, err := decodeText(data)
		if err != nil {
			return Content{}, err
		}
		return parse(text)
	}
}

func writableFormats() []format {
	return slices.DeleteFunc(formats(), func(f format) bool { return f.write == nil })
}

// Extensions lists, with their dots, the extensions that [Open] reads.
func Extensions() []string { return extensionsOf(formats()) }

// SaveExtensions lists, with their dots, the extensions that [Save] writes.
func SaveExtensions() []string { return extensionsOf(writableFormats()) }

func extensionsOf(among []format) (all []string) {
	for _, f := range among {
		all = append(all, f.extensions...)
	}
	slices.Sort(all)
	return all
}

func formatOf(path string, among []format) (format, error) {
	extension := strings.ToLower(filepath.Ext(path))
	for _, f := range among {
		if slices.Contains(f.extensions, extension) {
			return f, nil
		}
	}
	return format{}, locale.M("file.extension", locale.List(extensionsOf(among)))
}

// Open reads a board or a replay. The error names the file and the cause. For a file that is only
// a position, it may wrap an [OnlyPositionError].
func Open(path string) (*replay.Recording, error) {
	data, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	rec, err := decodeRecording(path, data)
	if err != nil {
		return nil, CannotRead(path, err)
	}
	return rec, nil
}

func decodeRecording(path string, data []byte) (*replay.Recording, error) {
	c, err := Decode(path, data)
	if err != nil {
		return nil, err
	}
	return c.AsRecording()
}

// Decode reads the bytes of a file in the format of its extension. The error does not name the
// file; see [CannotRead].
func Decode(path string, data []byte) (Content, error) {
	if len(data) == 0 {
		return Content{}, locale.M("file.empty")
	}
	named, err := formatOf(path, formats())
	if err == nil {
		var c Content
		if c, err = named.read(data); err == nil {
			return c, nil
		}
	}
	const mostGuessed = 8 << 20 // bytes; each guess may read them all
	for _, other := range formats() {
		if len(data) <= mostGuessed && !slices.Equal(other.extensions, named.extensions) && other.recognises(data) {
			return Content{}, locale.M("file.mislabelled", other.extensions[0])
		}
	}
	return Content{}, err
}

// recognises reports whether the data is a convincing file of the format. Most formats have no
// signature, so it must read as a board with a mine, as a position with a total or an open cell,
// or as a game in which a cell opens.
func (f format) recognises(data []byte) bool {
	switch c, err := f.read(data); {
	case err != nil:
		return false
	case c.Position != nil:
		return !isSlight(c)
	case IsBoard(c.Recording):
		return c.Recording.Level.Mines > 0
	default:
		return play.Finish(c.Recording).Game.Opened() > 0
	}
}

// Save writes a recording, or only its board, in the format of the path's extension. The file is
// written whole or not at all. The error names the file and the cause.
func Save(path string, rec *replay.Recording) error {
	if err := save(path, rec); err != nil {
		return locale.M("file.cannot_write", path, err)
	}
	return nil
}

func save(path string, rec *replay.Recording) error {
	f, err := formatOf(path, writableFormats())
	if err != nil {
		return err
	}
	data, err := f.write(rec)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

// boardWriter makes a writer from a function that needs only a recording's board.
func boardWriter(write func(*minefield.Layout, *image.Point) ([]byte, error)) func(*replay.Recording) ([]byte, error) {
	return func(rec *replay.Recording) ([]byte, error) {
		if rec.Layout() == nil {
			return nil, locale.M("export.not_dealt")
		}
		return write(rec.Layout(), play.Finish(rec).Start())
	}
}
