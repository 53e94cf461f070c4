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
			dailies.Add(rec.Daily, stats.Attempt{Started: rec.Started})
		}
	}
	return dailies, notices, err
}

// ResumeDaily is [Store.Resume] for a game on the daily board of a date, as YYYY-MM-DD. The attempt
// that counts comes before any other.
func (s *Store) ResumeDaily(date string) (*Game, *replay.Recording, []locale.Message) {
	game, rec, notices := s.resume(func(rec *replay.Recording) bool { return rec.Daily == date && !rec.Given })
	if game == nil && len(notices) == 0 {
		return s.resume(func(rec *replay.Recording) bool { return rec.Daily == date })
	}
	return game, rec, notices
}
