package store

import (
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

// Dailies gives the attempt that counts at each daily board. One that is still unfinished, in any
// window, has no outcome. The notices are those of [Store.History].
func (s *Store) Dailies() (stats.Dailies, []locale.Message, error) {
	dailies, unwritten := stats.Dailies{}, s.unwritten()
	notices, err := s.withDigest(func(d *stats.Digest) { dailies = d.Dailies(unwritten) })
	for _, left := range s.leftGames() {
		data, _ := readStart(s.path(unfinishedFolder, left.id, left.file), replay.MaxSize)
		if rec, _, _ := replay.Recover(data); rec != nil && rec.Daily != "" && !rec.Given {
			if _, tried := dailies[rec.Daily]; !tried {
				dailies[rec.Daily] = stats.Attempt{}
			}
		}
	}
	return dailies, notices, err
}

// ResumeDaily is [Store.Resume] for a game on the daily board of a date, as YYYY-MM-DD.
func (s *Store) ResumeDaily(date string) (*Game, *replay.Recording, []locale.Message) {
	return s.resume(func(rec *replay.Recording) bool { return rec.Daily == date })
}
