package store

import (
	"bytes"
	"cmp"
	"io/fs"
	"os"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/textfile"
)

// History reads every game, and adds those that this store has yet to write. The notices tell of
// skipped lines. The store keeps none of it, so its memory is free once the caller lets go.
func (s *Store) History() (stats.History, []locale.Message, error) {
	unwritten, path := s.unwritten(), s.path(historyFile)
	replays := make(chan replayList, 1)
	go func() { replays <- listReplays(s.ReplayFolder()) }()
	log, read := stats.NewLog(0), progress{stretch: 512 << 10}
	_, err := readHistory(path, func(file *os.File, info fs.FileInfo) error {
		log = stats.NewLog(guessGames(file, info.Size()))
		read.take = log.Take
		return read.readRest(file, info)
	})
	history := log.History(unwritten)
	(<-replays).locate(history.Records)
	return history, read.notices(path), err
}

// guessGames samples the file, and errs a little high. Growing a long list of records takes longer
// than filling it, and so does collecting garbage beside one that is far too long.
func guessGames(file *os.File, size int64) int {
	const samples, sampleSize, most = 64, 16 << 10, 1 << 21
	if size < samples*sampleSize {
		return 0
	}
	sample, found := make([]byte, sampleSize), int64(0)
	for i := range int64(samples) {
		n, _ := file.ReadAt(sample, size/samples*i) // the real read tells of any error
		found += int64(bytes.Count(sample[:n], []byte(`"game"`)))
	}
	return int(min(size/sampleSize*found/samples*9/8, most))
}

// unwritten gives the records that the history may not have yet.
func (s *Store) unwritten() (records []stats.Record) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, g := range s.ended {
		records = append(records, g.end.record)
	}
	return records
}

// Append adds lines that speak of earlier games.
func (s *Store) Append(lines []byte) error { return s.appendAfterGames(lines, nil) }

// AddReview keeps the review of a game, in place of any earlier one.
func (s *Store) AddReview(id string, review stats.Review) error {
	return s.appendAfterGames(stats.ReviewLine(id, review))
}

// Claim makes the imported games of some names the player's own, or no longer.
func (s *Store) Claim(names []string, mine bool) error {
	return s.appendAfterGames(stats.ClaimLine(names, mine))
}

// ResetBestTimes clears the best times of a level and rule set. Its games stay in the history. After
// an error the reset waits among the games, so that it never clears a later one.
func (s *Store) ResetBestTimes(key stats.Key) error {
	line, err := stats.ResetLine(key)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.resets = append(s.resets, line...)
	if err := s.flush(); len(s.resets) > 0 {
		return locale.M("store.reset_waits", err)
	}
	return nil
}

// appendAfterGames adds a line that speaks of the games before it, so they must be written first.
func (s *Store) appendAfterGames(line []byte, err error) error {
	if err != nil || len(line) == 0 {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.flush(); slices.ContainsFunc(s.ended, func(g *Game) bool { return !g.end.recorded }) {
		return err
	}
	return s.appendLine(line)
}

// appendLine adds a line to the history, and syncs it.
func (s *Store) appendLine(line []byte) error {
	path := s.path(historyFile)
	return s.disk.locked(s.path(historyLock), func() error {
		size, first, last, err := ends(path)
		switch {
		case missing(err):
			return s.disk.write(path, line)
		case err != nil:
			return cannotRead(path, err)
		case textfile.IsWide(first):
			return s.appendToWide(path, line)
		case size > 0 && last != '\n':
			line = append([]byte{'\n'}, line...) // closes off a line that a crash tore
		}
		return s.disk.extend(path, size, line)
	})
}

// appendToWide adds a line to a history that an editor saved as UTF-16, by making all of it UTF-8.
func (s *Store) appendToWide(path string, line []byte) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return cannotRead(path, err)
	}
	data = textfile.UTF8(data)
	if len(data) > 0 && data[len(data)-1] != '\n' {
		data = append(data, '\n')
	}
	return s.disk.write(path, append(data, line...))
}

// ends gives a file's size, its first few bytes and its last.
func ends(path string) (size int64, first []byte, last byte, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, nil, 0, err
	}
	defer closeRead(file)
	info, err := file.Stat()
	if err != nil || info.Size() == 0 {
		return 0, nil, 0, err
	}
	first, end := make([]byte, min(info.Size(), 4)), make([]byte, 1)
	_, firstErr := file.ReadAt(first, 0)
	_, endErr := file.ReadAt(end, info.Size()-1)
	return info.Size(), first, end[0], cmp.Or(firstErr, endErr)
}

// closeRead closes a file that was only read, so that nothing can be lost.
func closeRead(file *os.File) { _ = file.Close() }
